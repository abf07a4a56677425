import { expect, test } from 'vitest';
import { createChance, createMove, createWeapon } from '../../../src/core/character/gear-factories';
import { listCombatOptions } from '../../../src/core/combat/combat-options';
import { buildCombatRoll } from '../../../src/core/combat/combat-roll';
import { getWeaponRange } from '../../../src/core/combat/weapons';
import { hashNameToId } from '../../../src/core/id';
import { getCheckBonus } from '../../../src/core/roll/check';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { computeCheckOdds } from '../../../src/core/roll/odds';
import { resolveRoll } from '../../../src/core/roll/resolve-roll';
import { SWITCH_IDS } from '../../../src/core/rules/switches';
import { getListedSkill, makeCharacter } from '../../support/characters';

const axe = createWeapon('Axe', {
  kind: 'thrown',
  proficiencyId: hashNameToId('W.P. Axe'),
  damage: '1D6x10',
  range: 100,
  bonuses: [{ to: 'strike', amount: 1 }],
});
const makeFighter = (enabled, weapon = axe) =>
  makeCharacter({
    enabled,
    level: 6,
    skills: [
      getListedSkill('W.P. Axe', {
        picks: ['range', 'strike', 'range', 'damage', 'range', 'throw'],
        weaponBonuses: [{ to: 'parry', amount: 3 }],
      }),
    ],
    moves: [
      createMove('Strike', { bonus: 2, critical: 18 }),
      createMove('Parry', { bonus: 4 }),
      createMove('Magic', { kind: 'save', bonus: 1, against: 12 }),
    ],
    weapons: [weapon],
    chances: [createChance('Charm', { percent: 99 })],
  });
function getSpecByLabel(character, label) {
  const { request } = listCombatOptions(character).find((option) => option.label === label);
  return buildCombatRoll(character, request).spec;
}
const getWeaponBonuses = (character) =>
  ['strike', 'parry', 'throw'].map((use) =>
    getCheckBonus(
      buildCombatRoll(character, { kind: 'weapon', id: character.weapons[0].id, use }).spec
        .checks[0],
    ),
  );

test('6e: a damage pick is added after the multiplier, and a critical doubles it all', () => {
  const spec = getSpecByLabel(makeFighter(['weaponPicks']), 'Axe: damage');
  expect(resolveRoll(spec, () => 4).damage.total).toBe(41);
  expect(resolveRoll({ ...spec, isDoubled: true }, () => 4).damage.total).toBe(82);
});

test('a weapon has a parry option only if its bonus differs from the Parry move', () => {
  const hasParry = (enabled) =>
    listCombatOptions(makeFighter(enabled)).some(({ label }) => label === 'Axe: parry');
  expect([hasParry([]), hasParry(['weaponPicks'])]).toEqual([true, false]);
});

test('a weapon uses the W.P. picks under weaponPicks, and the typed bonuses otherwise', () => {
  expect(getWeaponBonuses(makeFighter(['weaponPicks']))).toEqual([2 + 1 + 1, 4, 2 + 1 + 1]);
  expect(getWeaponBonuses(makeFighter([]))).toEqual([2 + 1, 4 + 3, 2 + 1]);
  expect(getWeaponRange(makeFighter(['weaponPicks']), axe)).toBe(130);
});

test('a gun does not take the hand to hand strike bonus', () => {
  expect(
    getCheckBonus(
      getSpecByLabel(makeFighter([], { ...axe, kind: 'ranged' }), 'Axe: strike').checks[0],
    ),
  ).toBe(1);
});

test('the critical range applies to strikes, and a parry is critical only on a natural 20', () => {
  const getCriticalFlags = (label) =>
    [17, 18, 20].map(
      (die) => evaluateCheck(getSpecByLabel(makeFighter([]), label).checks[0], die).isCritical,
    );
  expect(getCriticalFlags('Axe: strike')).toEqual([false, true, true]);
  expect(getCriticalFlags('Parry')).toEqual([false, false, true]);
});

test('a save succeeds when its total meets the target number', () => {
  expect(
    [10, 11].map(
      (die) => evaluateCheck(getSpecByLabel(makeFighter([]), 'Magic').checks[0], die).success,
    ),
  ).toEqual([false, true]);
});

test('no skill rule affects a flat percentage', () => {
  for (const enabled of [[], ['countSuccesses', 'noCaps'], SWITCH_IDS]) {
    expect(computeCheckOdds(getSpecByLabel(makeFighter(enabled), 'Charm').checks[0])).toEqual({
      faces: 100,
      successful: 99,
      spread: [],
    });
  }
});
