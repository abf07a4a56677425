import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFamilySkill, createNativeLanguage } from '../../../src/catalog/catalog';
import { findBestCover } from '../../../src/core/advancement/category-cover';
import { withRules } from '../../../src/core/advancement/table-rules';
import {
  countRemainingSelections,
  countStartingSelections,
} from '../../../src/core/advancement/training';
import { CATEGORIES } from '../../../src/core/character/category';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { listSkillRollOptions } from '../../../src/core/rating/skill-roll-options';
import { getSubstituteRolls } from '../../../src/core/rating/substitute-rolls';
import { sumTerms } from '../../../src/core/rating/term';
import { SEEDED_RUNS } from '../../support/arbitrary';
import { getListedSkill, makeCharacter } from '../../support/characters';
import { getCategoryRatingById, makeExampleTraining, makeSelection } from '../../support/levels';

const createCategoryCharacter = (names, { enabled = [], ...fields } = {}) =>
  makeCharacter({
    enabled: ['categories', ...enabled],
    training: makeExampleTraining(...names),
    ...fields,
  });
const formatRatings = (character, options = listSkillRollOptions(character).slice(1)) =>
  options.map(
    ({ label, request }) => `${label} ${sumTerms(buildSkillCheck(character, request).terms)}`,
  );

test('9a: 24 skills that are not languages give 4 selections', () => {
  expect(countStartingSelections(makeExampleTraining())).toBe(4);
});

test.each([1, 9])('9b: one selection at level %d', (level) => {
  expect(formatRatings(createCategoryCharacter(['Mechanical'], { level }))).toEqual([
    'Mechanical: Easy 60',
    'Mechanical: Medium 45',
    'Mechanical: Hard 30',
  ]);
});

test('9c: a task uses the best category, and class bonuses do not apply', () => {
  const character = createCategoryCharacter(['Espionage', 'Rogue', 'Rogue', 'Rogue'], {
    skills: [getListedSkill('Pick Locks', { classBonus: 20 })],
  });
  expect(
    formatRatings(character, getSubstituteRolls(character, getListedSkill('Pick Locks'))),
  ).toEqual(['Pick Locks by Rogue 65', 'Pick Locks by Espionage 45']);
});

test('9d: Rogue alone covers Pick Locks and Palming', () => {
  expect(findBestCover([getListedSkill('Pick Locks'), getListedSkill('Palming')], 4)).toEqual([
    'Rogue',
  ]);
});

test('9e: a task in an untrained category defaults to its own attribute', () => {
  const character = createCategoryCharacter([], { enabled: ['attributeChecks'], ps: 15, pp: 7 });
  expect(
    formatRatings(character, getSubstituteRolls(character, getListedSkill('Swimming'))),
  ).toEqual(['Swimming (untrained) 45']);
});

test('a named task keeps its own attribute in a trained category too', () => {
  const character = createCategoryCharacter(['Physical'], {
    enabled: ['attributeBonuses'],
    ps: 15,
    pp: 7,
  });
  const swimming = getListedSkill('Swimming', { tier: 'Easy' });
  expect(formatRatings(character, getSubstituteRolls(character, swimming))).toEqual([
    `Swimming by Physical ${60 + 15}`,
  ]);
  expect(getCategoryRatingById(character, 'Physical', { tier: 'Easy' })).toBe(60 + 7);
});

test('the I.Q. bonus, a traded attribute and a helping category apply as to any skill', () => {
  const getMediumRating = (character, helpers) =>
    sumTerms(buildSkillCheck(character, { kind: 'category', id: 'Physical', helpers }).terms);
  expect(getMediumRating(createCategoryCharacter(['Physical'], { iq: 18 }))).toBe(49);
  expect(
    getMediumRating(
      createCategoryCharacter(['Physical', '+2 P.P.'], { enabled: ['attributeBonuses'], pp: 15 }),
    ),
  ).toBe(62);
  expect(
    getMediumRating(
      createCategoryCharacter(['Physical', 'Rogue', 'Rogue'], { enabled: ['synergies'] }),
      ['Rogue'],
    ),
  ).toBe(50);
});

test('an untrained category defaults as an untrained skill does', () => {
  const character = createCategoryCharacter([], { enabled: ['attributeChecks'], iq: 12 });
  expect(
    formatRatings(character, getSubstituteRolls(character, getListedSkill('First Aid'))),
  ).toEqual(['First Aid (untrained) 36']);
  expect(getSubstituteRolls(character, getListedSkill('Medical Doctor'))).toEqual([]);
});

test('a native language keeps its book rating, and other languages are rated by tier', () => {
  const character = createCategoryCharacter([], {
    level: 3,
    skills: [createNativeLanguage('American'), createFamilySkill('Language', 'Elven')],
  });
  expect(formatRatings(character)).toEqual([
    'Language: American 90',
    'Language: Elven: Easy 60',
    'Language: Elven: Medium 45',
    'Language: Elven: Hard 30',
  ]);
});

test('a third language, a literacy and a W.P. learned later cost one selection each', () => {
  const languages = ['A', 'B', 'C'].map((name) => createFamilySkill('Language', name));
  const skills = [
    ...languages,
    createFamilySkill('Literacy', 'A'),
    getListedSkill('W.P. Axe'),
    getListedSkill('W.P. Knife', { learnedAt: 3 }),
  ];
  expect(countRemainingSelections(createCategoryCharacter([], { level: 3, skills }))).toBe(4 - 3);
});

test('enabling the rule proposes categories that cover the skills, and disabling it restores the character', () => {
  const names = [
    'Pick Locks',
    'Palming',
    'Streetwise',
    'Tailing',
    'Prowl',
    'Cardsharp',
    'Seduction',
    'Concealment',
    'First Aid',
    'Paramedic',
  ];
  const character = makeCharacter({ skills: names.map((name) => getListedSkill(name)) });
  const proposed = withRules(character, { ...character.rules, enabled: ['categories'] });
  expect(proposed.training.selections).toEqual(['Medical', 'Rogue'].map(makeSelection));
  expect(withRules(proposed, character.rules)).toEqual(character);
});

test('the category cover matches a brute-force search in coverage and size', async () => {
  const sampleCategories = CATEGORIES.slice(0, 7);
  const subsets = sampleCategories.reduce(
    (accumulated, category) => accumulated.flatMap((subset) => [subset, [...subset, category]]),
    [[]],
  );
  const skillsArbitrary = fc.array(
    fc.record({ categories: fc.subarray(sampleCategories, { maxLength: 3 }) }),
    {
      maxLength: 12,
    },
  );
  const property = fc.property(skillsArbitrary, fc.nat(7), (skills, maxCount) => {
    const countCoveredSkills = (subset) =>
      skills.filter(({ categories }) => categories.some((name) => subset.includes(name))).length;
    const [expected] = subsets
      .filter((subset) => subset.length <= maxCount)
      .sort((a, b) => countCoveredSkills(b) - countCoveredSkills(a) || a.length - b.length);
    const actual = findBestCover(skills, maxCount);
    expect([countCoveredSkills(actual), actual.length]).toEqual([
      countCoveredSkills(expected),
      expected.length,
    ]);
  });
  await fc.assert(property, SEEDED_RUNS);
});
