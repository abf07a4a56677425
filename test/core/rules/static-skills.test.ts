import { expect, test } from 'vitest';
import { isAutomatic } from '../../../src/core/roll/check';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { computeCheckOdds } from '../../../src/core/roll/odds';
import {
  getCheckByName,
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkillRequest,
} from '../../support/characters';
import { makeContest, makeSide, makeSkillSide } from '../../support/contests';

const enabled = ['staticSkills'];
const RADIO = 'Radio: Basic';
const skills = [getListedSkill(RADIO), getListedSkill('Electronic Countermeasures')];

test.each(['Computer Operation', RADIO, 'Mathematics: Basic'])(
  '%s succeeds without a roll',
  (name) => {
    const check = {
      ...getCheckByName(makeCharacter({ enabled, skills: [getListedSkill(name)] }), name),
      modifier: -99,
    };
    expect([isAutomatic(check), computeCheckOdds(check).successful]).toEqual([true, 100]);
  },
);

test('unlisted skills are rolled, as are all skills while the rule is disabled', () => {
  expect(
    isAutomatic(getCheckByName(makeCharacter({ enabled, skills }), 'Electronic Countermeasures')),
  ).toBe(false);
  expect(isAutomatic(getCheckByName(makeCharacter({ skills }), RADIO))).toBe(false);
});

test('a character must have the skill', () => {
  expect(getCheckByName(makeCharacter({ enabled }), RADIO)).toBeUndefined();
});

test('uses the list in rules.staticSkills', () => {
  const rules = {
    ...makeCharacter({ enabled }).rules,
    staticSkills: ['Electronic Countermeasures'],
  };
  const character = makeCharacter({ rules, skills });
  expect(skills.map(({ name }) => isAutomatic(getCheckByName(character, name)))).toEqual([
    false,
    true,
  ]);
});

test('Ruling: a static skill uses its normal rating in a contest', () => {
  const contest = makeContest(
    enabled,
    makeSide(makeSkillRequest(RADIO), { skills }),
    makeSkillSide(30),
  );
  expect(computeCheckOdds(contest.checks[0]).successful).toBe(45);
});

test('Ruling: a static skill uses its normal rating in a task', () => {
  const character = makeCharacter({ enabled: [...enabled, 'countSuccesses'], skills });
  const check = getCheckByName(character, RADIO, { mustRoll: true });
  expect([45, 46].map((die) => evaluateCheck(check, die).successes)).toEqual([5, 0]);
});

test('Ruling: a static skill uses its normal rating as a helper', () => {
  const character = makeCharacter({ enabled: [...enabled, 'synergies'], skills });
  expect(getRatingByName(character, 'Electronic Countermeasures')).toBe(30 + 4);
});
