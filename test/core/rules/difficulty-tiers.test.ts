import { expect, test } from 'vitest';
import { createFamilySkill, createNativeLanguage } from '../../../src/catalog/catalog';
import { withTotal } from '../../../src/core/character/skill-edits';
import { getListedSkill, getRatingByName, makeCharacter } from '../../support/characters';

const enabled = ['tiers'];

function getMedicalRatings(level) {
  const skills = ['First Aid', 'Paramedic', 'Medical Doctor'].map((name) => getListedSkill(name));
  const character = makeCharacter({ enabled: [...enabled, 'noCaps'], level, skills });
  return skills.map(({ name, parts }) => getRatingByName(character, name, { part: parts[0].name }));
}

test('8a: Easy, Medium and Hard at level 11', () => {
  expect(getMedicalRatings(11)).toEqual([110, 95, 80]);
});

test('8b: Easy, Medium and Hard at level 12', () => {
  expect(getMedicalRatings(12)).toEqual([115, 100, 85]);
});

test('every skill gains 5, and its tier can be changed', () => {
  const character = makeCharacter({
    enabled,
    level: 3,
    skills: [getListedSkill('Automobile', { tier: 'Hard' })],
  });
  expect(getRatingByName(character, 'Automobile')).toBe(40);
});

test('Ruling: a native language keeps its book rating', () => {
  const skills = [createNativeLanguage('American'), createFamilySkill('Language', 'Elven')];
  const character = makeCharacter({ enabled, level: 3, skills });
  expect(skills.map(({ name }) => getRatingByName(character, name))).toEqual([88 + 2, 45 + 10]);
});

test('Ruling: both percentages take the tier’s base, and bonuses still add', () => {
  const skills = [getListedSkill('Climbing', { classBonus: 10 }), getListedSkill('Acrobatics')];
  const character = makeCharacter({ enabled, iq: 18, skills });
  const ratings = ['climb', 'rappel'].map((part) =>
    getRatingByName(character, 'Climbing', { part }),
  );
  expect(ratings).toEqual([60 + 10 + 15 + 4, 60 + 10 + 15 + 4]);
});

test('Ruling: a positive sheet remainder is added, and a negative one is dropped', () => {
  const ratings = [40, 20].map((sheetTotal) => {
    const parts = [withTotal(getListedSkill('Prowl').parts[0], sheetTotal)];
    return getRatingByName(
      makeCharacter({ enabled, skills: [getListedSkill('Prowl', { parts })] }),
      'Prowl',
    );
  });
  expect(ratings).toEqual([45 + 15, 45]);
});
