import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { formatViolations } from './axe';
import {
  getBreakdownButton,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
  WREN,
} from './page-helpers';
import { SCREEN_TOURS } from './screen-tours';

test.use({ actionTimeout: 10_000 });

// The color schemes differ only in colors, so the other axe rules run in just one of them.
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

// Contrast must be measured after transitions finish.
const waitForAnimations = (page) =>
  page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map((animation) => animation.finished)),
  );

async function findAxeViolations(page, axeOptions = {}) {
  // Legacy mode skips the extra tab that only pages with frames need, and is much quicker.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], ...axeOptions });
  const { violations: findAxeViolations } = await axe.analyze();
  return formatViolations(findAxeViolations);
}

for (const [tourName, runTour] of Object.entries(SCREEN_TOURS)) {
  test(`has no axe violations in dark or light mode: ${tourName}`, async ({ page }) => {
    test.slow();
    await runTour(page, async (name) => {
      await waitForAnimations(page);
      await page.emulateMedia({ colorScheme: 'dark' });
      expect.soft(await findAxeViolations(page), `${name}, dark`).toEqual([]);
      await page.emulateMedia({ colorScheme: 'light' });
      expect.soft(await findAxeViolations(page, COLOUR_RULES), `${name}, light`).toEqual([]);
    });
  });
}

async function tabTo(page, target) {
  for (let pressCount = 0; pressCount < 80; pressCount++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`80 Tab presses did not focus ${target}`);
}

async function activateByKeyboard(page, ...names) {
  for (const name of names) {
    await tabTo(page, getButton(page, name));
    await page.keyboard.press('Enter');
  }
}

test('supports adding, rolling, levelling up and sharing by keyboard alone', async ({ page }) => {
  await page.goto('./');
  await tabTo(page, getField(page, 'Paste a character or link'));
  await page.keyboard.type(WREN);
  await activateByKeyboard(page, 'Read', 'Save character', '-10', 'Prowl 35%');
  await expect(getResultStatus(page)).toContainText('needed 35 or less');
  await expect(getButton(page, 'Prowl 45%')).toBeFocused();
  await activateByKeyboard(page, 'Options', 'Prowl 45%');
  await tabTo(page, getField(page, 'My own die'));
  await page.keyboard.type('12');
  await activateByKeyboard(page, 'Use my die');
  await expect(getResultStatus(page)).toContainText('rolled 12');
  await expect(getButton(page, 'Prowl 45%')).toBeFocused();
  await tabTo(page, getBreakdownButton(page));
  await page.keyboard.press('Enter');
  await activateByKeyboard(page, 'Close', 'Menu', 'Level up', 'Confirm');
  await expect(getButton(page, 'Prowl 50%')).toBeVisible();
  await activateByKeyboard(page, 'Menu', 'Share');
  await tabTo(page, getField(page, 'Link'));
  await expect(getField(page, 'Link')).toHaveValue(/#/);
});

// Android's Back sends a dialog the same close request as Escape.
test('Escape closes one dialog at a time and restores focus to its opener', async ({ page }) => {
  await launchWithCharacter(page);
  await openMenuItem(page, 'Edit');
  await getButton(page, 'Add a skill').click();
  await page.getByRole('searchbox', { name: 'Search skills' }).fill('prowl');
  const prowl = getDialog(page).getByRole('button', { name: /^Prowl/ });
  await prowl.click();
  for (const [title, opener] of [
    ['Prowl', prowl],
    ['Add a skill', getButton(page, 'Add a skill')],
    ['Edit', getButton(page, 'Menu')],
  ]) {
    await expect(getDialog(page)).toHaveAccessibleName(title);
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
  await expect(getDialog(page)).toBeHidden();
});
