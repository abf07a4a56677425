import { expect, test } from 'vitest';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
} from '../../support/characters';

const getTestSkillRating = (enabled, fields) =>
  getRatingByName(makeCharacter({ enabled, skills: [makeSkill('A', 50, 5, fields)] }), 'A');

test('6a: three extra selections add 30, or 15 at double cost', () => {
  expect(getTestSkillRating(['specializing'], { extraSelections: 3 })).toBe(80);
  expect(getTestSkillRating(['specializing'], { extraSelections: 3, doubleCost: true })).toBe(65);
});

test('by the book only a Domestic skill counts again, and only once', () => {
  expect(getTestSkillRating([], { extraSelections: 3 })).toBe(50);
  const getCookRating = (enabled) =>
    getRatingByName(
      makeCharacter({ enabled, skills: [getListedSkill('Cook', { extraSelections: 3 })] }),
      'Cook',
    );
  expect([getCookRating([]), getCookRating(['specializing'])]).toEqual([45, 65]);
});
