import { expect, test } from '@playwright/test';
import { readV1Fixture } from '../support/version-1';
import { blockObjectStore, crashAndReopen, simulateFullDisk } from './fault-injection';
import {
  editField,
  expectRecordCount,
  expectSavedCharacter,
  getAlert,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  pasteAndRead,
  readObjectStore,
  uploadFile,
  WREN,
} from './page-helpers';

const expectSettingsToContain = (page, text) =>
  expect.poll(async () => JSON.stringify(await readObjectStore(page, 'settings'))).toContain(text);

test('a crash during an edit keeps what was shown as saved', async ({ page }) => {
  await launchWithCharacter(page);
  await editField(page, 'Class', 'Thief');
  await expect(getDialog(page).getByText('Saved', { exact: true })).toBeVisible();
  await blockObjectStore(page, 'characters');
  await getField(page, 'Class').fill('Knight');
  await expect(getDialog(page)).toContainText('Saving…');
  const reopenedPage = await crashAndReopen(page);
  await expect(reopenedPage.getByRole('banner')).toContainText('Level 3 Thief');
});

test('a crash during an import keeps the pasted text, and one during a restore writes nothing', async ({
  page,
}) => {
  await page.goto('./');
  await pasteAndRead(page, WREN);
  await expectSettingsToContain(page, 'pick locks');
  const secondPage = await crashAndReopen(page);
  await expect(getField(secondPage, 'Paste a character or link')).toHaveValue(WREN);

  await uploadFile(secondPage, readV1Fixture('backup.json'));
  await secondPage.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      // The characters are already written. Chained reads keep the transaction from committing.
      const keepTransactionAlive = () => (this.count().onsuccess = keepTransactionAlive);
      if (this.name === 'log') window.blockingRequest ??= keepTransactionAlive();
      return put.call(this, record);
    };
  });
  await getButton(secondPage, 'Restore').click();
  await secondPage.waitForFunction(() => !!window.blockingRequest);
  const thirdPage = await crashAndReopen(secondPage);
  for (const store of ['characters', 'tasks', 'log']) await expectRecordCount(thirdPage, store, 0);
});

test('a crash during a level-up keeps the previous level and the draft', async ({ page }) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\ncook 35');
  await openMenuItem(page, 'Level up');
  await page.getByLabel('Take a skill again').selectOption('Cook');
  await expectSettingsToContain(page, 'specialize');
  await blockObjectStore(page, 'characters');
  await getButton(page, 'Confirm').click();
  const reopenedPage = await crashAndReopen(page);
  await expect(getButton(reopenedPage, 'Cook 35%')).toBeVisible();
  await openMenuItem(reopenedPage, 'Level up');
  await getButton(reopenedPage, 'Confirm').click();
  await expect(getButton(reopenedPage, 'Cook 50%')).toBeVisible();
});

test('two tabs stay in sync, and neither overwrites the change of the other', async ({
  page,
  context,
}) => {
  await launchWithCharacter(page);
  await expectRecordCount(page, 'characters', 1);
  const otherPage = await context.newPage();
  await otherPage.goto('./');
  await page.bringToFront();
  await editField(page, 'Class', 'Thief');
  await expect(otherPage.getByRole('banner')).toContainText('Thief');

  // Makes the write of the first tab fail, so that both edits have the same base version.
  await simulateFullDisk(page, 'characters');
  await getField(page, 'I.Q.').fill('9');
  await expect(getAlert(page, 'Not saved')).toBeVisible();
  await otherPage.bringToFront();
  await editField(otherPage, 'P.S.', '20');
  await expectSavedCharacter(otherPage, { attributes: { ps: 20 } });
  await page.bringToFront();
  // In one task, because a message from the other tab also retries, and removes the button.
  await getButton(page, 'Retry').evaluate((button) => {
    window.freeSpace();
    button.click();
  });
  await expectSavedCharacter(page, { className: 'Thief', attributes: { iq: 9, ps: 20 } });
  await expect(getField(page, 'P.S.')).toHaveValue('20');
  await expect(getField(otherPage, 'I.Q.')).toHaveValue('9');
});

test('the only character can be undeleted after a reload', async ({ page }) => {
  await launchWithCharacter(page);
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Delete').click();
  await expect.poll(() => readObjectStore(page, 'characters')).toMatchObject([{ deleted: true }]);
  await page.reload();
  await openMenuItem(page, 'Characters');
  await getDialog(page).getByText('Deleted', { exact: true }).click();
  await getButton(page, 'Bring back').click();
  await expect.poll(() => readObjectStore(page, 'characters')).toMatchObject([{ deleted: false }]);
  await expect(page.getByRole('heading', { name: 'Wren', includeHidden: true })).toBeAttached();
});
