import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../support/serve.ts';
import { DIST } from '../support/serve-dist.ts';
import { readDatabase, readSecondCopyText } from './fault-injection';
import {
  clickClose,
  expectOfflineStatus,
  getButton,
  getDialog,
  getField,
  getTileNames,
  openMenuItem,
  readObjectStore,
  uploadFile,
} from './page-helpers';
import * as release from './release-page-helpers';

const test = base.extend({
  site: async ({ page: _ }, use, testInfo) => {
    const directory = testInfo.outputPath('site');
    mkdirSync(directory, { recursive: true });
    const { url, close } = await serve(directory, { subPath: '/table/' });
    await use({ directory, url });
    await close();
  },
});
test.use({ actionTimeout: 10_000 });

const LOG_KINDS_BY_VERSION = {
  1: ['check', 'dice', 'counter', 'contest', 'party'],
  2: ['single', 'contest', 'party'],
};

/** Versions 1 and 2 give a contest's two dice without their successes, after the roller's name. */
const toReleasedContestText = (log) =>
  log.replace(
    /(\w+)(’s \w+): rolled (\d+), [^.]+\. Against ([^:]+): rolled (\d+), [^.]+\./,
    '$1 · $1$2 against $4: $3 against $5.',
  );

async function switchToCharacter(page, name) {
  const heading = page.getByRole('heading', { level: 1 });
  if ((await heading.textContent()) === name) return;
  await openMenuItem(page, 'Characters');
  await getDialog(page)
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();
  await expect(heading).toHaveText(name);
}

async function expectButtons(page, namesByTab) {
  for (const [tab, names] of Object.entries(namesByTab)) {
    await getButton(page, tab).click();
    // A weapon that an earlier release left without a W.P. gains a button that asks for one.
    const getRollTileNames = async () =>
      (await getTileNames(page)).filter((name) => !name.endsWith('W.P.?'));
    await expect.poll(getRollTileNames).toEqual(names);
  }
}

async function expectCharactersTaskAndLog(page, { buttons, log }) {
  for (const name of ['Ash', 'Wren']) {
    await switchToCharacter(page, name);
    await expectButtons(page, buttons[name]);
  }
  await openMenuItem(page, 'Tasks');
  await page.getByRole('button', { name: /12 of 20/ }).click();
  await expect(getDialog(page)).toContainText('2 checks, 2 days spent');
  await expect(getButton(page, 'Roll 82%')).toBeVisible();
  while (await getDialog(page).isVisible()) await clickClose(page);
  await getButton(page, 'Log').click();
  await getButton(page, 'Copy as text').click();
  await expect
    .poll(async () => toReleasedContestText(await getField(page, 'Log as text').inputValue()))
    .toBe(log);
  await clickClose(page);
}

async function expectLevelDraft(page) {
  await switchToCharacter(page, 'Ash');
  await openMenuItem(page, 'Level up');
  await expect(getDialog(page)).toContainText('31 of 33 left');
  await clickClose(page);
}

/** The state of the fight, by accessible names that are the same in version 2 and since. */
async function readFight(page) {
  await getButton(page, 'Party').click();
  await expect(page.getByRole('heading', { name: 'Melee 1' })).toBeVisible();
  await expect(getButton(page, 'Grunt 2: Hit points 13 of 20')).toBeVisible();
  const readLabels = (selector) =>
    page.locator(selector).evaluateAll((elements) => elements.map(({ ariaLabel }) => ariaLabel));
  return {
    rows: await readLabels('.fighter [aria-expanded]'),
    activeRows: await readLabels('[aria-current] [aria-expanded]'),
    initiatives: await page.locator('.fighter > div > b').allTextContents(),
  };
}

async function expectCorrectedReview(page) {
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Add a character').click();
  await getButton(page, 'Continue').click();
  await getButton(page, 'Save character').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bram');
  await getButton(page, 'Skills').click();
  await expect(getButton(page, 'Prowl 47%')).toBeVisible();
}

async function expectSnapshot(page, snapshot) {
  await expectCharactersTaskAndLog(page, snapshot);
  if (snapshot.fight) expect(await readFight(page)).toEqual(snapshot.fight);
}

