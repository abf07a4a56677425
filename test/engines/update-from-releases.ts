import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { getExpectedRecords } from '../e2e/version-1-records.ts';
import { serve } from '../support/serve.ts';
import { DIST } from '../support/serve-dist.ts';
import { createDatabase } from '../support/version-1-database.ts';
import {
  listFoeRecords,
  upgradeCharacter,
  upgradeRecords,
  upgradeTask,
} from '../support/version-3.ts';
import { retryUntilSuccess } from './browsers.ts';
import {
  clickButtons,
  clickElement,
  getStoredRecords,
  reloadPage,
  waitForButton,
  waitForOfflineReady,
  waitForText,
} from './page-actions.ts';

const readFixture = (version, name) =>
  readFileSync(new URL(`../fixtures/v${version}/${name}`, import.meta.url));

/** Maps a version to the records that each store must hold once its `database` is migrated. */
const EXPECTED_STORE_GETTERS = {
  // Unreadable records and the log are unchanged.
  1: ({ log }) => ({
    characters: getExpectedRecords('characters'),
    tasks: getExpectedRecords('tasks'),
    log,
  }),
  2: ({ characters, tasks, settings, log }) => ({
    characters: upgradeRecords(characters, upgradeCharacter),
    foes: listFoeRecords(settings),
    tasks: upgradeRecords(tasks, upgradeTask),
    log,
  }),
};

const expectStoredRecords = (browser, storeName, records) =>
  retryUntilSuccess(async () => {
    const recordsById = new Map(
      (await getStoredRecords(browser, storeName)).map((record) => [record.id, record]),
    );
    // The JSON round trip drops the fields of `records` that are undefined.
    for (const record of JSON.parse(JSON.stringify(records)))
      assert.partialDeepStrictEqual(recordsById.get(record.id), record);
  });

/** Updates the released `version`, with its fixture database, to the build in `DIST`. */
export async function testUpdateFromRelease(testContext, launchBrowser, version) {
  const database = JSON.parse(readFixture(version, 'database.json'));
  const siteDirectory = mkdtempSync(join(tmpdir(), 'tens-site-'));
  testContext.after(() => rmSync(siteDirectory, { recursive: true }));
  for (const [name, bytes] of Object.entries(unzipSync(readFixture(version, 'app.zip'))))
    writeFileSync(join(siteDirectory, name), bytes);
  // A same-origin page without the app, which would otherwise create the database first.
  writeFileSync(join(siteDirectory, 'blank.html'), '<!doctype html>');
  const server = await serve(siteDirectory, { subPath: '/table/' });
  testContext.after(server.close);

  const browser = await launchBrowser(testContext);
  await browser.navigate(`${server.url}blank.html`);
  await browser.executeScript(
    `return (${createDatabase})(${JSON.stringify(database)}, ${version})`,
  );
  await browser.navigate(server.url);
  await waitForText(browser, /Zoë/);
  if (version === 1) {
    await waitForText(browser, /Ready offline/);
    // The notice for the fixture's corrupt record would hide the update notice.
    await clickButtons(browser, 'Hide for now');
  } else await waitForOfflineReady(browser);

  for (const name of readdirSync(siteDirectory)) rmSync(join(siteDirectory, name));
  cpSync(DIST, siteDirectory, { recursive: true });
  await browser.executeScript('navigator.serviceWorker.ready.then((worker) => worker.update())');
  await clickButtons(browser, 'Update Tens');
  const [entryScript] = /index-[\w-]+\.js/.exec(readFileSync(join(DIST, 'index.html'), 'utf8'));
  await retryUntilSuccess(() => browser.findElement(`//script[contains(@src, "${entryScript}")]`));
  await waitForOfflineReady(browser);

  await server.close();
  await reloadPage(browser);
  await waitForText(browser, /Zoë “Sparrow” 雀 🎲/);
  if (version === 2) {
    // The fixture has a fight in progress, so the launch selects the Party tab.
    await waitForText(browser, /Melee 2/i);
    await waitForButton(browser, 'Bandit 2: Hit points 8 of 18');
    await clickButtons(browser, 'Skills');
  }
  await clickElement(browser, '//button[starts-with(@aria-label, "Language: Elven")]');
  await waitForText(browser, /Language: Elven.*: rolled \d+/);
  // A desktop window shows the log beside the rolls. Both logs end with a contest.
  await waitForText(browser, version === 1 ? /44\s+v 12/ : /100\s+v 100/);

  for (const [storeName, records] of Object.entries(EXPECTED_STORE_GETTERS[version](database)))
    await expectStoredRecords(browser, storeName, records);
}
