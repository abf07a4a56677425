import { expect, test } from 'vitest';
import { createFamilySkill, createNativeLanguage } from '../../../src/catalog/catalog';
import { getLevelUpError } from '../../../src/core/advancement/level-up';
import {
  countRemainingSelections,
  countStartingSelections,
  proposeTraining,
} from '../../../src/core/advancement/training';
import { listTrainedCategories } from '../../../src/core/rules/skill-categories';
import { getListedSkill, makeCharacter, makeSkill } from '../../support/characters';
import {
  gainLevel,
  makeSelectionChoice,
  makeSpecializeChoice,
  makeTrainedCharacter,
  makeTraining,
} from '../../support/levels';

const makeSkillsIn = (category, count, fields = {}) =>
  Array.from({ length: count }, (_, index) =>
    makeSkill(`${category} ${index}`, 30, 5, { categories: [category], ...fields }),
  );
const getProposedCategories = (skills, fields) =>
  proposeTraining(makeCharacter({ skills, ...fields })).selections.map(({ id }) => id);
const LANGUAGES = [createNativeLanguage('Elven'), createFamilySkill('Language', 'Gobblely')];

test('9a: starting selections are the non-language skill count divided by 5', () => {
  const counts = { classCount: 12, otherCount: 8, secondaryCount: 6, languageCount: 2 };
  expect(countStartingSelections(makeTraining([], counts))).toBe(4);
});

test.each([0, 1, 2])('a level can earn %i selections', (selectionsEarned) => {
  expect(
    countRemainingSelections(gainLevel(makeTrainedCharacter(['Rogue']), [], { selectionsEarned })),
  ).toBe(selectionsEarned);
});

test('a level ignores selections beyond those earned', () => {
  const requestedSelections = [makeSelectionChoice('Science'), makeSelectionChoice('Pilot')];
  const character = gainLevel(makeTrainedCharacter(['Rogue']), requestedSelections, {
    selectionsEarned: 1,
  });
  expect([countRemainingSelections(character), listTrainedCategories(character)]).toEqual([
    0,
    ['Rogue', 'Science'],
  ]);
});

test('a level whose new skills cost more selections than remain has a negative balance and an error', () => {
  const character = makeTrainedCharacter(['Rogue']);
  const newSkills = [getListedSkill('W.P. Knife'), getListedSkill('W.P. Sword')];
  const [overspent, affordable] = [1, 2].map((selectionsEarned) =>
    gainLevel(character, [], { selectionsEarned, newSkills }),
  );
  expect(countRemainingSelections(overspent)).toBe(-1);
  expect(getLevelUpError(character, overspent)).toMatch(/more selections/);
  expect(getLevelUpError(character, affordable)).toBeUndefined();
});

test('Ruling: starting languages are free; a further one, or an alphabet, costs one', () => {
  const counts = makeTraining([], { classCount: 22, languageCount: 2 });
  const countRemaining = (...extraSkills) =>
    countRemainingSelections(
      makeTrainedCharacter([], { training: counts, skills: [...LANGUAGES, ...extraSkills] }),
    );
  expect(countRemaining()).toBe(4);
  expect(countRemaining(createFamilySkill('Language', 'Dwarven'))).toBe(3);
  expect(countRemaining(createFamilySkill('Literacy', 'Elven'))).toBe(3);
});

test('Ruling: starting combat skills are free, and a later one costs a selection', () => {
  const character = makeTrainedCharacter(['Rogue'], { skills: [getListedSkill('W.P. Sword')] });
  const newSkills = [getListedSkill('W.P. Knife'), getListedSkill('Hand to Hand: Basic')];
  expect(countRemainingSelections(character)).toBe(0);
  expect(
    countRemainingSelections(gainLevel(character, [], { selectionsEarned: 2, newSkills })),
  ).toBe(0);
});

test('raising a W.P. costs a selection', () => {
  const character = makeTrainedCharacter(['Rogue'], {
    enabled: ['weaponPicks'],
    skills: [getListedSkill('W.P. Sword')],
  });
  expect(
    countRemainingSelections(
      gainLevel(character, [makeSpecializeChoice('W.P. Sword')], { selectionsEarned: 2 }),
    ),
  ).toBe(1);
});

test('Ruling: starting combat skills count in the total, and languages do not', () => {
  const combatSkills = [getListedSkill('W.P. Sword'), getListedSkill('Hand to Hand: Basic')];
  expect(getProposedCategories([...makeSkillsIn('Rogue', 8), ...combatSkills])).toEqual([
    'Rogue',
    'Rogue',
  ]);
  expect(getProposedCategories([...makeSkillsIn('Rogue', 8), ...LANGUAGES])).toEqual(['Rogue']);
});

test('the proposal covers the class’s skills before the others', () => {
  const skills = [...makeSkillsIn('Rogue', 4), ...makeSkillsIn('Medical', 1, { classBonus: 10 })];
  expect(getProposedCategories(skills)).toEqual(['Medical']);
});

test('the proposal spends the remaining selections on the categories with the most skills', () => {
  const skills = [...makeSkillsIn('Rogue', 13), ...makeSkillsIn('Medical', 2, { classBonus: 10 })];
  expect(getProposedCategories(skills).toSorted()).toEqual(['Medical', 'Rogue', 'Rogue']);
});

test('each later level with new skills adds a selection to the proposal', () => {
  const skills = [...makeSkillsIn('Rogue', 5), ...makeSkillsIn('Pilot', 2, { learnedAt: 3 })];
  expect(getProposedCategories(skills, { level: 4 }).toSorted()).toEqual(['Pilot', 'Rogue']);
});

test('the proposal includes no category without a skill in the list', () => {
  expect(getProposedCategories([])).toEqual([]);
  expect(getProposedCategories([...'ABCDE'].map((name) => makeSkill(name, 30)))).toEqual([]);
});
