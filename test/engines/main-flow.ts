import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { serve } from '../support/serve.ts';
import { DIST } from '../support/serve-dist.ts';
import { launchFirefox, launchWebKit, retryUntilSuccess } from './browsers.ts';
import {
  chooseFile,
  clickButtons,
  clickElement,
  getStoredRecords,
  reloadPage,
  typeText,
  waitForButton,
  waitForOfflineReady,
  waitForText,
} from './page-actions.ts';
import { testUpdateFromRelease } from './update-from-releases.ts';

const CHARACTER_SHEET = 'Name: Wren, level 3, attacks per melee 2, prowl 45, pick locks 55';
const FOE_STAT_BLOCK = 'Name: Grunt\nHit points 20\nAttacks per melee: 2\nStrike +2\nKnife 1D6';
const DEFENDER_SHEET = 'Name: Pell\nHit points 60\nAttacks per melee: 4\nParry +2';
// Only a natural 20 parries this strike.
const ATTACKER_STAT_BLOCK = 'Name: Orc\nAttacks per melee: 4\nStrike +30\nBattle axe 3D6';
const PDF_PATH = fileURLToPath(
  new URL('../fixtures/sheets/libreoffice-writer.pdf', import.meta.url),
);

/** Serves the build in `DIST`, and opens it in a browser with an empty profile. */
async function launchApp(testContext, launchBrowser) {
  const server = await serve(DIST, { subPath: '/table/' });
  testContext.after(server.close);
  const browser = await launchBrowser(testContext);
  testContext.diagnostic(`Browser version: ${browser.version}`);
  await browser.navigate(server.url);
  return { browser, server };
}

async function importCharacter(browser, sheet) {
  await typeText(browser, '//textarea', sheet);
  await clickButtons(browser, 'Read', 'Save character');
}

async function startFight(browser, statBlock) {
  await clickButtons(browser, 'Menu', 'Party', 'Everyone', 'Done', 'Add foes');
  await typeText(browser, '//dialog//textarea', statBlock);
  await clickButtons(browser, 'Add', 'Roll initiative');
  await waitForText(browser, /Melee 1/i);
}

async function rollProwl(browser) {
  await clickButtons(browser, 'Prowl 45%');
  await waitForText(browser, /Prowl: rolled \d+, needed 45 or less/);
}

async function getShareLink(browser) {
  await clickButtons(browser, 'Menu', 'Share');
  // The link is generated asynchronously, and appears in the dialog's first textarea.
  const link = await retryUntilSuccess(async () => {
    const text = await browser.executeScript(
      'return document.querySelector("dialog textarea").value',
    );
    assert.match(text, /^http/);
    return text;
  });
  await clickButtons(browser, 'Close');
  return link;
}

async function runFight(browser) {
  await startFight(browser, FOE_STAT_BLOCK);
  // Two fighters have two actions each.
  await clickButtons(browser, 'Next turn', 'Next turn', 'Next turn', 'Next turn');
  await waitForText(browser, /Melee 2/i);
  await clickButtons(browser, 'Grunt: Hit points 20 of 20', '2', '5', 'Take 25');
  await waitForButton(browser, 'Grunt, down');

  await retryUntilSuccess(async () => {
    const [{ data }] = await getStoredRecords(browser, 'foes');
    assert.ok(data.counters.some(({ spent }) => spent === 25));
  });
  await reloadPage(browser);
  await clickButtons(browser, 'Party');
  await waitForText(browser, /Melee 2/i);
  await waitForButton(browser, 'Grunt, down');
  await clickButtons(browser, 'End fight');
  await waitForButton(browser, 'Undo: ending the fight');
  await clickButtons(browser, 'Undo: ending the fight');
  await waitForButton(browser, 'Grunt, down');
  await waitForButton(browser, 'Redo: ending the fight');
}

async function testMainFlow(testContext, launchBrowser) {
  const { browser, server } = await launchApp(testContext, launchBrowser);
  await importCharacter(browser, CHARACTER_SHEET);
  await rollProwl(browser);
  await waitForOfflineReady(browser);
  const link = await getShareLink(browser);

  const recipientBrowser = await launchBrowser(testContext);
  await recipientBrowser.navigate(link);
  await waitForText(recipientBrowser, /From a link/);
  await rollProwl(recipientBrowser);

  await server.close();
  await reloadPage(browser);
  await rollProwl(browser);
  assert.equal(await getShareLink(browser), link);
  await runFight(browser);
}

