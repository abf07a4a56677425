import { expect, test } from 'vitest';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { getTaskProgress, isTaskComplete } from '../../../src/core/roll/task';
import { makeCheck } from '../../support/characters';

const check = makeCheck(60, { enabled: ['countSuccesses'] });
const makeTaskWithDice = (...dice) => ({
  goal: 20,
  checks: dice.map((die) => evaluateCheck(check, die)),
});

test('Ruling: two exact 60s and a 59 make 19, not 20', () => {
  expect([
    getTaskProgress(makeTaskWithDice(60, 60, 59)),
    isTaskComplete(makeTaskWithDice(60, 60, 59)),
  ]).toEqual([19, false]);
});

test('a task is complete at or above its goal, and a failure loses no progress', () => {
  expect(
    [makeTaskWithDice(60, 60, 99, 59, 10), makeTaskWithDice(60, 60, 60), makeTaskWithDice()].map(
      isTaskComplete,
    ),
  ).toEqual([true, true, false]);
});
