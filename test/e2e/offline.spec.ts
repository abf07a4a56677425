import { readdirSync, readFileSync } from 'node:fs';
import { chromium, expect, test } from '@playwright/test';
import { getLaunchOptions, PHONE } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import {
  expectOfflineStatus,
  expectRecordCount,
  getButton,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
  WREN,
} from './page-helpers';

const DIST = process.env.TENS_DIST ?? 'dist';

const launchPersistentBrowser = () =>
  chromium.launchPersistentContext(test.info().outputPath('profile'), {
    ...getLaunchOptions(),
    ...PHONE,
  });

test('after a browser restart with no server, a roll goes through the worker', async () => {
  const server = await serve(DIST, { subPath: '/table/' });
  const firstSession = await launchPersistentBrowser();
  const firstPage = await firstSession.newPage();
  await launchWithCharacter(firstPage, WREN, server.url);
  await expectOfflineStatus(firstPage);
  await expectRecordCount(firstPage, 'characters', 1);
  await firstSession.close();
  await server.close();

  const secondSession = await launchPersistentBrowser();
  const page = await secondSession.newPage();
  const workerPromise = page.waitForEvent('worker');
  await page.goto(server.url);
  // Only the worker's random source is stubbed, so a roll on the main thread would not show 42.
  await (await workerPromise).evaluate(() => {
    crypto.getRandomValues = (words) => words.fill(41);
  });
  await getButton(page, 'Prowl 45%').tap();
  await expect(getResultStatus(page)).toHaveText('Prowl: rolled 42, needed 45 or less. Success.');
  await openMenuItem(page, 'Share');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await secondSession.close();
});

test('Chromium finds the app installable', async ({ baseURL }) => {
  const browser = await launchPersistentBrowser();
  const page = await browser.newPage();
  await page.goto(baseURL);
  await expect(page.getByText('Ready offline')).toBeVisible();
  const devtools = await browser.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await browser.close();
});

test('the service worker caches every file but the PDF library', () => {
  const serviceWorkerSource = readFileSync(`${DIST}/sw.js`, 'utf8');
  expect(readdirSync(DIST).filter((name) => !serviceWorkerSource.includes(`"${name}"`))).toEqual([
    expect.stringMatching(/^pdf\.min.*\.mjs$/),
    expect.stringMatching(/^pdf\.worker.*\.mjs$/),
    'sw.js',
  ]);
});
