import { expect, test } from 'vitest';
import { PERCEPTION_REQUEST } from '../../../src/core/character/roll-request';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { computeCheckOdds } from '../../../src/core/roll/odds';
import { makeCharacter, makeCheck } from '../../support/characters';

test('computes the distribution of successes at rating 60', () => {
  expect(computeCheckOdds(makeCheck(60, { enabled: ['countSuccesses'] }))).toEqual({
    faces: 100,
    successful: 60,
    spread: [9, 10, 10, 10, 10, 10, 0, 1],
  });
});

test('At least one gives the nine lowest faces one success', () => {
  expect(
    computeCheckOdds(makeCheck(25, { enabled: ['countSuccesses', 'atLeastOne'] })).spread,
  ).toEqual([0, 19, 5, 1]);
});

test('spread is empty if successes are not counted or no face succeeds', () => {
  expect(computeCheckOdds(makeCheck(60)).spread).toEqual([]);
  expect(computeCheckOdds(makeCheck(0, { enabled: ['countSuccesses'] }))).toMatchObject({
    successful: 0,
    spread: [],
  });
});

test('d20 Perception has twenty faces', () => {
  expect(
    computeCheckOdds(buildSkillCheck(makeCharacter({ perception: 3 }), PERCEPTION_REQUEST)),
  ).toMatchObject({
    faces: 20,
    successful: 10,
  });
});