/** Attacks Pell, who parries. Returns the stored exchange. */
async function attackAndParry(browser) {
  await clickElement(browser, '//button[contains(@aria-label, "Battle axe")]');
  await clickButtons(browser, 'Target Pell', 'Parry +2');
  await waitForButton(browser, 'Undo: parry');
  return retryUntilSuccess(async () => {
    const settings = await getStoredRecords(browser, 'settings');
    const { exchange } = settings.find(({ id }) => id === 'exchange').data;
    assert.equal(exchange.defence.kind, 'parry');
    return exchange;
  });
}

async function testExchange(testContext, launchBrowser) {
  const { browser } = await launchApp(testContext, launchBrowser);
  await importCharacter(browser, DEFENDER_SHEET);
  await startFight(browser, ATTACKER_STAT_BLOCK);
  let exchange = await attackAndParry(browser);
  while (exchange.defence.roll.isNatural20) {
    await clickButtons(browser, 'Undo: parry', 'Undo: target', 'Undo: attack');
    await retryUntilSuccess(async () => {
      const settings = await getStoredRecords(browser, 'settings');
      assert.ok(!settings.some(({ id }) => id === 'exchange'));
    });
    exchange = await attackAndParry(browser);
  }

  const { amount } = exchange.damage;
  await clickButtons(browser, `Take ${amount}`);
  await waitForButton(browser, `Pell: Hit points ${60 - amount} of 60`);
  await retryUntilSuccess(async () => {
    const [{ data }] = await getStoredRecords(browser, 'characters');
    assert.equal(data.counters.find(({ kind }) => kind === 'hitPoints').spent, amount);
  });
  await reloadPage(browser);
  await clickButtons(browser, 'Party', 'Undo: hit');
  await waitForButton(browser, 'Pell: Hit points 60 of 60');
}

async function testPdfImport(testContext, launchBrowser) {
  const { browser, server } = await launchApp(testContext, launchBrowser);
  await waitForText(browser, /Ready offline/);
  await chooseFile(browser, PDF_PATH);
  await waitForButton(browser, 'Mechanical Engineer 64%');

  // The PDF library is cached at its first use.
  await server.close();
  await reloadPage(browser);
  await chooseFile(browser, PDF_PATH);
  await clickButtons(browser, 'Save character');
  await retryUntilSuccess(async () => {
    const [{ data }] = await getStoredRecords(browser, 'characters');
    assert.partialDeepStrictEqual(data, {
      name: 'Zoë Halloran',
      level: 4,
      attributes: { iq: 18, spd: 10 },
    });
  });
}

async function testLogTitleWidth(testContext, launchBrowser) {
  const { browser } = await launchApp(testContext, launchBrowser);
  await importCharacter(browser, 'Name: Wren, level 3, wilderness survival 45');
  await clickButtons(browser, 'Wilderness Survival 45%');
  // A desktop window shows the log beside the rolls.
  await waitForText(browser, /Copy as text\s+\d+\s+Wilderness/);
  await retryUntilSuccess(async () => {
    const widths = await browser.executeScript(
      'return [...document.querySelectorAll(".words > span > :first-child")].map((title) => title.clientWidth)',
    );
    assert.equal(widths.length, 2);
    assert.equal(widths[0], widths[1]);
  });
}

for (const [engineName, launchBrowser] of Object.entries({
  Firefox: launchFirefox,
  WebKit: launchWebKit,
})) {
  const options = { timeout: 180_000 };
  test(
    `${engineName}: imports, rolls, shares a link, then reloads and runs a fight offline`,
    options,
    (testContext) => testMainFlow(testContext, launchBrowser),
  );
  test(
    `${engineName}: runs an exchange, and undoes its hit after a reload`,
    options,
    (testContext) => testExchange(testContext, launchBrowser),
  );
  test(`${engineName}: imports a PDF sheet, online and then offline`, options, (testContext) =>
    testPdfImport(testContext, launchBrowser),
  );
  test(`${engineName}: a title is as wide in the log as in the dock`, options, (testContext) =>
    testLogTitleWidth(testContext, launchBrowser),
  );
  for (const version of [1, 2])
    test(
      `${engineName}: updates from version ${version} without data loss`,
      options,
      (testContext) => testUpdateFromRelease(testContext, launchBrowser, version),
    );
}
