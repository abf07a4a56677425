import { expect, test } from 'vitest';
import { findBestCover, listUncoveredSkills } from '../../../src/core/advancement/category-cover';
import { CATEGORIES } from '../../../src/core/character/category';

const makeSkillsIn = (...categoryLists) => categoryLists.map((categories) => ({ categories }));

test('covers as many skills as maxSelections allows', () => {
  const skills = makeSkillsIn(['Cowboy'], ['Rogue'], ['Rogue']);
  expect([-1, 0, 1].map((maxSelections) => findBestCover(skills, maxSelections))).toEqual([
    [],
    [],
    ['Rogue'],
  ]);
  expect(listUncoveredSkills(skills, ['Rogue'])).toEqual(makeSkillsIn(['Cowboy']));
});

test('a skill in no category needs no selection', () => {
  expect([findBestCover(makeSkillsIn([]), 3), listUncoveredSkills(makeSkillsIn([]), [])]).toEqual([
    [],
    [],
  ]);
});

test('selects every category when each has its own skill', () => {
  expect(findBestCover(makeSkillsIn(...CATEGORIES.map((name) => [name])), 20)).toEqual(CATEGORIES);
});
