import { expect, test } from 'vitest';
import { NO_ATTRIBUTES } from '../../../src/core/character/character';
import { applyActiveForm } from '../../../src/core/character/forms';
import { createCounter, createForm, createMove } from '../../../src/core/character/gear-factories';
import { updateActiveGearItem } from '../../../src/core/character/gear-owners';
import { payCosts } from '../../../src/core/combat/costs';
import { getActiveCounters, getRemainingAmount } from '../../../src/core/combat/counters';
import { hashNameToId } from '../../../src/core/id';
import {
  getCheckByName,
  getListedSkill,
  getRatingByName,
  makeCharacter,
  withSheetTotals,
} from '../../support/characters';

const [DODGE, BITE, HIDE] = [
  createMove('Dodge', { bonus: 1 }),
  createMove('Bite'),
  createCounter('Hide', { max: 30 }),
];
const WOLF = createForm('Wolf', {
  attributes: { ...NO_ATTRIBUTES, iq: 18, pp: 20 },
  perception: 0,
  skillBonuses: [
    { to: 'Prowl', amount: 15 },
    { to: '*', amount: -5 },
  ],
  moves: [{ ...DODGE, bonus: 6 }, BITE],
  counters: [HIDE],
});
const createShapeshifter = (formId, enabled = []) =>
  makeCharacter({
    enabled,
    formId,
    iq: 10,
    pp: 12,
    ps: 14,
    perception: 3,
    damageBonus: 2,
    skills: [getListedSkill('Prowl'), withSheetTotals(getListedSkill('Cook'), 60)],
    moves: [DODGE, createMove('Parry')],
    forms: [WOLF],
  });

test('an inactive form changes nothing', () => {
  const character = createShapeshifter(null);
  expect(applyActiveForm(character)).toBe(character);
  expect([getRatingByName(character, 'Prowl'), getRatingByName(character, 'Cook')]).toEqual([
    25, 60,
  ]);
});

test('a form overrides only its non-null fields, including 0', () => {
  expect(applyActiveForm(createShapeshifter(WOLF.id))).toMatchObject({
    attributes: { iq: 18, pp: 20, ps: 14 },
    perception: 0,
    damageBonus: 2,
  });
});

test("a form's move replaces the one with the same id, and its other moves are added", () => {
  const moves = applyActiveForm(createShapeshifter(WOLF.id)).moves.map(
    ({ name, bonus }) => `${name} ${bonus}`,
  );
  expect(moves).toEqual(['Bite 0', 'Dodge 6', 'Parry 0']);
});

test("a form's skill bonuses and I.Q. apply to ratings, including sheet totals", () => {
  const character = createShapeshifter(WOLF.id);
  expect([getRatingByName(character, 'Prowl'), getRatingByName(character, 'Cook')]).toEqual([
    25 + 4 + 15 - 5,
    60 + 4 - 5,
  ]);
});

test('the breakdown names the form', () => {
  const { terms } = getCheckByName(createShapeshifter(WOLF.id, ['attributeBonuses']), 'Prowl');
  expect(terms.slice(1)).toEqual([
    { label: 'Wolf', value: 10 },
    { label: 'P.P. (Wolf)', value: 20, rule: 'attributeBonuses' },
  ]);
});

test('applyActiveForm is idempotent and does not mutate its input', () => {
  const character = createShapeshifter(WOLF.id);
  const before = structuredClone(character);
  expect(getRatingByName(applyActiveForm(character), 'Cook')).toBe(60 + 4 - 5);
  expect(character).toEqual(before);
});

test('updateActiveGearItem updates the form or character that stores the item', () => {
  const getBonusesAfterUpdate = (formId, name) => {
    const character = updateActiveGearItem(
      createShapeshifter(formId),
      'moves',
      hashNameToId(name),
      { bonus: 9 },
    );
    return [character, character.forms[0]].map(({ moves }) => moves.map(({ bonus }) => bonus));
  };
  expect(getBonusesAfterUpdate(WOLF.id, 'Dodge')).toEqual([
    [1, 0],
    [9, 0],
  ]);
  expect(getBonusesAfterUpdate(WOLF.id, 'Parry')).toEqual([
    [1, 9],
    [6, 0],
  ]);
  expect(getBonusesAfterUpdate(null, 'Dodge')).toEqual([
    [9, 0],
    [6, 0],
  ]);
});

test("damage to a form's counter is stored on that form", () => {
  const damaged = payCosts(createShapeshifter(WOLF.id), [
    { counterId: HIDE.id, amount: 12 },
  ]).character;
  expect(getActiveCounters({ ...damaged, formId: null })).toEqual([]);
  expect(getActiveCounters(damaged).map(getRemainingAmount)).toEqual([18]);
});
