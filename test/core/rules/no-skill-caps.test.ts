import { expect, test } from 'vitest';
import { sumTerms } from '../../../src/core/rating/term';
import { getCheckTarget } from '../../../src/core/roll/check';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { computeCheckOdds } from '../../../src/core/roll/odds';
import { makeCheck } from '../../support/characters';

const enabled = ['noCaps'];

test('1a: a penalty is subtracted from the uncapped rating', () => {
  expect(getCheckTarget(makeCheck(130, { enabled, modifier: -40 }))).toBe(90);
});

test('1b: 99 and 00 always fail', () => {
  const results = [98, 99, 100].map(
    (die) => evaluateCheck(makeCheck(115, { enabled }), die).success,
  );
  expect(results).toEqual([true, false, false]);
});

test('1c: 01 always succeeds', () => {
  const check = makeCheck(30, { enabled, modifier: -80 });
  expect([1, 2].map((die) => evaluateCheck(check, die).success)).toEqual([true, false]);
});

test('the rating shows 130, and the odds 98', () => {
  const check = makeCheck(130, { enabled });
  expect([sumTerms(check.terms), computeCheckOdds(check).successful]).toEqual([130, 98]);
});

test('has no effect under Roll over', () => {
  const check = makeCheck(130, { enabled: [...enabled, 'rollOver'] });
  expect(computeCheckOdds(check).successful).toBe(100);
  expect(computeCheckOdds({ ...check, modifier: -200 }).successful).toBe(0);
});
