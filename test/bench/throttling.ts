import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { getLaunchOptions, PHONE } from '../support/chromium.ts';
import { installTimers } from './timers.ts';

const CPU_SLOWDOWN = 4;
const BYTES_PER_SECOND = 1_600_000 / 8;
export const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_PER_SECOND,
  uploadThroughput: BYTES_PER_SECOND,
};
export const NO_NETWORK = { ...SLOW_NETWORK, offline: true, latency: 0 };

/** Launches Chromium on `profileDirectory` ('' for a temporary one) and runs `callback(page)`. */
export async function withBrowser(profileDirectory, callback) {
  const context = await chromium.launchPersistentContext(profileDirectory, {
    ...getLaunchOptions(),
    ...PHONE,
  });
  try {
    return await callback(context.pages()[0]);
  } finally {
    await context.close();
  }
}

/**
 * Opens `url` with CPU and `network` throttling, and passes `callback` the page, the time from
 * navigation to the first result (`launchMs`) and `pressButton`.
 */
export function withThrottledPage({ profileDirectory = '', url, network }, callback) {
  return withBrowser(profileDirectory, async (page) => {
    await page.addInitScript(installTimers);
    const cdpSession = await page.context().newCDPSession(page);
    // Excludes the browser's start-up work from the measurement.
    await sleep(1000);
    await cdpSession.send('Network.enable');
    await cdpSession.send('Network.emulateNetworkConditions', network);
    await cdpSession.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.goto(url);
    const launchMs = await page.evaluate(() => window.timers.getLaunchTime());
    return callback({
      page,
      launchMs,
      pressButton: (button, holdMs) => pressButton(cdpSession, button, holdMs),
    });
  });
}

async function pressButton(cdpSession, button, holdMs) {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const dispatchTouch = (type, touchPoints) =>
    cdpSession.send('Input.dispatchTouchEvent', { type, touchPoints });
  // touchStart is not awaited: a real touchEnd does not wait for the touchStart handlers.
  const touchStartPromise = dispatchTouch('touchStart', [{ x: x + width / 2, y: y + height / 2 }]);
  if (holdMs > 0) await sleep(holdMs);
  await Promise.all([touchStartPromise, dispatchTouch('touchEnd', [])]);
}
