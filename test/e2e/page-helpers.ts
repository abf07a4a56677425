import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

// User actions and locators, by accessible name.

export const WREN = `Wren
level 3
iq 14 pp 17 ps 9
prowl 45, pick locks 55, climbing 60/50, first aid 55
wp knife`;

export const getButton = (scope, name) => scope.getByRole('button', { name, exact: true });
export const getField = (scope, name) => scope.getByRole('textbox', { name, exact: true });
export const getDialog = (page) => page.getByRole('dialog');
export const getResultStatus = (page) => page.getByRole('status', { name: 'Roll result' });
export const getBreakdownButton = (page) => page.getByTitle('Breakdown');
export const clickClose = (page) => getButton(page, 'Close').click();

export async function pasteAndRead(page, text) {
  await getField(page, 'Paste a character or link').fill(text);
  await getButton(page, 'Read').click();
}

export async function launchWithCharacter(page, sheet = WREN, url = './') {
  await page.goto(url);
  await pasteAndRead(page, sheet);
  await getButton(page, 'Save character').click();
  await expect(getResultStatus(page)).toBeAttached();
}

export async function addCharacterByPaste(page, sheet) {
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Add a character').click();
  await pasteAndRead(page, sheet);
  await getButton(page, 'Save character').click();
}

export async function openMenuItem(page, name) {
  await getButton(page, 'Menu').click();
  await getButton(getDialog(page), name).click();
}

/** Checks the status in the menu, because the header shows it only temporarily. */
export async function expectOfflineStatus(page, { ready = true } = {}) {
  await getButton(page, 'Menu').click();
  await expect(getDialog(page)).toContainText(
    ready ? 'Ready offline' : 'Not saved for offline use',
  );
  await clickClose(page);
}

export async function fillSearch(page, text) {
  const searchBox = page.getByRole('searchbox', { name: 'Search', exact: true });
  if (!(await searchBox.count())) await getButton(page, 'Search').click();
  await searchBox.fill(text);
}

export async function openTileOptions(page, name) {
  await getButton(page, 'Options').click();
  await getButton(page, name).click();
}

/** Rolls with `die` entered manually, so that the result is deterministic. */
export async function rollWithDie(page, name, die) {
  await openTileOptions(page, name);
  await getField(page, 'My own die').fill(`${die}`);
  await getButton(page, 'Use my die').click();
}

export async function readShareLink(page) {
  await openMenuItem(page, 'Share');
  const link = await getField(page, 'Link').inputValue();
  await clickClose(page);
  return link;
}

export const getTileNames = (page) =>
  page
    .locator('.tile')
    .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('aria-label')));

/** Reads all records of `store` directly from IndexedDB. */
export const readObjectStore = (page, store) =>
  page.evaluate(
    (store) =>
      new Promise((resolve) => {
        const openRequest = indexedDB.open('tens-roller');
        openRequest.onsuccess = () => {
          const getAllRequest = openRequest.result.transaction(store).objectStore(store).getAll();
          getAllRequest.onsuccess = () => resolve(getAllRequest.result);
          openRequest.result.close();
        };
      }),
    store,
  );

export const expectRecordCount = (page, store, count) =>
  expect.poll(async () => (await readObjectStore(page, store)).length).toBe(count);

export async function selectRulesPreset(page, name) {
  await openMenuItem(page, 'Rules');
  await getButton(page, name).click();
  await clickClose(page);
}

export async function toggleRuleSwitches(page, ...names) {
  await openMenuItem(page, 'Rules');
  for (const name of names) await page.getByRole('switch', { name, exact: true }).click();
  await clickClose(page);
}

/** Imports `character` from a pasted backup, and opens the Combat tab. */
export async function launchInCombatTab(page, character) {
  const characters = [{ id: character.id, savedAt: 1, deleted: false, data: character }];
  const emptyStores = { tasks: [], settings: [], log: [], unreadable: [] };
  await page.goto('./');
  await pasteAndRead(
    page,
    JSON.stringify({ format: 'tens-backup', version: 2, savedAt: 1, characters, ...emptyStores }),
  );
  await getButton(page, 'Save character').click();
  await getButton(page, 'Combat').click();
}

export const getAlert = (page, text) => page.getByRole('alert').filter({ hasText: text });

export async function rollProwl(page) {
  await getButton(page, 'Prowl 45%').click();
  await expect(getResultStatus(page)).toContainText('needed 45 or less');
}

/** Fills the field `name` in the editor, and leaves the editor open. */
export async function editField(page, name, value) {
  await openMenuItem(page, 'Edit');
  await getField(page, name).fill(value);
}

export const expectSavedCharacter = (page, expected) =>
  expect
    .poll(async () => (await readObjectStore(page, 'characters')).map(({ data }) => data))
    .toMatchObject([expected]);

/** Requires the Backup dialog to be open, and closes it. */
export async function downloadBackupText(page) {
  const downloadPromise = page.waitForEvent('download');
  await getButton(page, 'Download backup').click();
  const text = readFileSync(await (await downloadPromise).path(), 'utf8');
  await clickClose(page);
  return text;
}

export const uploadFile = (page, text, name = 'backup.json') =>
  page
    .locator('input[type=file]')
    .last()
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export async function chooseFile(page, file) {
  const fileChooserPromise = page.waitForEvent('filechooser');
  await getButton(page, 'Open file').click();
  await (await fileChooserPromise).setFiles(file);
}
