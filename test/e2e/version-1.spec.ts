import { expect, test } from '@playwright/test';
import { readV1Fixture, ZOE } from '../support/version-1';
import { createDatabase } from '../support/version-1-database.ts';
import { openBlankPage } from './fault-injection';
import {
  getButton,
  getDialog,
  getResultStatus,
  openMenuItem,
  readObjectStore,
} from './page-helpers';
import { getExpectedRecords } from './version-1-records.ts';

const DATABASE = JSON.parse(readV1Fixture('database.json'));

test('a version 1 database is migrated without data loss', async ({ page }) => {
  // Seeds the database from a blank same-origin page, because the app would create it first.
  await openBlankPage(page);
  await page.evaluate(createDatabase, DATABASE);

  await page.goto('./');
  await expect(page.getByText(ZOE.name)).toBeVisible();
  await page
    .getByRole('button', { name: /^Language: Elven/ })
    .first()
    .click();
  await expect(getResultStatus(page)).toContainText('Language: Elven');

  await getButton(page, 'Log').click();
  for (const label of ['Fire ball', 'Hit points', 'Charm/impress'])
    await expect(page.getByRole('main')).toContainText(label);
  await openMenuItem(page, 'Characters');
  await expect(getDialog(page)).toContainText('Wren');

  // Valid records are stored in the current format, and unreadable ones are unchanged.
  for (const store of ['characters', 'tasks'])
    await expect.poll(() => readObjectStore(page, store)).toMatchObject(getExpectedRecords(store));
  expect(await readObjectStore(page, 'log')).toEqual(expect.arrayContaining(DATABASE.log));
});
