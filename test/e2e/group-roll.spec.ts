import { expect, test } from '@playwright/test';
import {
  clickClose,
  getButton,
  getDialog,
  launchWithCharacter,
  openMenuItem,
} from './page-helpers';

test('a group roll of 40 filters by side, uses one target number and marks ties', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\nprowl 60');
  await openMenuItem(page, 'Party');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Done').click();
  await getButton(page, 'Add foes').click();
  await page.getByRole('textbox', { name: 'Stat block' }).fill('Grunt\nHit points 24');
  for (let count = 1; count < 39; count++) await getButton(page, 'More How many').press('Enter');
  await getButton(page, 'Add').click();
  await getButton(page, 'All roll…').click();
  const rows = getDialog(page).getByRole('listitem');

  await getButton(page, 'Both').click();
  await page.getByLabel('Number to meet').fill('14');
  await getButton(page, 'Horror Factor').click();
  await expect(rows).toHaveText(Array(40).fill(/needed 14 or more/));
  // 40 rolls of a d20 must include a tie.
  await expect(rows.filter({ hasText: 'tied' }).first()).toContainText('=');
  await clickClose(page);
  await expect(page.getByLabel('Number to meet')).toHaveValue('');

  await getButton(page, 'Initiative').click();
  await expect(rows.locator('.muted')).toHaveText(
    Array.from({ length: 40 }, (_, index) => `${index + 1}`),
  );
  await expect(getDialog(page)).toContainText('tie rolled again');
  await clickClose(page);

  await getButton(page, 'Foes').click();
  await page.getByLabel('Find a skill').fill('prowl');
  await getButton(page, 'Prowl').click();
  await expect(page.getByText('Nobody here can roll Prowl.')).toBeVisible();
  await getButton(page, 'Players').last().click();
  await getButton(page, 'Prowl').click();
  await expect(rows).toHaveText([/Ash.*needed 60 or less/]);
});
