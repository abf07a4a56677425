import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatFormula, getFormulaRange, rollFormula } from '../../../src/core/roll/formula';
import { parseFormula } from '../../../src/core/roll/parse-formula';
import { SEEDED_RUNS } from '../../support/arbitrary';
import { getErrorMessage } from '../../support/error-message';

test.each([
  ['3D6+6', 9, 24, 16.5],
  ['1D4x10', 10, 40, 25],
  ['2d6*10+5', 25, 125, 75],
  ['1D6×10 M.D.', 10, 60, 35],
  ['2D6+1D4-1', 2, 15, 8.5],
  ['d%', 1, 100, 50.5],
  [' 1d4 x 1,000 − 2D6 damage ', 988, 3998, 2493],
  ['12', 12, 12, 12],
])('%s ranges from %d to %d', (text, min, max, mean) => {
  expect(getFormulaRange(parseFormula(text).value)).toEqual({ min, max, mean });
});

test.each([
  ['2D6+', /at the end/],
  ['2D6++3', /character 5/],
  ['2D', /character 2/],
  ['1D6x', /character 4/],
  ['3D6+6x10', /character 6/],
  ['(2D6x10', /closing bracket/],
  ['0D6', /start at 1/],
  ['600D6+401D6', /1,000 dice/],
  ['1D1001', /1,000 sides/],
  ['1D6x9999999', /999,999/],
])('%s returns a specific parse error', (text, expectedError) => {
  expect(getErrorMessage(parseFormula(text))).toMatch(expectedError);
});

const anyInteger = (min, max) => fc.integer({ min, max });
const anyFormula = fc.record({
  groups: fc.array(
    fc.record({
      count: anyInteger(1, 2),
      sides: anyInteger(1, 6),
      times: anyInteger(-20, 20).filter(Boolean),
    }),
    { maxLength: 2 },
  ),
  bonus: anyInteger(-50, 50),
  unit: fc.constantFrom('', 'M.D.', 'damage'),
});

test('a formula round-trips through formatFormula and parseFormula', async () => {
  const property = fc.property(anyFormula, (formula) => {
    expect(parseFormula(formatFormula(formula)).value).toEqual(formula);
  });
  await fc.assert(property, SEEDED_RUNS);
});

test('the range and mean match an enumeration of all face combinations', async () => {
  const property = fc.property(anyFormula, (formula) => {
    const sides = formula.groups.flatMap(({ count, sides }) => Array(count).fill(sides));
    const combinations = sides.reduce(
      (prefixes, sideCount) =>
        prefixes.flatMap((faces) => Array.from({ length: sideCount }, (_, i) => [...faces, i + 1])),
      [[]],
    );
    const totals = combinations.map((faces) => rollFormula(formula, () => faces.shift()).total);
    const mean = totals.reduce((a, b) => a + b) / totals.length;
    expect(getFormulaRange(formula)).toEqual({
      min: Math.min(...totals),
      max: Math.max(...totals),
      mean,
    });
  });
  await fc.assert(property, SEEDED_RUNS);
});

test('arbitrary text gives an error message or a formula that can be rolled', async () => {
  const anyText = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'0169dDx*%+- ,.M') }),
  );
  const property = fc.property(anyText, (text) => {
    const formula = parseFormula(text);
    if (formula.ok)
      expect(Number.isSafeInteger(rollFormula(formula.value, (sides) => sides).total)).toBe(true);
    else expect(getErrorMessage(formula)).toMatch(/\.$/);
  });
  await fc.assert(property, { ...SEEDED_RUNS, numRuns: 2000 });
});