/** Enters data in the release `version`, and returns what it shows and exports. */
async function populateRelease(page, version) {
  await release.createWren(page, version);
  await release.createAsh(page, version);
  await release.switchToCharacter(page, 'Wren');
  await release.rollEachKind(page, version);
  let fight: Awaited<ReturnType<typeof readFight>> | undefined;
  // Version 1 has no fight, and does not store a review.
  if (version === 2) {
    await release.startFight(page);
    fight = await readFight(page);
    expect(fight.rows).toHaveLength(4);
    expect(fight.activeRows).toEqual([fight.rows[2]]);
    await release.correctReview(page);
  }
  const buttons = {};
  for (const name of ['Ash', 'Wren']) {
    await release.switchToCharacter(page, name);
    buttons[name] = await release.getButtonNames(page);
    expect(buttons[name].Combat).toContain('Hit points 6 of 10');
    expect(buttons[name].Combat).toContain('Parry +5');
    // Since version 2, a weapon's parry is shown only if it differs from the Parry move.
    if (version === 1)
      buttons[name].Combat = buttons[name].Combat.filter((label) => !label.endsWith(': parry +5'));
  }
  // The attributes are rendered shortly after the skills.
  await expect(getButton(page, 'Spd 30%')).toBeAttached();
  buttons.Wren.Skills = await getTileNames(page);
  expect(buttons.Wren.Skills.slice(0, 4).join()).toMatch(
    /Dirk: strike.*rappel.*Locksmithing.*Prowl/,
  );
  const kinds = (await readObjectStore(page, 'log')).map(
    ({ data: { roll } }) => (version === 1 ? roll.ask : roll.thrown).kind,
  );
  expect(new Set(kinds)).toEqual(new Set(LOG_KINDS_BY_VERSION[version]));
  return {
    buttons,
    fight,
    log: await release.readLogText(page),
    link: await release.readLink(page),
    backup: await release.readBackupText(page),
  };
}

/** The `src` of the entry script, which has a content hash. Version 1 inlines its script. */
const readEntryScripts = (page) =>
  page.locator('script[src]').evaluateAll((scripts) => scripts.map(({ src }) => src));

for (const version of [1, 2])
  test(`version ${version} updates in place without data loss, even with an old tab open`, async ({
    page,
    context,
    browser,
    site,
  }) => {
    test.setTimeout(300_000);
    release.extractBuild(version, site.directory);
    await page.goto(site.url);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const snapshot = await test.step('the release stores data', () =>
      populateRelease(page, version));
    const oldTab = await context.newPage();
    await oldTab.goto(site.url);
    await expect(oldTab.getByRole('heading', { level: 1 })).toHaveText('Wren');
    await release.switchToCharacter(oldTab, 'Ash');
    await release.switchToCharacter(oldTab, 'Wren');
    const oldScripts = await readEntryScripts(oldTab);
    // Chromium throttles a background tab to one frame per second, and each click waits two frames.
    await page.bringToFront();

    await test.step('the update preserves all data', async () => {
      for (const name of readdirSync(site.directory)) rmSync(`${site.directory}/${name}`);
      cpSync(DIST, site.directory, { recursive: true });
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await Promise.all([page.waitForEvent('load'), release.acceptUpdate(page)]);
      expect(await readEntryScripts(page)).not.toEqual(oldScripts);
      await expectOfflineStatus(page);
      await expect(page.getByText('The browser lost')).toBeHidden();
      await expectSnapshot(page, snapshot);
      await expectLevelDraft(page);
    });

    await test.step('its link and backup open in a clean profile', async () => {
      const recipientPage = await (await browser.newContext()).newPage();
      await recipientPage.goto(snapshot.link);
      await expectButtons(recipientPage, snapshot.buttons.Wren);
      await recipientPage.context().close();

      const cleanPage = await (await browser.newContext()).newPage();
      await cleanPage.goto(site.url);
      await uploadFile(cleanPage, snapshot.backup);
      await getButton(cleanPage, 'Restore').click();
      await expect(getButton(cleanPage, 'Skills')).toBeVisible();
      await expectSnapshot(cleanPage, snapshot);
      await cleanPage.context().close();
    });

    await test.step('the old tab can load its scripts and cannot modify any record', async () => {
      const records = await readDatabase(page);
      await oldTab.bringToFront();
      expect(await readEntryScripts(oldTab)).toEqual(oldScripts);
      await release.importCsv(oldTab);
      await release.editClass(oldTab, 'Thief');
      await expect(oldTab.getByText('Not saved').first()).toBeVisible();
      if (snapshot.fight) await release.advanceAndEndFight(oldTab);
      await release.deleteAndErase(oldTab, version, 'Wren');
      await release.uploadAndRestore(oldTab, snapshot.backup);
      await expect(oldTab.getByText('nothing was restored')).toBeVisible();

      await page.bringToFront();
      await page.reload();
      await expectOfflineStatus(page);
      expect(await readDatabase(page)).toEqual(records);
      const secondCopyText = await readSecondCopyText(page);
      expect(secondCopyText).toContain('"Wren"');
      expect(secondCopyText).not.toContain('Thief');
      await expectSnapshot(page, snapshot);
      await expectLevelDraft(page);
    });

    if (version === 2)
      await test.step('the corrected review can be saved', () => expectCorrectedReview(page));
  });
