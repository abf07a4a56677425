import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  clickClose,
  expectRecordCount,
  getButton,
  getField,
  launchWithCharacter,
  readObjectStore,
  rollProwl,
} from './page-helpers';

test.use({ timezoneId: 'UTC' });

/** Replaces the log by a copy of its first record for each of `entries`, which is oldest first. */
async function replaceLog(page, entries) {
  await expectRecordCount(page, 'log', 1);
  const [template] = await readObjectStore(page, 'log');
  await page.evaluate(
    ([template, entries]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('tens-roller');
        request.onsuccess = () => {
          const transaction = request.result.transaction('log', 'readwrite');
          const store = transaction.objectStore('log');
          store.clear();
          for (const [index, fields] of entries.entries())
            store.put({
              ...template,
              id: fields.timestamp.toString(36).padStart(9, '0') + index,
              data: { ...template.data, ...fields, id: `${index}` },
            });
          transaction.oncomplete = resolve;
          request.result.close();
        };
      }),
    [template, entries],
  );
  await page.reload();
  await getButton(page, 'Log').click();
}

async function readEveningLines(page, index) {
  await getButton(page, 'Copy as text').nth(index).click();
  const text = await getField(page, 'Log as text').inputValue();
  await clickClose(page);
  return text.split('\n');
}

test('an evening that runs past midnight is dated by its start, and copied whole from a full log', async ({
  page,
}) => {
  await launchWithCharacter(page);
  await rollProwl(page);
  const createEvening = (start, length) =>
    Array.from({ length }, (_, index) => ({
      timestamp: Date.parse(start) + index * 6000,
      rollerName: `Wren\n${index}`,
    }));
  await replaceLog(page, [
    ...createEvening('2024-03-01T20:00Z', 1996),
    ...createEvening('2024-03-08T20:00Z', 3001),
    ...createEvening('2024-03-09T19:00Z', 3),
  ]);
  await expect(page.locator('main h2')).toHaveText([
    'Sat 9 Mar 2024 19:00',
    'Fri 8 Mar 2024 20:00 to 01:00',
  ]);
  await expect(page.locator('main .logged')).toHaveCount(40);
  expect(await readEveningLines(page, 0)).toHaveLength(3);
  const lines = await readEveningLines(page, 1);
  expect(lines).toHaveLength(3001);
  expect(lines[0]).toMatch(/^20:00 Wren 0 · Prowl: rolled/);
  expect(lines.at(-1)).toMatch(/^01:00 Wren 3000 · Prowl: rolled/);
});

test('an evening is copied for the selected character only', async ({ page }) => {
  await launchWithCharacter(page);
  await rollProwl(page);
  await addCharacterByPaste(page, 'Bram\nlevel 1\nprowl 30');
  await getButton(page, 'Prowl 30%').click();
  await getButton(page, 'Log').click();
  await expect(page.locator('main .logged')).toHaveCount(2);
  await page.getByLabel('Whose rolls').selectOption({ label: 'Wren' });
  await expect(page.locator('main .logged')).toHaveCount(1);
  expect(await readEveningLines(page, 0)).toEqual([expect.stringContaining('Wren · Prowl')]);
});
