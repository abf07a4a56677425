import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  blockObjectStore,
  putRecords,
  readSecondCopyText,
  simulateFullDisk,
} from './fault-injection';
import {
  addCharacterByPaste,
  clickClose,
  downloadBackupText,
  editField,
  expectRecordCount,
  expectSavedCharacter,
  getAlert,
  getButton,
  getDialog,
  launchWithCharacter,
  openMenuItem,
  readObjectStore,
  rollProwl,
  uploadFile,
  WREN,
} from './page-helpers';

test('reopens a closed connection and saves the edit', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection ??= this;
      return transaction.apply(this, args);
    };
  });
  await launchWithCharacter(page);
  await expectRecordCount(page, 'characters', 1);
  // As in WebKit, no close event fires.
  await page.evaluate(() => window.connection.close());
  await editField(page, 'Class', 'Thief');
  await expectSavedCharacter(page, { className: 'Thief' });
  await expect(getDialog(page).getByText('Saved', { exact: true })).toBeVisible();
});

test('while storage hangs, rolls still work and the edit stays pending', async ({ page }) => {
  test.slow();
  await launchWithCharacter(page);
  await expectRecordCount(page, 'characters', 1);
  await blockObjectStore(page, 'characters');
  await editField(page, 'Class', 'Thief');
  await clickClose(page);
  await rollProwl(page);
  await expect(getAlert(page, 'Not saved')).toBeVisible({ timeout: 15_000 });
  // Retry comes first: once the store is unblocked, a queued commit may succeed and remove the button.
  await getButton(page, 'Retry').click();
  await page.evaluate('unblockStore()');
  await expect(getAlert(page, 'Not saved')).toBeHidden();
  await expectSavedCharacter(page, { className: 'Thief' });
});

test('on a full disk, an edit can be exported, and is saved once space is freed', async ({
  page,
}) => {
  await launchWithCharacter(page);
  await expectRecordCount(page, 'characters', 1);
  await simulateFullDisk(page, 'characters');
  await editField(page, 'Class', 'Thief');
  await expect(getAlert(page, 'Not saved')).toBeVisible();
  await getButton(page, 'Export').click();
  expect(await downloadBackupText(page)).toContain('Thief');
  await page.evaluate('freeSpace(), 0');
  await getButton(page, 'Retry').click();
  await expectSavedCharacter(page, { className: 'Thief' });
});

test('without IndexedDB, the app shows a warning and can still roll and export', async ({
  page,
}) => {
  await page.addInitScript(() => delete window.indexedDB);
  await page.goto('./');
  await expect(getAlert(page, 'Storage could not be read')).toBeVisible();
  await launchWithCharacter(page);
  await rollProwl(page);
  await getButton(page, 'Export').click();
  const backup = JSON.parse(await downloadBackupText(page));
  expect(backup).toMatchObject({
    characters: [{ data: { name: 'Wren' } }],
    log: [{ rollerName: 'Wren' }],
  });
});

test('corrupt and newer-version records are reported, preserved and included in backups', async ({
  page,
}) => {
  await launchWithCharacter(page);
  await expectRecordCount(page, 'characters', 1);
  const [wren] = await readObjectStore(page, 'characters');
  const createVariant = (id, overrides) => ({
    ...wren,
    id,
    data: { ...wren.data, id },
    ...overrides,
  });
  const invalidRecords = [
    createVariant('!1', { data: 'rubbish' }),
    createVariant('!2', { version: wren.version + 1 }),
    createVariant('!3', { savedAt: 'never' }),
    createVariant('!4', { deleted: null }),
    createVariant('!5', { data: wren.data }),
  ];
  await putRecords(page, 'characters', invalidRecords);
  await page.reload();
  await expect(getAlert(page, 'is damaged')).toBeVisible();
  await getButton(page, 'Hide for now').click();
  await expect(getAlert(page, 'newer version')).toBeVisible();
  await rollProwl(page);
  await openMenuItem(page, 'Backup');
  const backup = await downloadBackupText(page);
  expect(JSON.parse(backup).unreadable.map(({ record }) => record)).toEqual(invalidRecords);
  await openMenuItem(page, 'Backup');
  await uploadFile(page, backup);
  await getButton(page, 'Restore').click();
  await expect(page.getByText('Restored.')).toBeVisible();
  expect(await readObjectStore(page, 'characters')).toEqual([...invalidRecords, wren]);
});

test('a damaged record is named, and can be exported and removed', async ({ page }) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\ncook 35');
  await addCharacterByPaste(page, WREN);
  await expectRecordCount(page, 'characters', 2);
  const records = await readObjectStore(page, 'characters');
  const [ash, wren] = records.toSorted((a, b) => a.data.name.localeCompare(b.data.name));
  const damagedRecord = { ...ash, data: { ...ash.data, level: 'one' } };
  await expect.poll(() => readSecondCopyText(page)).toContain(ash.id);
  await putRecords(page, 'characters', [damagedRecord]);
  await page.reload();
  await expect(getAlert(page, 'The character “Ash” is damaged, in its “level”.')).toBeVisible();

  await getButton(page, 'Details').click();
  const downloadPromise = page.waitForEvent('download');
  await getButton(page, 'Export it').click();
  const exported = JSON.parse(readFileSync(await (await downloadPromise).path(), 'utf8'));
  expect(exported.unreadable).toEqual([{ store: 'characters', record: damagedRecord }]);
  expect(await readObjectStore(page, 'characters')).toContainEqual(damagedRecord);

  await getButton(page, 'Remove for good').click();
  await expect.poll(() => readObjectStore(page, 'characters')).toEqual([wren]);
  await expect(getAlert(page, 'is damaged')).toBeHidden();
  await expect.poll(() => readSecondCopyText(page)).not.toContain(ash.id);
  await page.reload();
  await rollProwl(page);
  await expectRecordCount(page, 'log', 1);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('one record that cannot be fetched does not hide the others', async ({ page }) => {
  await launchWithCharacter(page);
  for (const name of ['Ash', 'Bo']) await addCharacterByPaste(page, `${name}\nlevel 1\ncook 35`);
  await expectRecordCount(page, 'characters', 3);
  const [firstRecord] = await readObjectStore(page, 'characters');
  await page.addInitScript((unreadableId) => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (id) {
      if (id === unreadableId) throw new DOMException('Its file is gone', 'NotReadableError');
      return get.call(this, id);
    };
  }, firstRecord.id);
  await page.reload();
  await expect(getAlert(page, 'Storage could not be read')).toBeVisible();
  await openMenuItem(page, 'Backup');
  expect(JSON.parse(await downloadBackupText(page)).characters).toHaveLength(2);
});
