import { expect, test } from '@playwright/test';
import {
  clearSiteData,
  dispatchVisibilityChange,
  openBlankPage,
  readDatabase,
  readSecondCopyText,
} from './fault-injection';
import {
  addCharacterByPaste,
  clickClose,
  downloadBackupText,
  editField,
  expectRecordCount,
  expectSavedCharacter,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  openTileOptions,
  readObjectStore,
  rollProwl,
  toggleRuleSwitches,
  uploadFile,
  WREN,
} from './page-helpers';

const ASH = 'Ash\nlevel 1\ncook 35';
const GRUNT = 'Name: Grunt\nHit points 20\nAttacks per melee: 2';

const getRecoveryBanner = (page) => page.getByText('The browser lost Tens’s storage.');

const readCharacterNames = async (page) =>
  (await readObjectStore(page, 'characters')).map(({ data }) => data.name).sort();

/** Clearing site data during a write can hang Cache Storage, which has its own test. */
async function clearSiteDataWhenIdle(page) {
  await expect
    .poll(() => page.evaluate(() => navigator.locks.query()))
    .toEqual({ held: [], pending: [] });
  await clearSiteData(page);
}

async function readRecoverableRecords(page) {
  const { characters, foes, tasks, settings } = await readDatabase(page);
  return { characters, foes, tasks, fight: settings.find(({ id }) => id === 'fight') };
}

/** Stores two characters, a task and a fight with a wounded foe, and returns their records. */
async function populateApp(page) {
  await launchWithCharacter(page, ASH);
  await addCharacterByPaste(page, WREN);
  await toggleRuleSwitches(page, 'Count successes');
  await openTileOptions(page, 'Prowl 45%');
  await getButton(page, 'Task').click();
  await getButton(page, 'Roll 45%').click();
  while (await getDialog(page).isVisible()) await clickClose(page);
  await openMenuItem(page, 'Party');
  await getButton(page, 'Add foes').click();
  await getField(page, 'Stat block').fill(GRUNT);
  await getButton(page, 'Add').click();
  await getButton(page, 'Roll initiative').click();
  await getButton(page, 'Grunt: Hit points 20 of 20').click();
  for (const name of ['7', 'Take 7']) await getButton(page, name).click();
  await expect.poll(() => readSecondCopyText(page)).toContain('"spent":7');
  const records = await readRecoverableRecords(page);
  expect(records).toMatchObject({
    characters: [{}, {}],
    foes: [{}],
    tasks: [{}],
    fight: { data: { melee: 1 } },
  });
  return records;
}

async function expectFightAfterReload(page) {
  await page.reload();
  await getButton(page, 'Party').click();
  await expect(page.getByRole('heading', { name: 'Melee 1' })).toBeVisible();
  await expect(getButton(page, 'Grunt: Hit points 13 of 20')).toBeVisible();
  await expect(getRecoveryBanner(page)).toBeHidden();
}

test('a lost database is restored from the second copy at launch, with a banner', async ({
  page,
}) => {
  const records = await populateApp(page);
  await openBlankPage(page);
  await clearSiteData(page, 'indexeddb');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  await page.goto('./');
  await expect(getRecoveryBanner(page)).toContainText('restored from a spare copy');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wren');
  expect(await readRecoverableRecords(page)).toEqual(records);
  await expectFightAfterReload(page);
});

test('after site data is cleared, an open tab stores all its records, with a banner', async ({
  page,
}) => {
  const records = await populateApp(page);
  await clearSiteDataWhenIdle(page);
  await dispatchVisibilityChange(page);
  await expect(getRecoveryBanner(page)).toContainText('restored from this tab');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wren');
  expect(await readRecoverableRecords(page)).toEqual(records);
  await expect.poll(() => readSecondCopyText(page)).toContain('"Ash"');
  await expectFightAfterReload(page);
});

test('the first edit after site data is cleared also stores the other characters', async ({
  page,
}) => {
  await launchWithCharacter(page, ASH);
  await addCharacterByPaste(page, WREN);
  await expectRecordCount(page, 'characters', 2);
  await clearSiteDataWhenIdle(page);
  await editField(page, 'Class', 'Thief');
  await clickClose(page);
  await expect(getRecoveryBanner(page)).toContainText('restored from this tab');
  await expect.poll(() => readCharacterNames(page)).toEqual(['Ash', 'Wren']);
  await expect.poll(() => readSecondCopyText(page)).toContain('Thief');
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Level 3 Thief');
});

test('a restore after site data is cleared stores the backup', async ({ page, browser }) => {
  const sourcePage = await (await browser.newContext()).newPage();
  await launchWithCharacter(sourcePage);
  await rollProwl(sourcePage);
  await openMenuItem(sourcePage, 'Backup');
  const backup = await downloadBackupText(sourcePage);
  await sourcePage.context().close();

  await page.bringToFront();
  await launchWithCharacter(page, ASH);
  await expectRecordCount(page, 'characters', 1);
  await clearSiteDataWhenIdle(page);
  await openMenuItem(page, 'Backup');
  await uploadFile(page, backup);
  await getButton(page, 'Restore').click();
  await expect(page.getByText('Restored.', { exact: true })).toBeVisible();
  await expect(getRecoveryBanner(page)).toContainText('restored from this tab');
  expect(await readCharacterNames(page)).toEqual(['Ash', 'Wren']);
  await expectRecordCount(page, 'log', 1);
});

test('a write to the second copy that never settles does not block recovery', async ({ page }) => {
  await launchWithCharacter(page);
  await expect.poll(() => readSecondCopyText(page)).toContain('"Wren"');
  await page.evaluate(() => {
    const { put } = Cache.prototype;
    Cache.prototype.put = () => {
      Cache.prototype.put = put;
      window.isPutPending = true;
      return new Promise(() => {});
    };
  });
  await editField(page, 'Class', 'Thief');
  await clickClose(page);
  await page.waitForFunction(() => window.isPutPending);
  await clearSiteData(page);
  await dispatchVisibilityChange(page);
  await expect(getRecoveryBanner(page)).toContainText('restored from this tab', {
    timeout: 10_000,
  });
  await expectSavedCharacter(page, { name: 'Wren', className: 'Thief' });
});
