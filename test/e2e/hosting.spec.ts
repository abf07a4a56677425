import { appendFileSync, cpSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../support/serve.ts';
import { DIST } from '../support/serve-dist.ts';
import { countCachedFiles, deleteAllCaches, dispatchVisibilityChange } from './fault-injection';
import {
  expectOfflineStatus,
  getButton,
  launchWithCharacter,
  readShareLink,
  rollProwl,
  WREN,
} from './page-helpers';

const getOfflineReadyNotice = (page) => page.getByText('Ready offline');
const getIncompleteCacheNotice = (page) => page.getByText('Not yet saved for offline use');
const getModifiedFilesNotice = (page) => page.getByText('This host changes Tens’s files');

/**
 * The `host` fixture serves the app from the directory `tens`, at both /tens and /tens/ with no
 * redirect.
 */
const test = base.extend({
  host: async ({ page: _ }, use, testInfo) => {
    const root = testInfo.outputPath('site');
    cpSync(DIST, `${root}/tens`, { recursive: true });
    const { url, close } = await serve(root);
    await use({ root, url, app: `${url}tens/` });
    await close();
  },
});

test('detects deleted caches, and refills them once the host is reachable', async ({
  page,
  host,
}) => {
  const expectedFileCount = readdirSync(DIST).filter((name) => !name.endsWith('.mjs')).length - 1;
  await launchWithCharacter(page, WREN, host.app);
  await expectOfflineStatus(page);

  renameSync(`${host.root}/tens`, `${host.root}/away`);
  await deleteAllCaches(page);
  await dispatchVisibilityChange(page);
  await expect(getIncompleteCacheNotice(page)).toBeVisible();
  await expect(getOfflineReadyNotice(page)).toBeHidden();
  await expectOfflineStatus(page, { ready: false });
  renameSync(`${host.root}/away`, `${host.root}/tens`);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(getOfflineReadyNotice(page)).toBeVisible();
  expect(await countCachedFiles(page)).toBe(expectedFileCount);

  await deleteAllCaches(page);
  await page.reload();
  await expectOfflineStatus(page);
  expect(await countCachedFiles(page)).toBe(expectedFileCount);
});

test('retries an interrupted first precache', async ({ page, host }) => {
  renameSync(`${host.root}/tens/icon-512.png`, `${host.root}/away`);
  await launchWithCharacter(page, WREN, host.app);
  await expect(getIncompleteCacheNotice(page)).toBeVisible();
  renameSync(`${host.root}/away`, `${host.root}/tens/icon-512.png`);
  await dispatchVisibilityChange(page);
  await expectOfflineStatus(page);
});

test('reports a host that modifies index.html', async ({ page, host }) => {
  appendFileSync(`${host.root}/tens/index.html`, '<!-- Served by a free host -->');
  await launchWithCharacter(page, WREN, host.app);
  await expect(getModifiedFilesNotice(page)).toBeVisible();
  expect(await countCachedFiles(page)).toBe(0);
  await rollProwl(page);
});

test('does not treat the service worker of another app as an older version', async ({
  page,
  host,
}) => {
  writeFileSync(`${host.root}/index.html`, '<title>Another app</title>');
  writeFileSync(`${host.root}/sw.js`, 'onfetch = (e) => e.respondWith(fetch(e.request));');
  await page.goto(host.url);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('sw.js');
    await navigator.serviceWorker.ready;
  });
  await launchWithCharacter(page, WREN, host.app);
  await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.includes('/tens/'));
  await expectOfflineStatus(page);
  await rollProwl(page);
  await expect(getButton(page, 'Update Tens')).toBeHidden();
});

test('a URL without a trailing slash works, with or without a redirect', async ({
  browser,
  page,
  host,
  baseURL,
}) => {
  await launchWithCharacter(page);
  const { hash } = new URL(await readShareLink(page));
  for (const appUrl of [host.app, baseURL]) {
    const recipientPage = await (await browser.newContext()).newPage();
    await recipientPage.goto(appUrl.slice(0, -1) + hash);
    await rollProwl(recipientPage);
    await getButton(recipientPage, 'Save character').click();
    expect(await readShareLink(recipientPage)).toContain(`${appUrl}#`);
    await expectOfflineStatus(recipientPage);
    await recipientPage.context().close();
  }
});
