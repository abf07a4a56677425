import { expect, test } from '@playwright/test';
import { getLaunchOptions } from '../support/chromium.ts';
import {
  expectOfflineStatus,
  expectRecordCount,
  getButton,
  getField,
  launchWithCharacter,
  readShareLink,
  rollProwl,
} from './page-helpers';

// Maps tens.test to localhost, so that the origin is an insecure context, like a LAN address.
const options = getLaunchOptions();
options.args.push('--host-resolver-rules=MAP tens.test 127.0.0.1', '--no-proxy-server');
test.use({ launchOptions: options });

test('in an insecure context, a link opens, rolls and can be copied manually', async ({ page }) => {
  await launchWithCharacter(page);
  const link = new URL(await readShareLink(page));
  link.hostname = 'tens.test';
  await page.goto(link.href);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await rollProwl(page);
  await expect(page.getByText('It needs an https address')).toBeVisible();
  await getButton(page, 'Copy').click();
  await expect(getField(page, 'Link')).toHaveValue(link.href);
  await page.keyboard.press('Escape');
  await getButton(page, 'Save character').click();
  await expectRecordCount(page, 'characters', 1);
});

test('without service worker support, a link opens, rolls and shows a warning', async ({
  page,
  browser,
}) => {
  await launchWithCharacter(page);
  const inAppBrowserPage = await (await browser.newContext()).newPage();
  await inAppBrowserPage.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await inAppBrowserPage.goto(await readShareLink(page));
  await rollProwl(inAppBrowserPage);
  await expect(inAppBrowserPage.getByText('Open it in your usual browser')).toBeVisible();
  await expect(inAppBrowserPage.getByText('Ready offline')).toBeHidden();
  await expectOfflineStatus(inAppBrowserPage, { ready: false });
});
