import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GEAR_LIST_NAMES } from '../../../src/core/character/gear';
import { createForm, createMove, createWeapon } from '../../../src/core/character/gear-factories';
import { removeDanglingReferences } from '../../../src/core/character/references';
import { addSkill, removeSkill, updateSkill } from '../../../src/core/character/skill-edits';
import { STANDARD_MOVES } from '../../../src/core/character/standard-moves';
import { findById, hashNameToId, withoutId } from '../../../src/core/id';
import { anySwitches, SEEDED_RUNS } from '../../support/arbitrary';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
  makeSkillRequest,
} from '../../support/characters';
import { withSwitches } from '../../support/levels';
import { createVeteran } from './veteran';

/** These fields hold skill keys, which may refer to skills that the character lacks. */
const RELATION_FIELDS = [
  'grantedBonuses',
  'helpers',
  'droppedHelpers',
  'covers',
  'opposedBy',
  'rules',
];
const serializeWithoutRelations = (character) =>
  JSON.stringify(character, (key, value) => (RELATION_FIELDS.includes(key) ? undefined : value));

const VETERAN = createVeteran();
/** Excludes standard moves, which can be rolled and pinned without being on the sheet. */
const ITEMS = ['skills', ...GEAR_LIST_NAMES]
  .flatMap((kind) => VETERAN[kind].map((item) => ({ ...item, from: kind })))
  .filter(({ id, from }) => from !== 'moves' || !findById(STANDARD_MOVES, id));

const removeItem = (character, { from, id }) =>
  from === 'skills'
    ? removeSkill(character, id)
    : removeDanglingReferences({ ...character, [from]: withoutId(character[from], id) });
const findReferences = (character, { id, name, parts = [] }) =>
  [id, name, ...parts.map((part) => part.id)].filter((reference) =>
    serializeWithoutRelations(character).includes(`"${reference}"`),
  );
const withoutCommonSkills = (character) => ({
  ...character,
  rules: { ...character.rules, commonSkills: [] },
});

test('returns the same object when there are no dangling references', () => {
  expect(removeDanglingReferences(VETERAN)).toBe(VETERAN);
});

test("a removed item's id and name no longer occur, and other pins are kept", async () => {
  const property = fc.property(anySwitches, fc.shuffledSubarray(ITEMS), (enabled, removedItems) => {
    const before = withoutCommonSkills(createVeteran(enabled));
    const character = removedItems.reduce(removeItem, before);
    for (const item of removedItems) {
      expect(findReferences(before, item)).toContain(item.id);
      expect(findReferences(character, item)).toEqual([]);
    }
    const ids = removedItems.flatMap(({ id, parts = [] }) => [id, ...parts.map((part) => part.id)]);
    expect(character.pins).toEqual(before.pins.filter(({ id }) => !ids.includes(id)));
  });
  await fc.assert(property, SEEDED_RUNS);
});

test('a removed skill is also removed from the proposed class skills', () => {
  const skills = [
    makeSkill('Secret Craft', 30, 5, { categories: ['Rogue'] }),
    getListedSkill('Cook'),
  ];
  const character = removeSkill(
    withSwitches(makeCharacter({ skills }), ['categories']),
    skills[0].id,
  );
  expect(findReferences(character, skills[0])).toEqual([]);
  expect(character.training.classSkills.map(({ key }) => key)).toEqual(['Cook']);
});

test("removing a part removes its pin and points and keeps the other part's pin", () => {
  const [climb, rappel] = getListedSkill('Climbing').parts;
  const character = removeDanglingReferences(
    updateSkill(VETERAN, hashNameToId('Climbing'), { parts: [climb] }),
  );
  expect(findReferences(character, rappel)).toEqual([]);
  expect(character.pins).toContainEqual({ kind: 'skill', id: climb.id });
});

test('a skill that is removed and added again starts without its points', () => {
  const character = addSkill(
    removeSkill(createVeteran(['skillPoints']), hashNameToId('Prowl')),
    getListedSkill('Prowl'),
  );
  // Only level 3 had automatic growth, and Acrobatics grants 5.
  expect(getRatingByName(character, 'Prowl')).toBe(25 + 5 + 5);
});

test('a common skill keeps its pin while its rule is disabled', () => {
  const pins = [makeSkillRequest('Mathematics: Basic')];
  expect(removeDanglingReferences(makeCharacter({ pins })).pins).toEqual(pins);
});

test('removing a form removes the pins of its gear and clears formId', () => {
  const wolf = createForm('Wolf', { moves: [createMove('Bite')] });
  const character = makeCharacter({
    forms: [wolf],
    formId: wolf.id,
    pins: [{ kind: 'move', id: hashNameToId('Bite') }],
  });
  expect(removeDanglingReferences({ ...character, formId: null }).pins).toEqual(character.pins);
  expect(removeDanglingReferences({ ...character, forms: [] })).toEqual(makeCharacter());
});

test('a removed standard move keeps its pin, and a removed custom move does not', () => {
  const moves = [createMove('Strike'), createMove('Body flip')];
  const pins = moves.map(({ id }) => ({ kind: 'move', id }));
  expect(removeDanglingReferences(makeCharacter({ moves, pins })).pins).toEqual(pins);
  expect(removeDanglingReferences(makeCharacter({ pins })).pins).toEqual([pins[0]]);
});

test('removing a weapon clears the pairedId that refers to it', () => {
  const knife = createWeapon('Knife');
  const character = makeCharacter({
    weapons: [createWeapon('Sword', { pairedId: knife.id }), knife],
  });
  expect(removeDanglingReferences(character)).toBe(character);
  expect(removeItem(character, { from: 'weapons', id: knife.id }).weapons).toStrictEqual([
    createWeapon('Sword'),
  ]);
});
