import { expect, test } from 'vitest';
import { createChance, createMove, createWeapon } from '../../../src/core/character/gear-factories';
import { buildCombatRoll } from '../../../src/core/combat/combat-roll';
import { hashNameToId } from '../../../src/core/id';
import { computeCheckOdds } from '../../../src/core/roll/odds';
import { parseFaces } from '../../../src/core/roll/parse-faces';
import { parseFormula } from '../../../src/core/roll/parse-formula';
import { makeCharacter } from '../../support/characters';
import { resolveWithDice } from '../../support/contests';

const FIGHTER = makeCharacter({
  moves: [createMove('Strike', { critical: 18 }), createMove('Parry', { bonus: 2 })],
  weapons: [createWeapon('Sword', { kind: 'melee' }), createWeapon('Rifle', { kind: 'ranged' })],
  chances: [createChance('Coma/death', { kind: 'bonus', percent: 10 })],
});
const buildSpec = (kind, name, options = {}) =>
  buildCombatRoll(FIGHTER, { kind, id: hashNameToId(name), ...options }).spec;

test('Cb: a natural 18 is a critical with the sword, and not with the rifle', () => {
  const isCritical = (name, die) =>
    resolveWithDice(buildSpec('weapon', name), [die]).outcomes[0].isCritical;
  expect([isCritical('Sword', 18), isCritical('Rifle', 18), isCritical('Rifle', 20)]).toEqual([
    true,
    false,
    true,
  ]);
});

test('Cc: a natural 20 always succeeds, and a critical 19 need not', () => {
  const isSuccess = (name, die) =>
    resolveWithDice(buildSpec('move', name, { against: 27 }), [die]).outcomes[0].success;
  expect([isSuccess('Parry', 20), isSuccess('Parry', 19), isSuccess('Strike', 19)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('Cd: 1D4-3 is never below 0', () => {
  const spec = buildCombatRoll(FIGHTER, { kind: 'dice', id: '1D4-3' }).spec;
  expect([1, 3, 4].map((die) => resolveWithDice(spec, [die]).damage.total)).toEqual([0, 0, 1]);
});

test('Coma/death adds to the treatment’s chance', () => {
  expect(
    computeCheckOdds(buildSpec('chance', 'Coma/death', { base: 60 }).checks[0]).successful,
  ).toBe(70);
});

test('parseFaces requires exactly one in-range face for each die', () => {
  const parseInput = (input) => parseFaces(input, parseFormula('2D6+1D4').value);
  expect([parseInput('3, 5 4').value, parseInput(' ').value]).toEqual([[3, 5, 4], []]);
  for (const input of ['3 5', '3 5 5', '0 1 1', '3 x 1', '1 1 1 1'])
    expect(parseInput(input).ok).toBe(false);
});
