import { expect, test } from '@playwright/test';
import { DIST } from '../support/serve-dist.ts';
import { BUDGETS, measureBuildSizes } from '../support/sizes.ts';

for (const [name, budget] of Object.entries(BUDGETS))
  test(`the build stays within its byte budget: ${name}`, () => {
    expect(measureBuildSizes(DIST)[name]).toBeLessThanOrEqual(budget);
  });
