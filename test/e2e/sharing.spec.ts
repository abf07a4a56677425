import { expect, test } from '@playwright/test';
import {
  clickClose,
  expectRecordCount,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  getTileNames,
  launchWithCharacter,
  openMenuItem,
  pasteAndRead,
  readShareLink,
} from './page-helpers';

async function setUpSharing(page, browser) {
  await launchWithCharacter(page);
  return {
    link: await readShareLink(page),
    recipientPage: await (await browser.newContext()).newPage(),
  };
}

test('a link shows the recipient the same buttons, which roll before saving', async ({
  page,
  browser,
}) => {
  const { link, recipientPage } = await setUpSharing(page, browser);
  await recipientPage.goto(link);
  await getButton(recipientPage, 'Prowl 45%').click();
  await expect(getResultStatus(recipientPage)).toContainText('needed 45 or less');
  expect(await getTileNames(recipientPage)).toEqual(await getTileNames(page));
  await expectRecordCount(recipientPage, 'characters', 0);
  await getButton(recipientPage, 'Save character').click();
  await expectRecordCount(recipientPage, 'characters', 1);
  expect(recipientPage.url()).not.toContain('#');
});

test('a link pasted inside chat text opens, and a truncated link shows an error', async ({
  page,
  browser,
}) => {
  const { link, recipientPage } = await setUpSharing(page, browser);
  await recipientPage.goto(link.slice(0, -5));
  await expect(recipientPage.getByRole('alert')).toContainText('cut short');
  await pasteAndRead(recipientPage, `Mine: ${link}. Bring snacks`);
  await expect(getButton(recipientPage, 'Prowl 45%')).toBeVisible();
});

test('an older link is not the default, and its wounds are applied on request', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Name: Wren\nI.Q. 14\nHit points 20');
  const link = await readShareLink(page);
  for (const name of ['Combat', 'Hit points 20 of 20', '7', 'Take 7'])
    await getButton(page, name).click();
  await openMenuItem(page, 'Edit');
  await getField(page, 'I.Q.').fill('9');
  await clickClose(page);
  await page.goto(link);
  await expect(getDialog(page)).toContainText('older than yours');
  await expect(getDialog(page).locator('.primary')).toHaveText('Keep mine');
  const woundsSwitch = page.getByRole('switch', { name: 'Take the sender’s wounds' });
  await expect(woundsSwitch).toContainText('Hit points 13 → 20');
  await woundsSwitch.click();
  for (const name of ['Update', 'Combat']) await getButton(page, name).click();
  await expect(getButton(page, 'Hit points 20 of 20')).toBeVisible();
});

for (const [choice, expectedRecordCount, expectedIq] of [
  // An update keeps the version that it replaces.
  ['Update', 2, '14'],
  ['Keep both', 2, '14'],
  ['Keep mine', 1, '9'],
]) {
  test(`a link to an already saved character: ${choice}`, async ({ page }) => {
    await launchWithCharacter(page);
    const link = await readShareLink(page);
    await openMenuItem(page, 'Edit');
    await getField(page, 'I.Q.').fill('9');
    await clickClose(page);
    await page.goto(link);
    await expect(getDialog(page)).toContainText('9 → 14');
    await getButton(page, choice).click();
    await expectRecordCount(page, 'characters', expectedRecordCount);
    await openMenuItem(page, 'Edit');
    await expect(getField(page, 'I.Q.')).toHaveValue(expectedIq);
  });
}
