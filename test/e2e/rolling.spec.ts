import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  clickClose,
  expectRecordCount,
  fillSearch,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  getTileNames,
  launchWithCharacter,
  openMenuItem,
  openTileOptions,
  rollWithDie,
} from './page-helpers';

test('the sample character rolls immediately, and the verdict matches the die', async ({
  page,
}) => {
  await page.goto('./');
  await getButton(page, 'Try a sample').click();
  // Medium 45, 5 for the second level, and P.P. 18.
  await getButton(page, 'Prowl 68%').tap();
  await expect(getResultStatus(page)).toHaveText(
    /^Prowl: rolled \d\d, needed 68 or less\. [^.]+\.$/,
  );
  const [, die, verdict] = /rolled (\d\d).*\. (\w+)/.exec(
    await getResultStatus(page).textContent(),
  );
  expect(verdict).toBe((Number(die) || 100) <= 68 ? 'Success' : 'Failure');
});

test('a modifier lasts one roll unless kept, and Again repeats it', async ({ page }) => {
  await launchWithCharacter(page);
  await getButton(page, '-10').tap();
  await expect(getButton(page, 'Perception +0')).toBeVisible();
  await getButton(page, 'Prowl 35%').tap();
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
  await getButton(page, 'Again').tap();
  await expectRecordCount(page, 'log', 2);
  await expect(getResultStatus(page)).toContainText('needed 35 or less');
  await getField(page, 'Modifier').fill('−7');
  await getButton(page, 'Keep').tap();
  await getButton(page, 'Climbing: rappel 43%').tap();
  await expect(getResultStatus(page)).toContainText('needed 43 or less');
  await expect(getButton(page, 'Prowl 38%')).toBeVisible();
  await getButton(page, 'Clear').tap();
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
});

test('a manual die and a later adjustment are logged, and the log persists across a reload', async ({
  page,
}) => {
  await launchWithCharacter(page);
  await rollWithDie(page, 'Prowl 45%', '00');
  await expect(getResultStatus(page)).toHaveText(
    'Prowl: rolled 00, needed 45 or less. Failure. Own die.',
  );
  await rollWithDie(page, 'Prowl 45%', 40);
  await expect(getResultStatus(page)).toHaveText(
    'Prowl: rolled 40, needed 45 or less. Success. Own die.',
  );
  await getResultStatus(page).click();
  await expect(page.getByRole('row')).toHaveText([
    /Base25/,
    /Growth\+10/,
    /sheet\+10/,
    /45 or less/,
  ]);
  await getButton(page, 'Adjust this roll').click();
  await getButton(page, 'Adjusted modifier -10').click();
  await clickClose(page);
  await expect(getResultStatus(page)).toHaveText(
    'Prowl: rolled 40, needed 35 or less. Failure. Modifier -10. Own die.',
  );
  await getButton(page, 'Log').click();
  await expect(page.getByText('Adjusted; was: ✓ Success, needed 45 or less')).toBeVisible();
  await expectRecordCount(page, 'log', 2);
  await page.reload();
  await getButton(page, 'Log').click();
  await expect(page.getByRole('main').getByText(/^needed/)).toHaveText([
    /35 or less · 5 over.*Adjusted/,
    /45 or less · 55 over$/,
  ]);
});

test('a long press opens the options without rolling, and a pinned skill is listed first', async ({
  page,
}) => {
  await launchWithCharacter(page);
  await getButton(page, 'Prowl 45%').click({ delay: 700 });
  await getButton(getDialog(page), '★ Pin').click();
  await clickClose(page);
  await expect(getResultStatus(page)).toBeEmpty();
  expect((await getTileNames(page)).slice(0, 2)).toEqual(['Prowl 45%', 'Perception +0']);
  await fillSearch(page, 'rapp');
  await expect.poll(() => getTileNames(page)).toEqual(['Climbing: rappel 50%']);
  await openTileOptions(page, 'Climbing: rappel 50%');
  await getField(page, 'My own die').fill('101');
  await expect(page.getByRole('alert')).toContainText('01 to 100');
});

test('corrections keep totals, Gained in play raises them, and edits are saved automatically', async ({
  page,
}) => {
  await launchWithCharacter(page);
  await openMenuItem(page, 'Edit');
  await getField(page, 'Level').fill('6');
  await expect(getButton(getDialog(page), 'Prowl 45%')).toBeVisible();
  await page.getByRole('switch', { name: 'Gained in play' }).click();
  await getButton(page, 'Add a skill').click();
  await page.getByRole('searchbox', { name: 'Search skills' }).fill('acrob');
  await page.getByRole('button', { name: /^Acrobatics/ }).click();
  await clickClose(page);
  await getField(page, 'Level').fill('100');
  await expect(page.getByRole('alert')).toHaveText('Use a whole number from 1 to 99.');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(getButton(page, 'Prowl 50%')).toBeVisible();
  await expect(getButton(page, 'Acrobatics: Back Flip 60%')).toBeVisible();
});

test('switches, duplicates and deletes characters, with Undo', async ({ page }) => {
  const heading = page.getByRole('heading', { level: 1 });
  await launchWithCharacter(page);
  await addCharacterByPaste(page, 'Bram\nlevel 2\ncook 50');
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Duplicate').click();
  await expect(heading).toHaveText('Bram (copy)');
  await getButton(page, 'Delete').click();
  await expect(heading).toHaveText('Bram');
  await getButton(page, 'Undo: deleting Bram (copy)').click();
  await expect(heading).toHaveText('Bram (copy)');
  await page.getByRole('button', { name: /^Wren/ }).click();
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
});
