// A subject is a page under test, { url, link, profileDirectory }, installed in that profile.

import { generateSheetText } from './generate-sheet.ts';
import { withBrowser } from './throttling.ts';

export const TYPICAL_SIZE = { skillCount: 60, characterCount: 1, rollCount: 20 };
export const LARGE_SIZE = { skillCount: 500, characterCount: 200, rollCount: 5000 };

export const installPlainPage = ({ url, profileDirectory }) =>
  withBrowser(profileDirectory, async (page) => {
    await page.goto(url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    return { url, profileDirectory, link: url };
  });

/** Runs in the page. Copies the stored character and roll up to `characterCount` and `rollCount`. */
async function duplicateRecords({ characterCount, rollCount }) {
  const waitForRequest = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await waitForRequest(indexedDB.open('tens-roller'));
  const transaction = database.transaction(['characters', 'log'], 'readwrite');
  for (const [name, count] of [
    ['characters', characterCount],
    ['log', rollCount],
  ]) {
    const store = transaction.objectStore(name);
    const [record] = await waitForRequest(store.getAll());
    for (let copyIndex = 1; copyIndex < count; copyIndex++) {
      const id = `00copy${copyIndex}`;
      const { skills } = record.data;
      // Copies have at most 60 skills, the typical size.
      store.put({
        ...record,
        id,
        data: { ...record.data, id, ...(skills && { skills: skills.slice(0, 60) }) },
      });
    }
  }
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
}

export const installTens = ({ url, profileDirectory }, size) =>
  withBrowser(profileDirectory, async (page) => {
    const clickButton = (name) => page.getByRole('button', { name, exact: true }).click();
    const sheet = generateSheetText(size.skillCount);
    await page.goto(url);
    await page.getByRole('textbox', { name: 'Paste a character or link' }).fill(sheet);
    for (const name of ['Read', 'Save character', 'Menu', 'Rules', 'Skill Monkey', 'Close'])
      await clickButton(name);
    await page.locator('.tile').first().click();
    for (const name of ['Menu', 'Share']) await clickButton(name);
    const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
    for (const name of ['Close', 'Menu']) await clickButton(name);
    await page.getByRole('dialog').getByText('Ready offline').waitFor();
    await page.evaluate(duplicateRecords, size);
    return { url, profileDirectory, link, sheet };
  });
