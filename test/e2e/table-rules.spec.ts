import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  clickClose,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  pasteAndRead,
} from './page-helpers';

// Attribute bonuses add P.P. 12 to Prowl.
const createSheetText = (name) => `${name}\nlevel 1\npp 12\nprowl 30`;
const getSwitch = (page, name) => page.getByRole('switch', { name, exact: true });

async function createRulesLink(page) {
  await page.goto('./');
  await getButton(page, 'Set the table’s rules').click();
  await getSwitch(page, 'Attribute bonuses').click();
  await getButton(page, 'Share rules').click();
  return getField(page, 'Link').inputValue();
}

test('rules can be shared between profiles with no characters, and closing the dialog declines them', async ({
  page,
  browser,
}) => {
  const link = await createRulesLink(page);
  const playerPage = await (await browser.newContext()).newPage();
  await playerPage.goto(link);
  await clickClose(playerPage);
  await expect(playerPage).not.toHaveURL(/#r/);
  await expect(getButton(playerPage, 'Set the table’s rules')).toBeVisible();
  await pasteAndRead(playerPage, link);
  await getButton(playerPage, 'Apply rules').click();
  await pasteAndRead(playerPage, createSheetText('Ann'));
  await getButton(playerPage, 'Save character').click();
  await expect(getButton(playerPage, 'Prowl 42%')).toBeVisible();
  await expect(getDialog(playerPage)).toBeHidden();
});

test('rules apply to one character or to everyone, with a single Undo', async ({ page }) => {
  await launchWithCharacter(page, createSheetText('Ann'));
  await addCharacterByPaste(page, createSheetText('Bo'));
  await openMenuItem(page, 'Rules');
  await getSwitch(page, 'Attribute bonuses').click();
  await getButton(page, 'Everyone').click();
  await expect(getDialog(page)).toContainText('Ann uses other rules.');
  await getButton(page, 'Apply to all').click();
  await expect(getDialog(page)).toContainText('Every character here');
  await getButton(getDialog(page), 'Undo: change of rules').click();
  await expect(getDialog(page)).toContainText('Ann uses other rules.');
  await getButton(page, 'By the book').click();
  await clickClose(page);
  await expect(getButton(page, 'Prowl 30%')).toBeVisible();
});

test('with a party, Rules opens on the rules that All roll uses', async ({ page }) => {
  await launchWithCharacter(page, createSheetText('Ann'));
  await openMenuItem(page, 'Party');
  await getSwitch(page, 'Ann').click();
  await getButton(page, 'Done').click();
  await openMenuItem(page, 'Rules');
  await getButton(page, 'Skill Monkey').click();
  await getButton(page, 'This character').click();
  await getButton(page, 'By the book').click();
  await expect(getDialog(page)).toContainText('All roll and foes use other rules: Skill Monkey.');
  await clickClose(page);
  await openMenuItem(page, 'Rules');
  await expect(getButton(page, 'Skill Monkey')).toHaveAttribute('aria-pressed', 'true');
  await expect(getDialog(page)).toContainText('Ann uses other rules.');
});

test('a backup includes the table rules, and a single-character file opens as that character', async ({
  page,
  browser,
}) => {
  await createRulesLink(page);
  await clickClose(page);
  await clickClose(page);
  await pasteAndRead(page, createSheetText('Ann'));
  await getButton(page, 'Save character').click();
  await openMenuItem(page, 'Backup');
  const downloadPromise = page.waitForEvent('download');
  await getButton(page, 'Download backup').click();
  const backup = JSON.parse(readFileSync(await (await downloadPromise).path(), 'utf8'));
  const uploadJson = (targetPage, json) =>
    targetPage
      .locator('input[type=file]')
      .last()
      .setInputFiles({
        name: 'tens.json',
        mimeType: 'application/json',
        buffer: Buffer.from(JSON.stringify(json)),
      });
  const characterOnlyBackup = { ...backup, settings: [] };

  await uploadJson(page, characterOnlyBackup);
  await expect(page.getByText('Ann is already here, and up to date.')).toBeVisible();

  const recipientPage = await (await browser.newContext()).newPage();
  await recipientPage.goto('./');
  await uploadJson(recipientPage, characterOnlyBackup);
  await getButton(recipientPage, 'Save character').click();
  await expect(getButton(recipientPage, 'Prowl 42%')).toBeVisible();
  await openMenuItem(recipientPage, 'Backup');
  await expect(getButton(recipientPage, 'Download backup')).toBeVisible();
  await uploadJson(recipientPage, backup);
  await getButton(recipientPage, 'Restore').click();
  await expect(getDialog(recipientPage)).toBeHidden();
  await openMenuItem(recipientPage, 'Rules');
  await getButton(recipientPage, 'Everyone').click();
  await expect(getSwitch(recipientPage, 'Attribute bonuses')).toBeChecked();
});

test('a change for one character leaves the rules of All roll alone', async ({ page }) => {
  await launchWithCharacter(page, createSheetText('Ann'));
  await openMenuItem(page, 'Party');
  await getSwitch(page, 'Ann').click();
  await getButton(page, 'Done').click();
  await openMenuItem(page, 'Rules');
  await getButton(page, 'This character').click();
  await getButton(page, 'Skill Monkey').click();
  await expect(getDialog(page)).toContainText('All roll and foes use other rules: By the book.');
});
