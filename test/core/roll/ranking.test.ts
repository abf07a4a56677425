import { expect, test } from 'vitest';
import { PERCEPTION_REQUEST } from '../../../src/core/character/roll-request';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { makeCharacter, makeCheck } from '../../support/characters';
import { resolveWithDice } from '../../support/contests';

const getRanks = (checks, dice) =>
  resolveWithDice({ kind: 'party', label: 'Test', checks }, dice).ranks;
const makeChecks = (ratings, enabled = []) =>
  ratings.map((rating) => makeCheck(rating, { enabled }));

test('ranks successes first, then by margin under the target', () => {
  expect(getRanks(makeChecks([50, 50, 80, 50]), [90, 50, 60, 51])).toEqual([4, 2, 1, 3]);
});

test('counted successes rank as in a contest', () => {
  const checks = makeChecks([70, 52, 70, 70, 70], ['countSuccesses']);
  expect(getRanks(checks, [58, 52, 61, 71, 3])).toEqual([3, 2, 1, 5, 4]);
});

test('d20 Perception ranks by total', () => {
  const checks = [0, 6, 2].map((perception) =>
    buildSkillCheck(makeCharacter({ perception }), PERCEPTION_REQUEST),
  );
  expect(getRanks(checks, [15, 12, 5])).toEqual([2, 1, 3]);
});

test('rolling over, a success beats a failure with a higher total', () => {
  expect(getRanks(makeChecks([20, 70, 70], ['rollOver']), [75, 35, 60])).toEqual([3, 2, 1]);
});

test('equal results share a rank', () => {
  expect(getRanks(makeChecks([50, 50, 50, 50]), [20, 30, 20, 20])).toEqual([1, 4, 1, 1]);
});
