import { expect, test } from 'vitest';
import { buildCombatRoll } from '../../../src/core/combat/combat-roll';
import { getFormulaRange } from '../../../src/core/roll/formula';
import { parseTypedDice } from '../../../src/core/roll/typed-dice';
import { makeCharacter } from '../../support/characters';

test.each([
  ['3d6', '3D6', 3, 18],
  ['2D6+4', '2D6+4', 6, 16],
  ['d%', '1D100', 1, 100],
  ['d20+3', '1D20+3', 4, 23],
  ['1d6x10', '1D6x10', 10, 60],
  ['4d6 md', '4D6 md', 4, 24],
  ['10 x (2d4 + 2)', '(2D4+2)x10', 40, 100],
  ['5+1d6', '1D6+5', 6, 11],
  ['1d6 per level', '3D6', 3, 18],
  ['1000d1000', '1000D1000', 1000, 1_000_000],
])('"%s" at level 3 rolls %s, from %i to %i', (text, label, min, max) => {
  const { spec } = buildCombatRoll(makeCharacter({ level: 3 }), parseTypedDice(text, 3).value);
  expect({ label: spec.label, ...getFormulaRange(spec.formula) }).toMatchObject({
    label,
    min,
    max,
  });
});

test.each([
  '',
  '20',
  '5+3',
  '20 md',
  'd',
  '3d',
  'dodge',
  'demolitions',
  'xd6',
  'sword 2d6',
  'C-12',
])('"%s" is not dice', (text) => expect(parseTypedDice(text, 1)).toBeUndefined());

test.each([
  ['1001d6', 'tooManyDice'],
  ['d1001', 'tooManySides'],
  ['d6+1000000', 'diceNumberTooLarge'],
  ['0d6', 'zeroDice'],
  ['2d6+', 'diceSyntax'],
  [`d6 ${'a'.repeat(120)}`, 'formulaTooLong'],
])('rejects "%s" with %s', (text, code) => expect(parseTypedDice(text, 1).error.code).toBe(code));
