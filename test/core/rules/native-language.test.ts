import { expect, test } from 'vitest';
import { isNative } from '../../../src/core/rules/native-language';
import { makeCharacter, makeSkill } from '../../support/characters';

const createLanguage = (name, base, fields = {}) =>
  makeSkill(name, base, 1, { kind: 'language', ...fields });
const listNativeNames = (...skills) =>
  skills
    .filter((candidate) => isNative(makeCharacter({ skills }), candidate))
    .map(({ name }) => name);

test('the flagged language is native even if another is rated higher', () => {
  expect(
    listNativeNames(createLanguage('B', 90), createLanguage('A', 50, { native: true })),
  ).toEqual(['A']);
});

test('without a flag the highest-rated language is native', () => {
  expect(
    listNativeNames(createLanguage('A', 86), createLanguage('B', 90), makeSkill('Cook', 95)),
  ).toEqual(['B']);
});

test('B7: an unflagged language is native only if rated 85 or more', () => {
  expect([55, 84, 85].map((base) => listNativeNames(createLanguage('Spanish', base)))).toEqual([
    [],
    [],
    ['Spanish'],
  ]);
});

test('only one of two equal languages is native', () => {
  expect(listNativeNames(createLanguage('A', 90), createLanguage('B', 90))).toHaveLength(1);
});

test('a plain skill named like a language is not native', () => {
  expect(listNativeNames(makeSkill('Language: A', 90))).toEqual([]);
});
