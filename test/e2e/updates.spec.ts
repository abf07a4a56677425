import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../support/serve.ts';
import { DIST } from '../support/serve-dist.ts';
import { deleteAllCaches, dispatchVisibilityChange } from './fault-injection';
import {
  clickClose,
  editField,
  expectOfflineStatus,
  getButton,
  getField,
  launchWithCharacter,
  openMenuItem,
  rollProwl,
  uploadFile,
  WREN,
} from './page-helpers';

const computeHash = (text) => createHash('sha256').update(text).digest('base64');
const extractInlineScripts = (html) =>
  [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, source]) => source);

/**
 * Rewrites the build in `directory` as a new version: sets `title`, renames the scripts and updates
 * the hashes.
 */
function deployNextVersion(directory, title) {
  const readFile = (name) => readFileSync(`${directory}/${name}`, 'utf8');
  const scripts = readdirSync(directory).filter((name) => /-.*\.(js|css)$/.test(name));
  const renameScripts = (text) =>
    scripts.reduce((result, name) => result.replaceAll(name, `n${name}`), text);
  let serviceWorkerSource = renameScripts(readFile('sw.js'));
  for (const name of [...scripts, 'index.html']) {
    const oldContent = readFile(name);
    let newContent = renameScripts(oldContent).replace(/<title>.*?</, `<title>${title}<`);
    for (const script of extractInlineScripts(oldContent))
      newContent = newContent.replace(computeHash(script), computeHash(renameScripts(script)));
    serviceWorkerSource = serviceWorkerSource.replace(
      computeHash(oldContent),
      computeHash(newContent),
    );
    rmSync(`${directory}/${name}`);
    writeFileSync(`${directory}/${renameScripts(name)}`, newContent);
  }
  writeFileSync(`${directory}/sw.js`, serviceWorkerSource);
}

/**
 * The `site` fixture is the directory of a per-test server, from which `page` has installed the
 * app.
 */
const test = base.extend({
  site: async ({ page }, use, testInfo) => {
    const directory = testInfo.outputPath('site');
    cpSync(DIST, directory, { recursive: true });
    const server = await serve(directory, { subPath: '/table/' });
    await launchWithCharacter(page, WREN, server.url);
    await expectOfflineStatus(page);
    await use(directory);
    await server.close();
  },
});

/** Returns the final state of the new service worker: 'installed' or 'redundant'. */
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });

test('an update waits for confirmation, and an old tab keeps working', async ({
  page,
  context,
  site,
}) => {
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  // A background tab may be throttled to one frame per second, and each click waits for two frames.
  await page.bringToFront();
  await editField(page, 'Class', 'Thi');
  // The second version is never activated, so the old tab is two versions behind.
  for (const title of ['Second', 'Third']) {
    deployNextVersion(site, title);
    expect(await checkForUpdate(page)).toBe('installed');
  }
  await otherPage.bringToFront();
  await expect(otherPage).toHaveTitle('Tens');
  await getButton(otherPage, 'Update Tens').click();
  await expect(otherPage).toHaveTitle('Third');
  await rollProwl(otherPage);

  await page.bringToFront();
  await expect(getField(page, 'Class')).toHaveValue('Thi');
  await getField(page, 'Class').fill('Thief');
  await clickClose(page);
  await expect(otherPage.getByRole('banner')).toContainText('Thief');
  // Importing a CSV file needs a chunk that the host no longer serves.
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Add a character').click();
  await uploadFile(page, 'Skill,Percent\nCook,35\nProwl,25', 'ash.csv');
  await expect(getButton(page, 'Cook 35%')).toBeVisible();
  for (let dialogCount = 3; dialogCount > 0; dialogCount--) await clickClose(page);
  await expect(page).toHaveTitle('Tens');
  await getButton(page, 'Update Tens').click();
  await expect(page).toHaveTitle('Third');
});

test('an update activates even if the old service worker receives requests while stopping', async ({
  page,
  site,
}) => {
  deployNextVersion(site, 'Second');
  await checkForUpdate(page);
  await getButton(page, 'Update Tens').evaluate((updateButton) =>
    updateButton.addEventListener('click', () => {
      for (let delayMs = 0; delayMs < 300; delayMs += 5)
        setTimeout(() => fetch('icon.svg'), delayMs);
    }),
  );
  await getButton(page, 'Update Tens').click();
  await expect(page).toHaveTitle('Second');
});

test('an incomplete deployment keeps the old version active until it is complete', async ({
  page,
  site,
}) => {
  deployNextVersion(site, 'Second');
  const scriptPath = `${site}/${readdirSync(site).find((name) => /link-.*\.js$/.test(name))}`;
  const scriptContent = readFileSync(scriptPath);
  for (const corruptDeployment of [
    () => truncateSync(scriptPath, 1000),
    () => rmSync(scriptPath),
  ]) {
    corruptDeployment();
    expect(await checkForUpdate(page)).toBe('redundant');
  }
  await page.reload();
  await rollProwl(page);
  await expectOfflineStatus(page);
  await expect(page).toHaveTitle('Tens');

  writeFileSync(scriptPath, scriptContent);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await getButton(page, 'Update Tens').click();
  await expect(page).toHaveTitle('Second');
});

test('an open app checks for updates periodically, even after a failed update', async ({
  page,
  site,
}) => {
  await page.clock.install();
  await page.reload();
  await expectOfflineStatus(page);
  deployNextVersion(site, 'Second');
  const icon = readFileSync(`${site}/icon.svg`);
  rmSync(`${site}/icon.svg`);
  for (let attempt = 0; attempt < 2; attempt++)
    expect(await checkForUpdate(page)).toBe('redundant');
  writeFileSync(`${site}/icon.svg`, icon);

  await page.clock.fastForward('01:00:00');
  await expect(getButton(page, 'Update Tens')).toBeVisible();
  await expect(page).toHaveTitle('Tens');
});

test('an update refills deleted caches whose files the host has replaced', async ({
  page,
  site,
}) => {
  deployNextVersion(site, 'Second');
  await deleteAllCaches(page);
  await dispatchVisibilityChange(page);
  await expectOfflineStatus(page, { ready: false });
  await getButton(page, 'Update Tens').click();
  await expect(page).toHaveTitle('Second');
  await expectOfflineStatus(page);
});
