import { expect, test } from 'vitest';
import { distributePoints } from '../../../src/core/advancement/point-spending';
import { makeCharacter, makeSkill, makeSkillRequest } from '../../support/characters';
import { gainLevel } from '../../support/levels';

/** An I.Q. of 3 gives 9 points. */
function getDistribution(skills, { enabled = [], ...fields } = {}) {
  const character = gainLevel(
    makeCharacter({ enabled: ['skillPoints', ...enabled], iq: 3, skills, ...fields }),
  );
  const getSkillName = (id) => skills.find(({ parts }) => parts[0].id === id).name;
  return Object.fromEntries(
    distributePoints(character).map((choice) => [getSkillName(choice.partId), choice.amount]),
  );
}

test('every skill reaches its ceiling when there are enough points', () => {
  expect(getDistribution([makeSkill('A', 40), makeSkill('B', 30, 2)])).toEqual({ A: 5, B: 2 });
});

test('distributes too few points evenly, with the remainder to the lowest rating', () => {
  expect(getDistribution([makeSkill('A', 60), makeSkill('B', 30)])).toEqual({ A: 4, B: 5 });
});

test('pinned rolls are filled first', () => {
  const skills = [makeSkill('A', 60), makeSkill('B', 30), makeSkill('C', 40)];
  expect(getDistribution(skills, { pins: [makeSkillRequest('A')] })).toEqual({ A: 5, B: 2, C: 2 });
});

test('allocates points above the cap last, if the rules have a cap', () => {
  const skills = [makeSkill('A', 97), makeSkill('B', 30), makeSkill('C', 40)];
  expect(getDistribution(skills)).toEqual({ A: 1, B: 4, C: 4 });
  expect(getDistribution(skills, { enabled: ['noCaps'] })).toEqual({ A: 3, B: 3, C: 3 });
  expect(getDistribution(skills, { enabled: ['rollOver'] })).toEqual({ A: 3, B: 3, C: 3 });
  expect(getDistribution([makeSkill('A', 98), makeSkill('B', 30)])).toEqual({ A: 4, B: 5 });
});

test('distributes nothing when there are no skills', () => {
  expect(getDistribution([])).toEqual({});
});
