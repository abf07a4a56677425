import { expect, test } from '@playwright/test';
import { readCacheText, readDatabase, readSecondCopyText } from './fault-injection';
import {
  addCharacterByPaste,
  clickClose,
  editField,
  expectRecordCount,
  expectSavedCharacter,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  pasteAndRead,
  readObjectStore,
  readShareLink,
  rollProwl,
  WREN,
} from './page-helpers';

const readSettingsJson = async (page) => JSON.stringify(await readObjectStore(page, 'settings'));

test('import corrections persist across Escape and a reload, and are cleared on save', async ({
  page,
}) => {
  await page.goto('./');
  await pasteAndRead(page, WREN);
  await getButton(page, 'Prowl 45%').click();
  await getField(page, 'Total on your sheet').fill('47');
  await page.keyboard.press('Escape');
  await expect(getButton(page, 'Prowl 47%')).toBeVisible();
  await page.keyboard.press('Escape');
  await getButton(page, 'Read').click();
  await expect(getButton(page, 'Prowl 47%')).toBeVisible();
  await expect.poll(() => readSettingsJson(page)).toContain('"total":{"value":47}');
  await page.reload();
  await getButton(page, 'Continue').click();
  await getButton(page, 'Save character').click();
  await expect(getButton(page, 'Prowl 47%')).toBeVisible();
  await expect.poll(() => readSettingsJson(page)).not.toContain('Wren');
});

test('pasted rules and character links each persist across a reload', async ({ page, browser }) => {
  await launchWithCharacter(page);
  const characterLink = await readShareLink(page);
  await openMenuItem(page, 'Rules');
  await getButton(page, 'Skill Monkey').click();
  await getDialog(page)
    .getByText(/^Share/)
    .first()
    .click();
  const rulesLink = await getField(page, 'Link').inputValue();

  const recipientPage = await (await browser.newContext()).newPage();
  await recipientPage.goto('./');
  await pasteAndRead(recipientPage, rulesLink);
  await expect(recipientPage).toHaveURL(/#r/);
  await recipientPage.reload();
  await getButton(recipientPage, 'Not now').click();
  await pasteAndRead(recipientPage, characterLink);
  await expect(recipientPage).toHaveURL(/#c/);
  await recipientPage.reload();
  await expect(getButton(recipientPage, 'Prowl 45%')).toBeVisible();
});

test('permanent deletion asks for confirmation', async ({ page }) => {
  await launchWithCharacter(page);
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Delete').click();
  await getDialog(page).getByText('Deleted', { exact: true }).click();
  await getButton(page, 'Remove Wren for good').click();
  await getButton(page, 'Keep').click();
  await expectRecordCount(page, 'characters', 1);
  await getButton(page, 'Remove Wren for good').click();
  await getButton(page, 'Remove for good').click();
  await expectRecordCount(page, 'characters', 0);
});

test('permanent deletion leaves the name in no object store and no cache', async ({ page }) => {
  const name = 'Quillon';
  await launchWithCharacter(page, 'Ash\nlevel 1\ncook 35');
  await addCharacterByPaste(page, WREN.replace('Wren', name));
  await rollProwl(page);
  await editField(page, 'Class', 'Thief');
  await clickClose(page);
  await openMenuItem(page, 'Party');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Done').click();
  await getButton(page, 'All roll…').click();
  await getDialog(page)
    .getByRole('button', { name: /^Perception/ })
    .click();
  await expect(getDialog(page)).toContainText('of 2 succeed');
  while (await getDialog(page).isVisible()) await clickClose(page);
  await getButton(page, 'Roll initiative').click();
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Delete').click();
  await getDialog(page).getByText('Deleted', { exact: true }).click();

  const listStoresWithName = async () =>
    Object.entries(await readDatabase(page))
      .filter(([, records]) => JSON.stringify(records).includes(name))
      .map(([store]) => store);
  await expect
    .poll(listStoresWithName)
    .toEqual(expect.arrayContaining(['characters', 'history', 'log']));
  await expect.poll(() => readCacheText(page)).toContain(name);

  await getButton(page, `Remove ${name} for good`).click();
  await getButton(page, 'Remove for good').click();
  await expect(page.getByText(`${name} is gone for good.`)).toBeVisible();
  expect(await listStoresWithName()).toEqual([]);
  expect(await readCacheText(page)).not.toContain(name);
  expect(await readSecondCopyText(page)).toContain('"Ash"');
  await expectSavedCharacter(page, { name: 'Ash' });
  await expect(getButton(getDialog(page), 'Undo')).toBeDisabled();
});

test('an unrelated URL is not reported as a truncated link', async ({ page }) => {
  await page.goto('./');
  await pasteAndRead(page, 'https://example.com/sheet#top');
  await expect(page.getByRole('alert')).toContainText('holds no character');
});
