import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED_RUNS } from '../support/arbitrary';
import { sheetArbitrary } from './generate-sheet';
import { explainMismatch, importSheets, listDisplayedValues } from './import-helpers';

/** The values displayed when the sheet omits the field. */
const DEFAULT_VALUES = ['Name: ', 'Level 1', 'Perception +0', 'Initiative +0'];

test('generated sheets import with no incorrect value and at least 95% recall', {
  timeout: 60_000,
}, async () => {
  const [incorrect, missed] = [[], []];
  let valueCount = 0;
  for (const { text, expectedValues } of await fc.sample(sheetArbitrary, {
    ...SEEDED_RUNS,
    numRuns: 300,
  })) {
    const [{ character, reading: sheet }, ...others] = await importSheets(text);
    const actualValues = listDisplayedValues(character);
    valueCount += expectedValues.length;
    for (const other of others)
      incorrect.push(`a second character: ${other.reading.text.slice(0, 60)}`);
    for (const value of actualValues)
      if (!expectedValues.includes(value) && !DEFAULT_VALUES.includes(value))
        incorrect.push(explainMismatch(sheet, value));
    for (const value of expectedValues)
      if (!actualValues.includes(value)) missed.push(explainMismatch(sheet, value));
  }
  const summarizeMismatches = (mismatches) =>
    `${mismatches.length} of ${valueCount}:\n${mismatches.slice(0, 40).join('\n')}\n`;
  expect.soft(incorrect.length, `Wrong, ${summarizeMismatches(incorrect)}`).toBe(0);
  expect(missed.length / valueCount, `Missed, ${summarizeMismatches(missed)}`).toBeLessThanOrEqual(
    0.05,
  );
});
