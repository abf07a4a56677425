import { expect, test } from 'vitest';
import { createFamilySkill, createNativeLanguage } from '../../../src/catalog/catalog';
import { TIERS } from '../../../src/core/character/skill';
import { getSubstituteRolls } from '../../../src/core/rating/substitute-rolls';
import { getAttributeValue } from '../../../src/core/rules/attribute-bonuses';
import { getListedSkill, getRatingByName, getRatingByRequest } from '../../support/characters';
import { getCategoryRatingById, makeTrainedCharacter, withSwitches } from '../../support/levels';

const PICK_LOCKS = getListedSkill('Pick Locks');
const getBestRating = (character, task) =>
  getRatingByRequest(character, getSubstituteRolls(character, task)[0].request);

test('Pick Locks can be rolled by Mechanical if the player selects it', () => {
  expect(
    getCategoryRatingById(makeTrainedCharacter(['Mechanical']), 'Mechanical', {
      task: PICK_LOCKS.key,
    }),
  ).toBe(45);
});

test('categories replace tiers, specializing and skill points', () => {
  const enabled = ['tiers', 'specializing', 'skillPoints'];
  const skills = [{ ...PICK_LOCKS, extraSelections: 2 }];
  expect(
    getBestRating(
      makeTrainedCharacter(['Rogue'], { enabled, level: 5, iq: 18, skills }),
      PICK_LOCKS,
    ),
  ).toBe(49);
});

test('Ruling: listed bonuses do not apply', () => {
  expect(
    getBestRating(
      makeTrainedCharacter(['Rogue'], { skills: [PICK_LOCKS, getListedSkill('Escape Artist')] }),
      PICK_LOCKS,
    ),
  ).toBe(45);
});

test('Ruling: only another trained category helps, at its Medium rating', () => {
  const character = makeTrainedCharacter(['Rogue', 'Mechanical', 'Mechanical'], {
    enabled: ['synergies'],
  });
  const getRatingWithHelpers = (roller, helpers) =>
    getCategoryRatingById(roller, 'Rogue', { tier: 'Hard', helpers });
  expect(getRatingWithHelpers(character, ['Mechanical'])).toBe(30 + 5);
  expect(getRatingWithHelpers(character, ['Rogue', 'Science'])).toBe(30);
  expect(getRatingWithHelpers(withSwitches(character, ['categories']), ['Mechanical'])).toBe(30);
});

test.each([
  ['ps', '+2 P.S.'],
  ['pp', '+2 P.P.'],
  ['pe', '+2 P.E.'],
  ['spd', '+2 Spd'],
])('an extra selection in Physical may instead add 2 to %s', (attribute, trade) => {
  const character = makeTrainedCharacter(['Physical', trade], { [attribute]: 12 });
  expect([
    getAttributeValue(character, attribute),
    getCategoryRatingById(character, 'Physical'),
  ]).toEqual([14, 45]);
  expect(getAttributeValue(withSwitches(character, []), attribute)).toBe(12);
  expect(getAttributeValue(makeTrainedCharacter([trade], { [attribute]: 12 }), attribute)).toBe(12);
});

test('a further selection in a language adds 10', () => {
  const skills = [createNativeLanguage('Elven'), createFamilySkill('Language', 'Gobblely')];
  const character = makeTrainedCharacter(['Language: Gobblely'], { level: 4, skills });
  expect(TIERS.map((tier) => getRatingByName(character, 'Language: Gobblely', { tier }))).toEqual([
    70, 55, 40,
  ]);
});

test('a common skill still rolls the best category trained', () => {
  const mathematics = getListedSkill('Mathematics: Basic');
  const getMathRating = (enabled) =>
    getBestRating(
      makeTrainedCharacter(Array(3).fill(mathematics.categories[0]), { enabled }),
      mathematics,
    );
  const expected = { Easy: 60, Medium: 45 }[mathematics.tier] + 20;
  expect([getMathRating([]), getMathRating(['commonSkills'])]).toEqual([expected, expected]);
});
