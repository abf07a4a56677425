import { expect, test } from 'vitest';
import { createNativeLanguage } from '../../../src/catalog/catalog';
import { listSkillRollOptions } from '../../../src/core/rating/skill-roll-options';
import { isAutomatic } from '../../../src/core/roll/check';
import { getEffectiveSkills } from '../../../src/core/rules/common-skills';
import {
  getCheckByName,
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
} from '../../support/characters';

const enabled = ['commonSkills'];
const MATHS = 'Mathematics: Basic';
const listSkillNames = (character) =>
  getEffectiveSkills(character)
    .map(({ name }) => name)
    .sort();

test('everyone has the native language and basic mathematics, from level 1', () => {
  const character = makeCharacter({ enabled, level: 4 });
  expect(listSkillNames(character)).toEqual(['Language: Native Tongue', MATHS]);
  expect(listSkillNames(character).map((name) => getRatingByName(character, name))).toEqual([
    88 + 3,
    45 + 15,
  ]);
  expect(listSkillRollOptions(character).map(({ label }) => label)).toContain(MATHS);
});

test('adds no skills while the rule is disabled', () => {
  expect(listSkillNames(makeCharacter())).toEqual([]);
});

test("a character's own skill replaces the common one", () => {
  const character = makeCharacter({
    enabled,
    skills: [getListedSkill(MATHS, { classBonus: 20 }), createNativeLanguage('Elven')],
  });
  expect(listSkillNames(character)).toEqual(['Language: Elven', MATHS]);
  expect(getRatingByName(character, MATHS)).toBe(65);
});

test('uses the list in rules.commonSkills', () => {
  const rules = { ...makeCharacter({ enabled }).rules, commonSkills: [getListedSkill('Swimming')] };
  expect(listSkillNames(makeCharacter({ rules }))).toEqual(['Swimming']);
});

test('a common skill grants its bonuses', () => {
  expect(
    getRatingByName(makeCharacter({ enabled, skills: [getListedSkill('Barter')] }), 'Barter'),
  ).toBe(30 + 2);
});

test('a common skill can be static', () => {
  expect(
    isAutomatic(getCheckByName(makeCharacter({ enabled: [...enabled, 'staticSkills'] }), MATHS)),
  ).toBe(true);
});

test('a common skill does not replace an own skill whose name differs only in case', () => {
  const character = makeCharacter({ enabled, skills: [makeSkill('mathematics: basic', 80)] });
  expect(getRatingByName(character, 'mathematics: basic')).toBe(80);
  expect(listSkillNames(character)).not.toContain(MATHS);
});
