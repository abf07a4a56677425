import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFairRoller, createPresetRoller } from '../../../src/core/roll/dice';
import { createSingleRollSpec } from '../../../src/core/roll/roll';
import { runRollJob } from '../../../src/worker/job';
import { SEEDED_RUNS } from '../../support/arbitrary';
import { makeCheck } from '../../support/characters';

const createRollerFrom = (values) => createFairRoller(() => values.shift());

test('rejects the 96 highest uint32 values, which would bias a d100 toward 01 to 96', () => {
  // 2 ** 32 is 4,294,967,296.
  expect(createRollerFrom([4_294_967_199])(100)).toBe(100);
  expect(createRollerFrom([4_294_967_200, 4_294_967_295, 41])(100)).toBe(42);
});

test('any n consecutive values give each face of an n-sided die once', async () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 100 }),
    fc.nat(2 ** 31),
    (sides, start) => {
      let value = start;
      const rollDie = createFairRoller(() => value++);
      const faces = Array.from({ length: sides }, () => rollDie(sides)).sort((a, b) => a - b);
      expect(faces).toEqual(Array.from({ length: sides }, (_, i) => i + 1));
    },
  );
  await fc.assert(property, SEEDED_RUNS);
});

test('the d100 of the worker is uniform', () => {
  const counts = Array(100).fill(0);
  const job = { spec: createSingleRollSpec('Test', { checks: [makeCheck(50)] }), manualDice: [] };
  for (let i = 0; i < 50_000; i++) counts[runRollJob(job).outcomes[0].die - 1]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  // With 99 degrees of freedom, a fair die exceeds 215 about once in ten billion runs.
  expect(chiSquare).toBeLessThan(215);
});

test('createPresetRoller returns preset faces before rolling', () => {
  const rollDie = createPresetRoller([7, null], () => 50);
  expect([rollDie(100), rollDie(100), rollDie(100)]).toEqual([7, 50, 50]);
});
