import { expect, test } from 'vitest';
import { BLANK_CHARACTER } from '../../src/catalog/blank-character';
import { createCharacterFile } from '../../src/state/backups';

test.each([
  ['राम कुमार', 'tens-राम-कुमार.json'],
  ['สมศักดิ์', 'tens-สมศักดิ์.json'],
  ['Ash/Grey: 2', 'tens-Ash-Grey-2.json'],
])('names the file of %j %j', (name, expected) => {
  expect(createCharacterFile({ ...BLANK_CHARACTER, name }).name).toBe(expected);
});
