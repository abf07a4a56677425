import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  fillSearch,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  getTileNames,
  launchWithCharacter,
  openMenuItem,
  pasteAndRead,
  readObjectStore,
  WREN,
} from './page-helpers';

const FIGHTER = `${WREN}
Strike +2, Parry +4, Save vs Magic +1
Weapons: Pistol (2D6)`;

test('one search finds skills, moves, saves and weapons, and they roll', async ({ page }) => {
  await launchWithCharacter(page, FIGHTER);
  await fillSearch(page, 'r');
  // Standard saves match even if the sheet does not list them.
  await expect(page.locator('main h2')).toHaveText(['Skills', 'Moves', 'Saves', 'Weapons']);
  await fillSearch(page, 'save vs mag');
  await expect.poll(() => getTileNames(page)).toEqual(['Magic +1']);
  await fillSearch(page, 'parry');
  await getButton(page, 'Parry +4').tap();
  await expect(getResultStatus(page)).toContainText('Parry: rolled');
  await fillSearch(page, 'zzz');
  await expect(page.getByText('No roll matches “zzz”.')).toBeVisible();
});

test('the sample has its rules enabled and no reminders, and search lists its pins first', async ({
  page,
}) => {
  await page.goto('./');
  await getButton(page, 'Try a sample').click();
  await expect(page.getByText('Switch them under Menu, Rules.')).toBeVisible();
  await expect(page.locator('.reminders')).toBeEmpty();
  await fillSearch(page, 'o');
  await expect(page.getByRole('heading', { name: 'Not on the sheet' })).toBeVisible();
  expect((await getTileNames(page)).slice(0, 3).join()).toMatch(
    /^Perception .*,Prowl .*,Camouflage/,
  );
});

test('the Sheet shows the character, stores notes as plain text and rejects notes over the limit', async ({
  page,
}) => {
  const notes = '<b>Owes</b> 300\nto a fence';
  await launchWithCharacter(page);
  await getButton(page, 'Sheet').click();
  await expect(getDialog(page)).toContainText(/Level 3.*I\.Q\.14.*By the book.*W\.P\. Knife/);
  await getField(page, 'Notes').fill(notes);
  await getField(page, 'Notes').fill('x'.repeat(100_001));
  await expect(page.getByRole('alert')).toContainText('at most 100,000 characters');
  await expect(getField(page, 'Notes')).toHaveValue(notes);
  await expect
    .poll(async () => (await readObjectStore(page, 'characters'))[0].data.notes)
    .toBe(notes);
});

test('the Sheet switches to another character in two taps', async ({ page }) => {
  await launchWithCharacter(page);
  await getButton(page, 'Sheet').click();
  await getButton(page, 'Characters').click();
  await getButton(page, 'Add a character').click();
  await pasteAndRead(page, 'Moss\nlevel 2\nswimming 60');
  await getButton(page, 'Save character').click();
  await getButton(page, 'Sheet').click();
  await getButton(page, 'Wren Level 3').click();
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
});

test('a small phone shows the paste box and Read without a scroll', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./');
  await expect(getField(page, 'Paste a character or link')).toBeInViewport({ ratio: 1 });
  await expect(getButton(page, 'Read')).toBeInViewport({ ratio: 1 });
});

test('typed dice roll by Enter or a tap, are logged, and Again repeats them', async ({ page }) => {
  await launchWithCharacter(page);
  await fillSearch(page, '2d6+4');
  await expect.poll(() => getTileNames(page)).toEqual(['Roll 2D6+4']);
  await page.keyboard.press('Enter');
  await expect(getResultStatus(page)).toContainText('2D6+4');
  await fillSearch(page, 'd%');
  await getButton(page, 'Roll 1D100').tap();
  await expect(getResultStatus(page)).toContainText('1D100');
  await fillSearch(page, '1001d6');
  await expect(page.getByRole('alert')).toHaveText('A formula has at most 1,000 dice.');
  await page.keyboard.press('Enter');
  await fillSearch(page, '20');
  await expect(page.getByText('No roll matches “20”.')).toBeVisible();
  await page.keyboard.press('Enter');
  await getButton(page, 'End search').click();
  await getButton(page, 'Again').click();
  await expect
    .poll(async () => (await readObjectStore(page, 'log')).map(({ data }) => data.roll.spec.label))
    .toEqual(['2D6+4', '1D100', '1D100']);
});

for (const screen of ['Sheet', 'Edit'])
  test(`the notes box of ${screen} fits its text without field-sizing`, async ({ page }) => {
    await launchWithCharacter(page);
    await (screen === 'Sheet' ? getButton(page, screen).click() : openMenuItem(page, screen));
    const notesField = getField(page, 'Notes');
    await notesField.evaluate(({ style }) => style.setProperty('field-sizing', 'fixed'));
    const getHeight = () => notesField.evaluate(({ clientHeight }) => clientHeight);
    const emptyHeight = await getHeight();
    await notesField.fill(`${'rope and a lantern, '.repeat(8)}${'\ncoin'.repeat(6)}\n`);
    await expect.poll(getHeight).toBeGreaterThan(emptyHeight * 2);
    expect(await notesField.evaluate(({ scrollHeight }) => scrollHeight)).toBe(await getHeight());
    await notesField.fill('rope');
    await expect.poll(getHeight).toBe(emptyHeight);
  });

test('Search finds a skill that still needs its total', async ({ page }) => {
  await launchWithCharacter(page, readFileSync('test/fixtures/sheets/party/thief.txt', 'utf8'));
  await fillSearch(page, 'swim');
  await getButton(page, 'Swimming ?').click();
  await expect(page.getByRole('dialog', { name: 'Swimming has no total' })).toBeVisible();
});
