import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { PHONE } from '../support/chromium.ts';
import { findLayoutViolations } from './layout-violations';
import {
  getBreakdownButton,
  getButton,
  getField,
  getResultStatus,
  launchWithCharacter,
  rollWithDie,
  selectRulesPreset,
} from './page-helpers';
import { SCREEN_TOURS } from './screen-tours';

// Every third single-percentage skill of the catalog, including long names.
const SKILL_NAMES = readFileSync('src/catalog/skills.txt', 'utf8')
  .match(/^[^|\n]+(?=\|\d+\+\d+(\||$))/gm)
  .filter((_, index) => index % 3 === 0);
const SHEET = `Name: Wren\nLevel 3\nIQ 14\nParry +5\n${SKILL_NAMES.map((name) => `${name} 55%`).join('\n')}`;

const getBoundingBox = (target) => target.boundingBox();

/** Returns the heights of the tiles that are fully visible between the header and the dock. */
const getVisibleTileHeights = (page) =>
  page.evaluate(() => {
    const { top, bottom } = document.querySelector('main').getBoundingClientRect();
    return [...document.querySelectorAll('main .tile')]
      .map((tile) => tile.getBoundingClientRect())
      .filter((box) => box.top >= top && box.bottom <= bottom)
      .map((box) => box.height);
  });

test('a phone viewport shows enough tiles, with the tabs at the bottom', async ({ page }) => {
  await launchWithCharacter(page, SHEET);
  for (const [width, height, minTileCount] of [
    [390, 844, 22],
    [375, 667, 14],
    [320, 568, 10],
  ]) {
    await page.setViewportSize({ width, height });
    const heights = await getVisibleTileHeights(page);
    expect(heights.length).toBeGreaterThanOrEqual(minTileCount);
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
    expect((await getBoundingBox(getButton(page, 'Skills'))).y).toBeGreaterThan(height - 60);
    expect(await page.evaluate(findLayoutViolations)).toEqual([]);
  }
  await selectRulesPreset(page, 'Skill Monkey, categories');
  await expect(getButton(page, /^Communications: Easy/)).toBeVisible();
  expect(await page.evaluate(findLayoutViolations)).toEqual([]);
});

test('the dock is at the side in landscape, and a tablet shows the tabs side by side', async ({
  page,
}) => {
  await launchWithCharacter(page, SHEET);
  await page.setViewportSize({ width: 844, height: 390 });
  const mainBox = await getBoundingBox(page.getByRole('main'));
  expect((await getBoundingBox(getResultStatus(page))).x).toBeGreaterThanOrEqual(
    mainBox.x + mainBox.width,
  );
  await getButton(page, '-10').click();
  const resultBox = await getBoundingBox(getResultStatus(page));
  expect(resultBox.width).toBeGreaterThan(300);
  for (const name of ['Clear', 'Undo', 'Again'])
    expect((await getBoundingBox(getButton(page, name))).y).toBeGreaterThanOrEqual(
      resultBox.y + resultBox.height,
    );
  await page.setViewportSize({ width: 768, height: 1024 });
  await getButton(page, 'Parry +5').click();
  await expect(getButton(page, 'Perception +0')).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Parry');
});

test('modifiers accumulate, cause no layout shift and apply only to their own scale', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Wren\nlevel 3\nprowl 45\nParry +5');
  const initialBoxes = await Promise.all(
    ['Again', '-10'].map((name) => getBoundingBox(getButton(page, name))),
  );
  for (const step of ['-10', '-10', '+5']) await getButton(page, step).click();
  await expect(getField(page, 'Modifier')).toHaveValue('-15');
  expect(
    await Promise.all(['Again', '-10'].map((name) => getBoundingBox(getButton(page, name)))),
  ).toEqual(initialBoxes);
  await expect(getButton(page, 'Prowl 30%')).toBeVisible();
  // A d20 roll clears the percent modifier, so that it cannot apply to a later skill roll.
  await getButton(page, 'Perception +0').click();
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
  await getButton(page, '-10').click();
  await getButton(page, 'Combat').click();
  for (const step of ['+2', '-3']) await getButton(page, step).click();
  await expect(getButton(page, 'Parry +4')).toBeVisible();
  await getButton(page, 'Skills').click();
  await expect(getButton(page, 'Perception -1')).toBeVisible();
  await expect(getButton(page, 'Prowl 35%')).toBeVisible();
  await getButton(page, 'Clear -1').click();
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
  await expect(getButton(page, 'Perception +0')).toBeVisible();
});

test('the result starts with the die value, and labels each special roll', async ({ page }) => {
  await launchWithCharacter(page, 'Wren\nlevel 1\niq 10 pp 10\nprowl 45');
  // Medium 45, the 20 from the sheet, and P.P. 10.
  await selectRulesPreset(page, 'Skill Monkey');
  for (const [die, expectedText] of [
    ['11', '1 success'],
    ['75', 'Exact hit'],
    ['00', 'Double zero'],
  ]) {
    await rollWithDie(page, 'Prowl 75%', die);
    await expect(getButton(page, new RegExp(`^${die} .*Prowl.*${expectedText}`))).toBeVisible();
  }
});

test('buttons use tabular numerals, so that a changing number causes no layout shift', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Wren\nlevel 3\nprowl 45');
  await expect(getButton(page, 'Prowl 45%')).toHaveCSS('font-variant-numeric', 'tabular-nums');
});

const DISPLAYS = [
  { width: 320, height: 568, fontSize: 16 },
  { width: 320, height: 568, fontSize: 32 },
  { width: 568, height: 320, fontSize: 16 },
  { width: 844, height: 390, fontSize: 16 },
  { ...PHONE.viewport, fontSize: 16 },
];

for (const [tourName, runTour] of Object.entries(SCREEN_TOURS)) {
  test(`no text is clipped, hidden or split on any display: ${tourName}`, async ({
    page,
    context,
  }) => {
    test.slow();
    page.setDefaultTimeout(10_000);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const devtools = await context.newCDPSession(page);
    await runTour(page, async (name) => {
      for (const { width, height, fontSize } of DISPLAYS) {
        await page.setViewportSize({ width, height });
        // Sets the browser's default font size, which also affects media queries in `em`.
        await devtools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
        await page.waitForFunction(
          (expected) => getComputedStyle(document.documentElement).fontSize === expected,
          `${fontSize}px`,
        );
        const violations = await page.evaluate(findLayoutViolations);
        expect.soft(violations, `${name}, ${width}x${height}, ${fontSize} px`).toEqual([]);
      }
    });
  });
}

test('a critical differs from a plain strike in colour and shape, and a total appears once', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Wren\nlevel 3\nStrike +2');
  await getButton(page, 'Combat').click();
  const getDieStyle = () =>
    page.locator('.dock .die').evaluate((die) => {
      const { background, clipPath } = getComputedStyle(die);
      return { background, clipPath };
    });
  await rollWithDie(page, 'Strike +2', 12);
  await expect(getBreakdownButton(page)).toHaveText(/^14 /);
  await expect(getBreakdownButton(page)).not.toHaveText(/14.*14/);
  const plainStyle = await getDieStyle();
  await rollWithDie(page, 'Strike +2', 20);
  await expect(getBreakdownButton(page)).toContainText('Critical');
  const criticalStyle = await getDieStyle();
  expect(criticalStyle.background).not.toBe(plainStyle.background);
  expect(criticalStyle.clipPath).not.toBe(plainStyle.clipPath);
});
