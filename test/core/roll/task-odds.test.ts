import { expect, test } from 'vitest';
import { computeTaskOdds } from '../../../src/core/roll/task-odds';
import { makeCheck } from '../../support/characters';

const enabled = ['countSuccesses'];

test('2d: 20 successes at 60', () => {
  const { minChecks, completionChances, mean } = computeTaskOdds(makeCheck(60, { enabled }), 20);
  expect([minChecks, completionChances[0], completionChances[1]]).toEqual([3, 0, 0]);
  expect(completionChances[2]).toBeCloseTo(0.000001, 12);
  expect(completionChances[12]).toBeCloseTo(0.537761, 6);
  expect(completionChances[19]).toBeCloseTo(0.926345, 6);
  expect(mean).toBeCloseTo(13.6356, 4);
});

test('a goal of 1 follows a geometric distribution', () => {
  const { completionChances, mean } = computeTaskOdds(makeCheck(60, { enabled }), 1);
  expect(completionChances[1]).toBeCloseTo(1 - 0.49 ** 2, 12);
  expect(mean).toBeCloseTo(1 / 0.51, 12);
  expect(
    computeTaskOdds(makeCheck(60, { enabled: [...enabled, 'atLeastOne'] }), 1).mean,
  ).toBeCloseTo(1 / 0.6, 12);
});

test('the mean is exact for a task longer than MAX_CHECKS', () => {
  // At 5 only the exact hit scores: one success in a hundred checks.
  expect(computeTaskOdds(makeCheck(5, { enabled }), 200).mean).toBeCloseTo(20_000, 6);
});

test('Ruling: returns undefined if successes are not counted', () => {
  expect(computeTaskOdds(makeCheck(60), 20)).toBeUndefined();
  expect(computeTaskOdds(makeCheck(60, { enabled: [...enabled, 'rollOver'] }), 20)).toBeUndefined();
});

test('returns undefined for a check that cannot succeed', () => {
  expect(computeTaskOdds(makeCheck(30, { enabled, modifier: -40 }), 1)).toBeUndefined();
});

test('a possible completion never has chance 0, although 0.01 to the power 500 underflows', () => {
  const { minChecks, completionChances } = computeTaskOdds(
    makeCheck(10, { enabled: ['countSuccesses'] }),
    1000,
  );
  expect(completionChances[minChecks - 2]).toBe(0);
  expect(completionChances[minChecks - 1]).toBeGreaterThan(0);
});
