// A scenario opens a subject once and returns its samples in ms, keyed by metric name.
import { setTimeout as sleep } from 'node:timers/promises';
import { createActionSteps } from './actions.ts';
import { NO_NETWORK, SLOW_NETWORK, withBrowser, withThrottledPage } from './throttling.ts';

const PRESS_COUNT = 8;
const EARLY_PRESS_COUNT = 3;
const HEAP_ROLL_COUNT = 5000;
const RESULT_SELECTOR = '[role="status"][aria-label="Roll result"]';

/** Does not check the offline status in the menu, which would warm up a screen to be measured. */
async function waitForLoad(page) {
  await page.locator('.reminders').waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
}

async function measureRolls({ page, pressButton }, count, getHoldMs) {
  // Cycles through four buttons, so that consecutive results differ.
  const buttons = (await page.locator('button[aria-label$="%"]').all()).slice(0, 4);
  const samples = [];
  for (let tapIndex = 0; tapIndex < count; tapIndex++) {
    const button = buttons[tapIndex % buttons.length];
    const skillName = (await button.getAttribute('aria-label')).replace(/ \S+$/, '');
    await page.evaluate(
      (args) => window.timers.startRollTimer(...args),
      [RESULT_SELECTOR, skillName],
    );
    // Exceeds the double-tap interval, with jitter to spread taps across the frame interval.
    await sleep(350 + ((tapIndex * 5) % 17));
    await pressButton(button, getHoldMs(tapIndex));
    samples.push(await page.evaluate(() => window.timers.getInputLatency()));
  }
  return samples;
}

const measureLaunchAndRolls = ({ profileDirectory, url }) =>
  withThrottledPage({ profileDirectory, url, network: NO_NETWORK }, async (phone) => ({
    'launch to a result': [phone.launchMs],
    'press in the first two seconds': await measureRolls(phone, EARLY_PRESS_COUNT, () => 60),
    'launch to the last skill': [
      await phone.page.evaluate(() => window.timers.getLastButtonPaintTime()),
    ],
    press: await measureRolls(phone, PRESS_COUNT, (tapIndex) => 60 + ((tapIndex * 7) % 40)),
  }));

const measureLinkVisit = ({ link }) =>
  withThrottledPage({ url: link, network: SLOW_NETWORK }, ({ launchMs }) => ({
    'link to a result': [launchMs],
  }));

const measureEarlyTap = ({ profileDirectory, url }) =>
  withThrottledPage({ profileDirectory, url, network: NO_NETWORK }, async ({ page }) => ({
    'combat tab, straight after launch': [
      await page.evaluate(() => window.timers.measureEarlyTap('Combat', '.fight')),
    ],
  }));

const measureActions = (subject) =>
  withThrottledPage({ ...subject, network: NO_NETWORK }, async ({ page, pressButton }) => {
    const samples = {};

    await waitForLoad(page);
    for (const { name, tap, type, expectedSelector, isRepeat } of createActionSteps(subject)) {
      // Within 320 ms, a tap on another button at the same coordinates counts as a double tap.
      if (!isRepeat) await sleep(320);

      const target = page.locator(tap ?? type[0]).first();
      await target.scrollIntoViewIfNeeded();
      if (name) {
        await page.evaluate(() => new Promise(requestIdleCallback));
        await page.evaluate(
          (selector) => window.timers.startActionTimer(selector),
          expectedSelector,
        );
      }
      await (tap ? pressButton(target, 60) : target.fill(type[1]));
      if (name)
        samples[name] = [await page.evaluate((step) => window.timers.getInputLatency(step), name)];
    }
    return samples;
  });

export const SCENARIOS = [
  { name: 'roll', run: measureLaunchAndRolls, subjects: ['bare', 'copy', 'typical', 'large'] },
  { name: 'visit', run: measureLinkVisit, subjects: ['bare', 'copy', 'typical'] },
  { name: 'early', run: measureEarlyTap, subjects: ['typical'] },
  { name: 'actions', run: measureActions, subjects: ['typical', 'large'] },
];

/** Returns the used heap in kB after 500 warm-up rolls and after `HEAP_ROLL_COUNT` more. */
export const measureHeapGrowth = ({ profileDirectory, url }) =>
  withBrowser(profileDirectory, async (page) => {
    await page.goto(url);
    await waitForLoad(page);
    const cdpSession = await page.context().newCDPSession(page);
    async function measureHeapAfterRolls(rollCount) {
      await page.evaluate(async (count) => {
        for (let index = 0; index < count; index++) {
          document.querySelector('.tile').click();
          if (index % 10 === 0) await new Promise(requestAnimationFrame);
        }
      }, rollCount);
      await sleep(2000);
      await cdpSession.send('HeapProfiler.collectGarbage');
      return Math.round((await cdpSession.send('Runtime.getHeapUsage')).usedSize / 1000);
    }
    return [await measureHeapAfterRolls(500), await measureHeapAfterRolls(HEAP_ROLL_COUNT)];
  });
