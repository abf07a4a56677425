import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  chooseFile,
  clickClose,
  getButton,
  getDialog,
  getField,
  getTileNames,
  launchWithCharacter,
  openMenuItem,
  pasteAndRead,
  readObjectStore,
} from './page-helpers';

const SHEETS_DIRECTORY = 'test/fixtures/sheets';

for (const [file, tileName] of [
  ['spreadsheet.csv', 'Cardsharp 45%'],
  ['spreadsheet.xlsx', 'Cardsharp 45%'],
  ['roll20-export.json', 'Research 64%'],
  ['npc-inline.txt', 'Climbing: rappel 65%'],
]) {
  test(`imports ${file} offline`, async ({ page, context }) => {
    await page.goto('./');
    await expect(page.getByText('Ready offline')).toBeVisible();
    await context.setOffline(true);
    await page.reload();
    await chooseFile(page, `${SHEETS_DIRECTORY}/${file}`);
    await getButton(page, 'Save character').click();
    await expect(getButton(page, tileName)).toBeVisible();
  });
}

test('the review suggests a match for a misspelled skill, and converts a line to a skill', async ({
  page,
}) => {
  await page.goto('./');
  await pasteAndRead(
    page,
    'Name: Wren\nPlayer Name: Sam Handle\nPick Pokets 50%\nProwl 45%\nowes the barkeep a favour',
  );
  await getField(page, 'Level').fill('3');
  const suggestionGroup = page.getByRole('group', { name: 'Pick Pokets 50%' });
  await getButton(suggestionGroup, 'Leave in notes').click();
  await expect(getButton(page, 'Pick Pockets 50%')).toBeHidden();
  await suggestionGroup.getByRole('button', { name: /^Pick Pockets/ }).click();
  await expect(getButton(page, 'Pick Pockets 50%')).toBeVisible();
  await getButton(page, 'Your sheet').click();
  await getButton(page, 'owes the barkeep a favour').press('Enter');
  await getButton(page, 'Skill').click();
  await getButton(page, 'Done').click();
  await expect(getButton(page, 'owes the barkeep a favour')).toBeFocused();
  await getButton(page, 'Your buttons').click();
  await getButton(page, /^Owes the barkeep a favour \?/).click();
  await getField(page, 'Total on your sheet').fill('33');
  await getButton(page, 'Use 33%').click();
  await getButton(page, /^Owes.* 33%/).click();
  await getField(page, 'Skill name').fill('Haggling');
  await getField(page, 'Skill name').blur();
  await clickClose(page);
  await getButton(page, 'Save character').click();
  await expect
    .poll(() => getTileNames(page))
    .toEqual(['Perception +0', 'Haggling 33%', 'Pick Pockets 50%', 'Prowl 45%']);
  await expect(page.getByRole('banner')).toContainText('Level 3');
  await expect
    .poll(async () =>
      JSON.stringify([
        await readObjectStore(page, 'characters'),
        await readObjectStore(page, 'settings'),
      ]),
    )
    .not.toContain('Handle');
});

test('a character exported as text re-imports with the same buttons', async ({ page }) => {
  await launchWithCharacter(page, readFileSync(`${SHEETS_DIRECTORY}/forum-post.txt`, 'utf8'));
  await expect(getButton(page, 'Xeno-Plumbing 41%')).toBeVisible();
  const expectedTileNames = await getTileNames(page);
  await openMenuItem(page, 'Share');
  const text = await getField(page, 'Character as text').inputValue();
  expect(text).toMatch(/Zoë Halloran.*Level 4.*I\.Q\. 18/s);
  await clickClose(page);
  await addCharacterByPaste(page, text);
  await expect.poll(() => getTileNames(page)).toEqual(expectedTileNames);
});

test('an unreadable file shows an error, and the pasted text persists across a reload', async ({
  page,
}) => {
  await page.goto('./');
  await getField(page, 'Paste a character or link').fill('half a sheet');
  await chooseFile(page, {
    name: 'sheet.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('%PDF-1.7'),
  });
  await expect(page.getByRole('alert')).toContainText('PDF');
  await expect
    .poll(async () => JSON.stringify(await readObjectStore(page, 'settings')))
    .toContain('half a sheet');
  await page.reload();
  await expect(getField(page, 'Paste a character or link')).toHaveValue('half a sheet');
});

test('a remaining amount that is corrected in the review is saved', async ({ page }) => {
  await page.goto('./');
  await pasteAndRead(page, 'Name: Wren\nHit points: 30\nCurrent hit points: 12');
  await getButton(page, 'Hit points 12 of 30').click();
  await getField(page, 'Left').fill('17');
  await clickClose(page);
  await getButton(page, 'Save character').click();
  await getButton(page, 'Combat').click();
  await expect(getButton(page, 'Hit points 17 of 30')).toBeVisible();
});

test('a field that is moved to the notes adds no skill', async ({ page }) => {
  await page.goto('./');
  await pasteAndRead(page, 'Name: Wren\nLevel 3\nProwl 45%\nCook 60%');
  await getButton(page, 'Your sheet').click();
  await getButton(page, 'Cook 60%').click();
  await getButton(page, 'Leave in notes').click();
  await getButton(page, 'Save character').click();
  await expect.poll(() => getTileNames(page)).toEqual(['Perception +0', 'Prowl 45%']);
  await expect
    .poll(async () => JSON.stringify(await readObjectStore(page, 'characters')))
    .toContain('Cook 60%');
});

test('two pasted characters are saved separately, and the pending one persists across a reload', async ({
  page,
}) => {
  await page.goto('./');
  await pasteAndRead(page, 'Name: Ann\nI.Q. 12\nProwl 45%\n\nName: Bo\nI.Q. 9\nCook 60%');
  await getButton(page, 'Bo').first().click();
  await getButton(page, 'Save character').click();
  await expect(getDialog(page)).toContainText('1 character to save');
  await expect
    .poll(async () => JSON.stringify(await readObjectStore(page, 'settings')))
    .toContain('isSaved');
  await page.reload();
  await expect.poll(() => getTileNames(page)).toEqual(['Perception +0', 'Cook 60%']);
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Add a character').click();
  await getButton(page, 'Continue').click();
  await getButton(page, 'Save character').click();
  await expect.poll(() => getTileNames(page)).toEqual(['Perception +0', 'Prowl 45%']);
});

test('a very long sheet is rendered incrementally', async ({ page }) => {
  await page.goto('./');
  const text = `Name: Wren\nProwl 45%\n${'She walked a long way.\n'.repeat(2000)}The end`;
  await chooseFile(page, { name: 'long.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await getButton(page, 'Your sheet').click();
  await getButton(page, 'Show more of the sheet').click();
  await expect(getDialog(page)).not.toContainText('The end');
  await getButton(page, 'Show more of the sheet').click();
  await expect(getDialog(page)).toContainText('The end');
});

test('a line marked as a form applies to the lines below it', async ({ page }) => {
  await page.goto('./');
  await pasteAndRead(page, 'Name: Wren\nProwl 45%\n\nWhen angry\nDodge +7\n\nCook 60%');
  await getButton(page, 'Your sheet').click();
  await getButton(page, 'When angry').click();
  await getButton(page, 'Form').click();
  await getButton(page, 'Done').click();

  await getButton(page, 'Dodge +7').click();
  await expect(getDialog(page)).toContainText('Dodge +7 (When angry)');
});
