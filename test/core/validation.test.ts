import { expect, test } from 'vitest';
import { BLANK_CHARACTER } from '../../src/catalog/blank-character';
import { CharacterSchema } from '../../src/core/character/character';
import { validateSchema } from '../../src/core/validation';
import { getErrorMessage } from '../support/error-message';

test.each([
  [{ notes: 'x'.repeat(100_001) }, 'textTooLong', 'Notes hold at most 100,000 characters.'],
  [{ name: 'x'.repeat(121) }, 'textTooLong', 'a name has at most 120 characters.'],
  [{ level: 100 }, 'numberOutOfRange', 'The number 100 is past the limit, which is 99.'],
  [{ pins: Array(501).fill({ kind: 'perception', id: '' }) }, 'listTooLong', 'limit of 500 pins.'],
  [{ className: 7 }, 'invalidField', '“class name”'],
])('reports the code and the limit of invalid field %#', (fields, code, message) => {
  const result = validateSchema(CharacterSchema, { ...BLANK_CHARACTER, ...fields });
  expect(result.error.code).toBe(code);
  expect(getErrorMessage(result)).toContain(message);
});
