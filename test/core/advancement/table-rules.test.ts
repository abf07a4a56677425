import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/core/rules/presets';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
} from '../../support/characters';
import {
  gainLevel,
  getCategoryRatingById,
  makePointsChoice,
  makeSelection,
  makeSelectionChoice,
  makeTraining,
  withSwitches,
} from '../../support/levels';

const skills = [...'ABCDE'].map((name) => makeSkill(name, 30, 4, { categories: ['Science'] }));
const scholar = makeCharacter({ iq: 18, skills });

test.each([
  ['book', 30 + 4 * 4 + 4],
  ['monkey', 45 + 4 * 5 + 18],
  ['optional', 30 + 4 + 4 * 3],
])('from level 1 to 5 under %s', (presetId, rating) => {
  let character = withSwitches(scholar, PRESETS[presetId].enabled);
  while (character.level < 5) character = gainLevel(character, [makePointsChoice('A', 3)]);
  expect(getRatingByName(character, 'A')).toBe(rating);
});

test('from level 1 to 5 under Skill Monkey, categories', () => {
  const atLevel1 = withSwitches(scholar, PRESETS.monkeyCategories.enabled);
  const atLevel3 = gainLevel(gainLevel(atLevel1), [makeSelectionChoice('Science')], {
    selectionsEarned: 1,
  });
  expect(getCategoryRatingById(gainLevel(gainLevel(atLevel3)), 'Science')).toBe(45 + 10 + 18);
});

test('Ruling: enabling categories proposes selections and keeps the skill list', () => {
  const character = withSwitches(scholar, ['categories']);
  expect([character.training.selections, character.skills]).toEqual([
    [makeSelection('Science')],
    skills,
  ]);
  expect(withSwitches(character, [])).toEqual(scholar);
});

test('Ruling: manually chosen selections are kept when the switch is disabled', () => {
  const character = { ...withSwitches(scholar, ['categories']), training: makeTraining(['Pilot']) };
  expect(withSwitches(withSwitches(character, []), ['categories'])).toEqual(character);
});

test('keeps a proposed training that re-enabling the same rules would not reproduce', () => {
  const raisedProficiency = getListedSkill('W.P. Axe', { extraSelections: 1 });
  const enabled = ['categories', 'weaponPicks'];
  const character = withSwitches(
    withSwitches({ ...scholar, skills: [...skills, raisedProficiency] }, ['categories']),
    enabled,
  );
  expect(withSwitches(withSwitches(character, []), enabled).training.selections).toEqual([
    makeSelection('Science'),
  ]);
});
