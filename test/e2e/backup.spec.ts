import { expect, test } from '@playwright/test';
import { readV1Fixture } from '../support/version-1';
import { simulateFullDisk } from './fault-injection';
import {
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
  pasteAndRead,
  readObjectStore,
  rollProwl,
  uploadFile,
  WREN,
} from './page-helpers';

test('a backup restores characters and the log in a clean profile', async ({ page, browser }) => {
  await launchWithCharacter(page);
  await rollProwl(page);
  await editField(page, 'Class', 'Thief');
  await clickClose(page);
  await getButton(page, 'Some changes are not backed up yet').click();
  const backup = await downloadBackupText(page);
  await expect(getButton(page, 'Some changes are not backed up yet')).toBeHidden();

  const cleanPage = await (await browser.newContext()).newPage();
  await cleanPage.goto('./');
  await uploadFile(cleanPage, backup);
  await expect(getDialog(cleanPage)).toContainText('will be added');
  await expectRecordCount(cleanPage, 'characters', 0);
  await getButton(cleanPage, 'Restore').click();
  await expect(getButton(cleanPage, 'Prowl 45%')).toBeVisible();
  expect(await readObjectStore(cleanPage, 'log')).toEqual(await readObjectStore(page, 'log'));
  // `savedAt` is the time of the last write on each device.
  const [character] = await readObjectStore(page, 'characters');
  expect(await readObjectStore(cleanPage, 'characters')).toEqual([
    { ...character, savedAt: expect.any(Number) },
  ]);
});

test('a restore keeps a newer local character unless the backup version is selected', async ({
  page,
}) => {
  await launchWithCharacter(page);
  await openMenuItem(page, 'Backup');
  const backup = await downloadBackupText(page);
  await editField(page, 'Class', 'Thief');
  await clickClose(page);

  await openMenuItem(page, 'Backup');
  await uploadFile(page, backup);
  await expect(getDialog(page)).toContainText('The backup’s copy is older than yours.');
  await getButton(page, 'Restore').click();
  await expect(page.getByText('Restored.')).toBeVisible();
  await expectSavedCharacter(page, { className: 'Thief' });

  await openMenuItem(page, 'Backup');
  await uploadFile(page, backup);
  await getDialog(page).getByText('Use the backup’s').click();
  await getButton(page, 'Restore').click();
  await expect(page.getByRole('banner')).not.toContainText('Thief');
  const replacedRecords = (await readObjectStore(page, 'characters')).filter(
    ({ deleted }) => deleted,
  );
  expect(replacedRecords).toMatchObject([{ data: { className: 'Thief' } }]);
});

test('a restore that fails midway is rolled back', async ({ page }) => {
  await page.goto('./');
  await uploadFile(page, readV1Fixture('backup.json'));
  // The log is written after the characters.
  await simulateFullDisk(page, 'log');
  await getButton(page, 'Restore').click();
  await expect(getAlert(page, 'nothing was restored')).toBeVisible();
  for (const store of ['characters', 'tasks', 'log']) await expectRecordCount(page, store, 0);
  await page.evaluate('freeSpace(), 0');
  await getButton(page, 'Restore').click();
  await expect(page.getByText('Restored.')).toBeVisible();
});

test.describe('in an iOS tab', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Safari/604.1' });

  test('prompts to install, and reports that persistent storage was denied', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        window.wasPersistRequested = true;
        return false;
      };
    });
    await page.goto('./');
    await expect(page.getByText('Install Tens first')).toBeVisible();
    await pasteAndRead(page, WREN);
    await getButton(page, 'Save character').click();
    await page.waitForFunction(() => window.wasPersistRequested);
    await getButton(page, 'Install').click();
    await expect(getDialog(page)).toContainText('first take your characters along');
    await getButton(page, 'Make a backup').click();
    await expect(getDialog(page)).toContainText('has not agreed to keep');
  });
});

test('no reminder follows a restore onto an empty phone', async ({ page, browser }) => {
  await launchWithCharacter(page);
  await openMenuItem(page, 'Level up');
  await getButton(page, 'Confirm').click();
  await openMenuItem(page, 'Backup');
  const downloadPromise = page.waitForEvent('download');
  await getButton(page, 'Download backup').click();
  const emptyPage = await (await browser.newContext()).newPage();
  await emptyPage.goto('./');
  await emptyPage.locator('input[type=file]').setInputFiles(await (await downloadPromise).path());
  await getButton(emptyPage, 'Restore').click();
  await expect(getDialog(emptyPage)).toBeHidden();
  await openMenuItem(emptyPage, 'Backup');
  await expect(getDialog(emptyPage)).toContainText('One file holds');
  await expect(emptyPage.getByText('not backed up')).toHaveCount(0);
});
