import { expect, test } from '@playwright/test';
import { createPdf } from '../import/pdf/create-pdf';
import {
  chooseFile,
  clickClose,
  getButton,
  getDialog,
  getField,
  getTileNames,
  launchWithCharacter,
  openMenuItem,
  pasteAndRead,
} from './page-helpers';

const THIEF =
  'Name: Pell\nO.C.C.: Thief (Palladium Fantasy)\nLevel 1\nSkills\nCook\nSwimming\nProwl 45%';

async function correctProwl(page, total) {
  await getButton(page, 'Prowl 45%').click();
  await expect(getDialog(page).getByRole('blockquote')).toContainText('Prowl 45%');
  await getField(page, 'Total on your sheet').fill(total);
  await clickClose(page);
}

test('a correction in the real editor survives an edit of the text, and can be undone', async ({
  page,
}) => {
  await page.goto('./');
  await pasteAndRead(page, 'Name: Wren\nProwl 45%');
  await correctProwl(page, '54');
  await getDialog(page).getByRole('button', { name: 'Undo: edit of Prowl' }).click();
  await correctProwl(page, '55');
  await clickClose(page);
  await pasteAndRead(page, 'Name: Wren\nProwl 45%\nCook 60%');
  await expect(getDialog(page)).toContainText('Your answers and corrections were kept');
  await getButton(page, 'Save character').click();
  await expect.poll(() => getTileNames(page)).toEqual(['Perception +0', 'Cook 60%', 'Prowl 55%']);
});

test('the review shows each form, and saves the character in its first', async ({ page }) => {
  await page.goto('./');
  await pasteAndRead(page, 'Name: Rust\nHit Points: 24 (Facade), 58 (Morphus)');
  await getButton(page, 'Morphus').click();
  await getButton(page, 'Hit points 58 of 58').click();
  await getField(page, 'Maximum').fill('60');
  await clickClose(page);
  await getButton(page, 'Save character').click();
  await getButton(page, 'Combat').click();
  await expect(getButton(page, 'Hit points 24 of 24')).toBeVisible();
  await getButton(page, 'Morphus').click();
  await expect(getButton(page, 'Hit points 60 of 60')).toBeVisible();
});

test('Use these numbers rates the skills that have no total', async ({ page }) => {
  await page.goto('./');
  await pasteAndRead(page, THIEF);
  await getButton(page, 'Use these numbers').click();
  await getButton(page, 'Save character').click();
  await expect
    .poll(() => getTileNames(page))
    .toEqual(['Perception +0', 'Cook 35%', 'Prowl 45%', 'Swimming 50%']);
});

test('a skill with no total stays on the Skills tab, where a tap asks for it', async ({ page }) => {
  await launchWithCharacter(page, THIEF);
  await getButton(page, 'Cook ?').click();
  await getField(page, 'Total on your sheet').fill('48');
  await getButton(page, 'Use 48%').click();
  await expect(getButton(page, 'Cook 48%')).toBeVisible();
  await expect(getButton(page, 'Swimming ?')).toBeVisible();
});

test('a sheet with a saved name updates that character, and keeps its wounds and counters', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Name: Wren\nHit points 12/30\nGold: 9\nProwl 45%');
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Add a character').click();
  await pasteAndRead(page, 'Name: Wren\nHit points 34\nProwl 50%');
  await getButton(page, 'Update the saved one').click();
  await expect(getDialog(page)).toContainText('45% → 50%');
  await getButton(page, 'Update').click();
  await expect(getButton(page, 'Prowl 50%')).toBeVisible();
  await getButton(page, 'Combat').click();
  await expect(getButton(page, 'Hit points 16 of 34')).toBeVisible();
  await expect(getButton(page, 'Gold 9')).toBeVisible();
  await expect(getButton(page, 'Undo: update from a sheet')).toBeVisible();
});

test('the PDF library is fetched at first use, and then works offline', async ({
  page,
  context,
}) => {
  const buffer = await createPdf([
    [
      [40, 40, 'Name'],
      [90, 40, { value: 'Ketta' }],
      [40, 60, 'Prowl'],
      [90, 60, { value: '45%' }],
    ],
  ]);
  const file = { name: 'sheet.pdf', mimeType: 'application/pdf', buffer };
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await context.setOffline(true);
  await chooseFile(page, file);
  await expect(page.getByRole('alert')).toContainText('Go online once');
  for (const isOffline of [false, true]) {
    await context.setOffline(isOffline);
    await page.reload();
    await chooseFile(page, file);
    await expect(getButton(page, 'Prowl 45%')).toBeVisible();
  }
});

test('a read that does not end can be cancelled, and the next one works', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.route('**/parse-worker*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'for (;;);' }),
  );
  await page.goto('./');
  await pasteAndRead(page, 'Name: Wren\nProwl 45%');
  await getButton(page, 'Cancel').click();
  await page.unroute('**/parse-worker*.js');
  await getButton(page, 'Read').click();
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
  await page.close();
});
