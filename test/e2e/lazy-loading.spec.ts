import { expect, test } from '@playwright/test';
import {
  expectRecordCount,
  getAlert,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  openTileOptions,
  readObjectStore,
  rollProwl,
} from './page-helpers';

// Simulates a slow network before the service worker has cached the chunks.
test.use({ serviceWorkers: 'block' });

test.beforeEach(async ({ page }) => {
  await launchWithCharacter(page);
  await expectRecordCount(page, 'characters', 1);
  await expect
    .poll(() => readObjectStore(page, 'settings'))
    .toContainEqual(expect.objectContaining({ id: 'lastOpenId' }));
});

/** Reloads with the response for `chunkName` held back. Returns a function that releases it. */
async function reloadWithDelayedChunk(page, chunkName) {
  let releaseChunk = () => {};
  const releasePromise = new Promise((resolve) => (releaseChunk = resolve));
  await page.route(`**/${chunkName}-*.js`, (route) => releasePromise.then(() => route.continue()));
  const requestPromise = page.waitForRequest(`**/${chunkName}-*.js`);
  await page.reload({ waitUntil: 'commit' });
  return () => requestPromise.then(releaseChunk);
}

test('a failed prefetch is silent, and the error is shown when the screen is opened', async ({
  page,
}) => {
  await page.route('**/editing-*.js', (route) => route.abort());
  await page.reload();
  const failurePromise = page.waitForEvent('requestfailed', (request) =>
    request.url().includes('/editing-'),
  );
  await getButton(page, 'Menu').click();
  await failurePromise;
  await getButton(page, 'Close').click();
  await rollProwl(page);
  await expect(getAlert(page, 'did not load')).toBeHidden();
  await openMenuItem(page, 'Edit');
  await expect(getAlert(page, 'did not load')).toBeVisible();
  await expect(getDialog(page)).toBeHidden();
});

test('the menu stays open while a screen loads, and Escape cancels that screen', async ({
  page,
}) => {
  const deliverChunk = await reloadWithDelayedChunk(page, 'editing');
  await openMenuItem(page, 'Level up');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  await page.keyboard.press('Escape');
  await rollProwl(page);
  await openMenuItem(page, 'Level up');
  await getButton(getDialog(page), 'Edit').click();
  await deliverChunk();
  await expect(getField(page, 'Class')).toBeVisible();
  await getButton(page, 'Close').click();
  await expect(getDialog(page)).toBeHidden();
});

test('Escape while a screen is loading keeps the dialog beneath it open', async ({ page }) => {
  const deliverChunk = await reloadWithDelayedChunk(page, 'contests');
  await openTileOptions(page, 'Prowl 45%');
  await getButton(page, 'Contest').click();
  await page.keyboard.press('Escape');
  await deliverChunk();
  await getButton(page, 'Close').click();
  await openTileOptions(page, 'Prowl 45%');
  await expect(getField(page, 'My own die')).toBeVisible();
});

test('a roll made before the store has loaded is stored', async ({ page }) => {
  const deliverChunk = await reloadWithDelayedChunk(page, 'background');
  await rollProwl(page);
  await deliverChunk();
  await expectRecordCount(page, 'log', 1);
});
