import { expect, test } from 'vitest';
import { withTotal } from '../../../src/core/character/skill-edits';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
} from '../../support/characters';

const enabled = ['firstLevelCounts'];

test('a skill has five gains at level 5', () => {
  expect(
    getRatingByName(makeCharacter({ enabled, level: 5, skills: [makeSkill('A', 35)] }), 'A'),
  ).toBe(60);
});

test('a skill just learned has one gain', () => {
  const skills = [makeSkill('A', 30, 4, { learnedAt: 4 })];
  expect(getRatingByName(makeCharacter({ enabled, level: 4, skills }), 'A')).toBe(34);
});

test('also applies under Difficulty tiers', () => {
  const character = makeCharacter({
    enabled: [...enabled, 'tiers'],
    level: 2,
    skills: [makeSkill('A', 20, 3)],
  });
  expect(getRatingByName(character, 'A')).toBe(55);
});

test('a sheet total is by the book, so it gets one more gain', () => {
  const skills = [
    getListedSkill('Prowl', { parts: [withTotal(getListedSkill('Prowl').parts[0], 70)] }),
  ];
  expect(getRatingByName(makeCharacter({ enabled, level: 3, skills }), 'Prowl')).toBe(75);
});
