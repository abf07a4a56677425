import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  clickClose,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
  readObjectStore,
  selectRulesPreset,
} from './page-helpers.ts';

// Prowl is 25 base, 15 growth and 15 from the sheet. Tiers add 20, and P.P. 24.
const JUICER = `Rico
level 4
iq 10 pp 24
prowl 55
W.P. Energy Rifle (+2 strike)
Laser rifle 3D6 M.D.`;

const getExample = (page) => page.locator('.example');

test('a rule’s page works out the character’s numbers offline, and its trial roll is not logged', async ({
  page,
  context,
}) => {
  await launchWithCharacter(page, JUICER);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await context.setOffline(true);
  await openMenuItem(page, 'Rules');
  await getButton(page, 'About Attribute bonuses').click();
  await expect(getExample(page).getByRole('row')).toHaveText([
    'Prowl, without this rule55%',
    'P.P.+24',
    'Prowl, with it79%',
  ]);
  await getButton(page, 'Try a roll').click();
  await expect(page.getByRole('status', { name: 'Trial roll' })).toContainText('79 or less');
  await page.getByRole('switch', { name: 'Attribute bonuses' }).click();
  await clickClose(page);
  await clickClose(page);
  await expect(getButton(page, 'Prowl 79%')).toBeVisible();
  expect(await readObjectStore(page, 'log')).toEqual([]);
});

test('with no character, every rule’s page uses the sample', async ({ page }) => {
  await page.goto('./');
  await getButton(page, 'Set the table’s rules').click();
  const aboutButtons = page.getByRole('button', { name: /^About / });
  await expect(aboutButtons).toHaveCount(19);
  for (const button of await aboutButtons.all()) {
    await button.click();
    await expect(page.getByRole('heading', { name: 'For Juno Varga, the sample' })).toBeVisible();
    await page.keyboard.press('Escape');
  }
});

test('the header and a breakdown lead to the reason for a number', async ({ page }) => {
  await launchWithCharacter(page, JUICER);
  await expect(getButton(page, 'House rules')).toBeHidden();
  await selectRulesPreset(page, 'Skill Monkey');
  await getButton(page, 'House rules').click();
  await getButton(page, 'Prowl 55% 99%').click();
  await expect(page.getByRole('button', { name: /^Difficulty tiers/ })).toContainText('55% → 75%');
  await expect(page.getByRole('button', { name: /^Attribute bonuses/ })).toContainText('75% → 99%');
  await clickClose(page);

  await getButton(page, 'Prowl 99%').click();
  await getResultStatus(page).click();
  await getDialog(page)
    .getByRole('button', { name: /^Medium base/ })
    .click();
  await expect(getExample(page)).toContainText('Medium base: 45, not 25+20');
});

test('switching on W.P. picks says what is lost, and one tap makes the picks', async ({ page }) => {
  await launchWithCharacter(page, JUICER);
  await openMenuItem(page, 'Rules');
  await getButton(page, 'Skill Monkey').click();
  await expect(getDialog(page)).toContainText('Laser rifle: strike falls from +2 to +0.');
  await getButton(page, 'Accept proposed picks').click();
  await expect(getDialog(page)).not.toContainText('falls from');
  await clickClose(page);
  await getButton(page, 'Combat').click();
  await expect(getButton(page, 'Laser rifle: strike +2')).toBeVisible();
  await getButton(page, 'Undo: W.P. picks').click();
  await expect(getButton(page, 'Laser rifle: strike +0')).toBeVisible();
});

test('an offer of rules explains them, and applying it makes the picks', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await getButton(page, 'Set the table’s rules').click();
  await getButton(page, 'Skill Monkey').click();
  await getButton(page, 'Share rules').click();
  const link = await getField(page, 'Link').inputValue();
  const playerPage = await (await browser.newContext()).newPage();
  await launchWithCharacter(playerPage, JUICER);
  await playerPage.goto(link);
  await getButton(playerPage, 'About Attribute bonuses').click();
  await expect(getExample(playerPage)).toContainText('Prowl, with it99%');
  await clickClose(playerPage);
  await getButton(playerPage, 'Apply rules').click();
  await getButton(playerPage, 'Combat').click();
  await expect(getButton(playerPage, 'Laser rifle: strike +2')).toBeVisible();
});

test('a GM compares the whole party under a preset before choosing it', async ({ page }) => {
  await launchWithCharacter(page, JUICER);
  await addCharacterByPaste(page, 'Ann\nlevel 1\npp 12\nprowl 25');
  await openMenuItem(page, 'Rules');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Compare with my sheet').click();
  await page.getByLabel('Rules to compare').selectOption({ label: 'Try Skill Monkey' });
  await expect(getButton(page, 'Prowl 25% 57%')).toBeVisible();
  await expect(getButton(page, 'Prowl 55% 99%')).toBeVisible();
  expect(
    (await readObjectStore(page, 'characters')).flatMap(({ data }) => data.rules.enabled),
  ).toEqual([]);
  await getButton(page, 'Use these rules').click();
  await clickClose(page);
  await clickClose(page);
  await expect(getButton(page, 'Prowl 57%')).toBeVisible();
});
