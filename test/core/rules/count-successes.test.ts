import { expect, test } from 'vitest';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { computeCheckOdds } from '../../../src/core/roll/odds';
import { makeCheck } from '../../support/characters';

const enabled = ['countSuccesses'];
const listSuccessCounts = (check, dice) => dice.map((die) => evaluateCheck(check, die).successes);

test('2a: the tens digit, and one more for an exact hit', () => {
  const check = makeCheck(60, { enabled });
  const dice = [58, 32, 60, 7, 61];
  expect(listSuccessCounts(check, dice)).toEqual([5, 3, 7, 0, 0]);
  expect(dice.map((die) => evaluateCheck(check, die).success)).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

test('Ruling: 01 to 09 score none, or one with At least one', () => {
  const dice = [1, 9, 10, 20, 61];
  expect(listSuccessCounts(makeCheck(60, { enabled }), dice)).toEqual([0, 0, 1, 2, 0]);
  expect(listSuccessCounts(makeCheck(60, { enabled: [...enabled, 'atLeastOne'] }), dice)).toEqual([
    1, 1, 1, 2, 0,
  ]);
});

test.each([[enabled], [[...enabled, 'noCaps']]])(
  'Ruling: 130 hits exactly on 98, under %j',
  (switches) => {
    expect(listSuccessCounts(makeCheck(130, { enabled: switches }), [97, 98, 99])).toEqual([
      9, 10, 0,
    ]);
  },
);

test('the exact hit moves with the modifier', () => {
  expect(listSuccessCounts(makeCheck(60, { enabled, modifier: -15 }), [44, 45, 60])).toEqual([
    4, 5, 0,
  ]);
});

test.each([[[]], [['noCaps']], [['atLeastOne']]])(
  'Ruling: a better rating is never worse on average, with %j',
  (extraRules) => {
    const successTotals = Array.from({ length: 131 }, (_, rating) =>
      computeCheckOdds(makeCheck(rating, { enabled: [...enabled, ...extraRules] })).spread.reduce(
        (subtotal, faces, successes) => subtotal + faces * successes,
        0,
      ),
    );
    expect(successTotals).toEqual([...successTotals].sort((a, b) => a - b));
  },
);

test('Mishap on 01 flags only a successful 01', () => {
  const check = makeCheck(60, { enabled: [...enabled, 'mishap'] });
  expect(evaluateCheck(check, 1)).toMatchObject({ success: true, isMishap: true });
  expect(evaluateCheck(check, 2).isMishap).toBe(false);
  expect(evaluateCheck({ ...check, modifier: -60 }, 1)).toMatchObject({
    success: false,
    isMishap: false,
  });
  expect(evaluateCheck(makeCheck(60, { enabled }), 1).isMishap).toBe(false);
});

test('reports no successes or mishap while the rule is disabled or overridden by Roll over', () => {
  for (const switches of [
    ['mishap', 'atLeastOne'],
    [...enabled, 'mishap', 'rollOver'],
  ]) {
    const outcome = evaluateCheck(makeCheck(120, { enabled: switches }), 1);
    expect(outcome).toMatchObject({ success: true, successes: null, isMishap: false });
  }
});
