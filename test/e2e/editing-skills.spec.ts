import { expect, test } from '@playwright/test';
import {
  clickClose,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  pasteAndRead,
  toggleRuleSwitches,
} from './page-helpers';

test('undoing a level-up restores its draft, which can then be discarded', async ({ page }) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\ncook 35');
  await openMenuItem(page, 'Level up');
  await expect(getButton(page, 'Confirm')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Take back/ })).toHaveCount(0);
  await page.getByLabel('Take a skill again').selectOption('Cook');
  await getButton(page, 'Confirm').click();
  await expect(getButton(page, 'Cook 50%')).toBeVisible();
  await getButton(page, 'Undo: level 2').click();
  await openMenuItem(page, 'Level up');
  await expect(getDialog(page)).toContainText('An extra selection');
  await getButton(page, 'Discard these choices').click();
  await openMenuItem(page, 'Level up');
  await expect(getDialog(page)).toContainText('35% → 40%');
});

test('under Skill points, a typed total becomes the rating on the button', async ({ page }) => {
  await launchWithCharacter(page, 'Ash\nlevel 2\niq 18\nprowl 34');
  await toggleRuleSwitches(page, 'Skill points');
  await openMenuItem(page, 'Edit');
  await expect(getButton(getDialog(page), 'Undo: change of rules')).toBeEnabled();
  await getDialog(page)
    .getByRole('button', { name: /^Prowl/ })
    .click();
  await expect(page.getByText('On its button: 30%')).toBeVisible();
  await getField(page, 'Total on your sheet').fill('46');
  await expect(page.getByText('On its button: 46%')).toBeVisible();
});

test('the level at which a skill was learned is suggested at import and when tiers are enabled', async ({
  page,
}) => {
  const suggestionButton = getButton(page, 'Yes, Prowl at level 4');
  await page.goto('./');
  await pasteAndRead(page, 'Ash\nlevel 6\nprowl 35');
  await page.getByText('Learned at a later level?').click();
  await expect(getButton(page, 'Prowl at level 4')).toBeVisible();
  await getButton(page, 'Save character').click();
  await toggleRuleSwitches(page, 'Difficulty tiers');
  await expect(getButton(page, 'Prowl 70%')).toBeVisible();
  await openMenuItem(page, 'Rules');
  await suggestionButton.click();
  await clickClose(page);
  await expect(getButton(page, 'Prowl 55%')).toBeVisible();
});

test('a blank character shows the Gained in play switch', async ({ page }) => {
  await page.goto('./');
  await getButton(page, 'Blank character').click();
  await expect(page.getByRole('switch', { name: 'Gained in play' })).toBeVisible();
});
