import { expect, test } from 'vitest';
import { PERCEPTION_REQUEST } from '../../../src/core/character/roll-request';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { getCheckTarget } from '../../../src/core/roll/check';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { computeIqBonus } from '../../../src/core/rules/by-the-book';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeCheck,
  makeSkill,
  makeSkillRequest,
} from '../../support/characters';

test('B1: growth starts at the second level', () => {
  expect(getRatingByName(makeCharacter({ level: 3, skills: [makeSkill('A', 40)] }), 'A')).toBe(50);
});

test('B2: level learned, class bonus and I.Q. bonus', () => {
  const skills = [makeSkill('A', 25, 5, { learnedAt: 4, classBonus: 10 })];
  expect(getRatingByName(makeCharacter({ level: 6, iq: 18, skills }), 'A')).toBe(49);
});

test('B3: the cap is applied before a penalty', () => {
  expect(getCheckTarget(makeCheck(130, { modifier: -40 }))).toBe(58);
});

test('B4: a bonus does not exceed the cap', () => {
  expect(getCheckTarget(makeCheck(95, { modifier: 20 }))).toBe(98);
});

test('B5: a target of 0 or less fails even on 01', () => {
  expect(evaluateCheck(makeCheck(30, { modifier: -40 }), 1).success).toBe(false);
});

test('a die equal to the target succeeds, and one higher fails', () => {
  expect([60, 61].map((die) => evaluateCheck(makeCheck(60), die).success)).toEqual([true, false]);
});

test("computeIqBonus returns the book's bonus at each threshold", () => {
  const iqs = [null, 15, 16, 17, 18, 30, 34, 35, 39, 40];
  expect(iqs.map(computeIqBonus)).toEqual([0, 0, 2, 3, 4, 16, 16, 18, 18, 20]);
});

test('granted bonuses apply to both parts of a skill, and to every Lore', () => {
  const names = ['Acrobatics', 'Climbing', 'Anthropology', 'Lore: Juicers'];
  const character = makeCharacter({ skills: names.map((name) => getListedSkill(name)) });
  expect(
    ['climb', 'rappel'].map((part) => getRatingByName(character, 'Climbing', { part })),
  ).toEqual([55, 45]);
  expect(getRatingByName(character, 'Lore: Juicers')).toBe(35);
});

test('sub-skills share a level and class bonus, and have their own gain', () => {
  const character = makeCharacter({
    level: 3,
    skills: [getListedSkill('Gymnastics', { classBonus: 5 })],
  });
  expect(getRatingByName(character, 'Gymnastics', { part: 'Back Flip' })).toBe(70 + 4 + 5);
  expect(getRatingByName(character, 'Gymnastics', { part: 'Sense of Balance' })).toBe(50 + 6 + 5);
});

test('Perception is a d20 that meets 14, or the GM’s number', () => {
  const character = makeCharacter({ perception: 3 });
  const defaultCheck = buildSkillCheck(character, PERCEPTION_REQUEST);
  expect([10, 11].map((die) => evaluateCheck(defaultCheck, die).success)).toEqual([false, true]);
  const easyCheck = buildSkillCheck(character, { ...PERCEPTION_REQUEST, against: 8 });
  expect([4, 5].map((die) => evaluateCheck(easyCheck, die).success)).toEqual([false, true]);
});

test('a skill that the character lacks cannot be rolled', () => {
  expect(buildSkillCheck(makeCharacter(), makeSkillRequest('Prowl'))).toBeUndefined();
});
