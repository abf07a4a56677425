import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Formats axe `violations` as one "rule id: HTML" string per element. */
export const formatViolations = (violations) =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

export async function expectNoAxeViolations(page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Contrast must be measured after transitions finish.
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map((animation) => animation.finished)),
    );
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === 'light') axe.withRules('color-contrast');
    expect(formatViolations((await axe.analyze()).violations), colorScheme).toEqual([]);
  }
}
