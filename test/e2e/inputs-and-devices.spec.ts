import { expect, test } from '@playwright/test';
import {
  clickClose,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
  openTileOptions,
  pasteAndRead,
  readShareLink,
} from './page-helpers';

const PROWL = 'Prowl 45%';
const getSwitch = (page, name) => page.getByRole('switch', { name });
const expandSection = (page, title) =>
  page.locator('summary', { hasText: new RegExp(`^${title}`) }).click();
const mockUserAgent = (page, userAgent) =>
  page.addInitScript(
    (value) => Object.defineProperty(navigator, 'userAgent', { value }),
    userAgent,
  );

test('a number field accepts the sign before or after the digits', async ({ page }) => {
  await launchWithCharacter(page);
  await getField(page, 'Modifier').tap();
  await getButton(page, 'Flip the sign').tap();
  await page.keyboard.type('7');
  await expect(getField(page, 'Modifier')).toHaveValue('-7');
  await getField(page, 'Modifier').fill('');

  await openTileOptions(page, PROWL);
  const modifier = getField(page, 'This roll');
  const signButton = getButton(page, 'Flip the sign of This roll');
  await expect(modifier).toHaveValue('');
  await expect(modifier).toHaveAttribute('inputmode', 'numeric');
  await signButton.tap();
  await page.keyboard.type('10');
  await expect(getButton(page, 'Roll 35%')).toBeVisible();
  await modifier.blur();
  await modifier.tap();
  await page.keyboard.type('20');
  await expect(getButton(page, 'Roll 65%')).toBeVisible();
  await signButton.tap();
  await expect(getButton(page, 'Roll 25%')).toBeVisible();

  await modifier.fill('1000');
  await expect(getDialog(page).locator('.primary')).toBeDisabled();
  await getDialog(page).locator('.primary').click({ force: true });
  await modifier.press('Enter');
  await expect(modifier).toHaveValue('1000');
  await modifier.fill('-5');
  await getField(page, 'My own die').fill('41');
  await page.keyboard.press('Enter');
  await expect(getDialog(page)).toBeHidden();
  await expect(getResultStatus(page)).toContainText(/fail/i);
});

test('a save has two labelled fields, and closing with an invalid formula shows a warning', async ({
  page,
}) => {
  await launchWithCharacter(page);
  await getButton(page, 'Combat').click();
  await getButton(page, 'Set up').click();
  await expect(page.getByRole('heading', { name: 'Bonuses to save' })).toBeVisible();
  await getField(page, 'Magic: your bonus').fill('2');
  await expandSection(page, 'Criticals, numbers to meet');
  await getButton(page, 'Magic +2 · needs 12').click();
  await getField(page, 'Number to meet').fill('14');
  await expect(getField(page, 'Your bonus')).toHaveValue('2');
  await clickClose(page);
  await expect(getButton(page, 'Magic +2 · needs 14')).toBeVisible();

  await getField(page, 'Type a weapon, power or number').fill('Zap 5 PPE 2D6');
  await page.keyboard.press('Enter');
  await getDialog(page).getByRole('button', { name: /^Zap/ }).click();
  const closeActions = [
    () => clickClose(page),
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(2, 2),
  ];
  for (const [index, closeDialog] of closeActions.entries()) {
    await getField(page, 'Dice').fill(`${index + 1}D`);
    await expect(page.getByText('Close again')).toBeHidden();
    await closeDialog();
    await expect(page.getByText('Close again')).toBeVisible();
    await expect(getField(page, 'Dice')).toBeFocused();
  }
  await clickClose(page);
  await expect(getField(page, 'Dice')).toBeHidden();
});

test('a wake lock that requires a user gesture is acquired on the next tap', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      const isGesture = ['pointerup', 'touchend', 'click'].includes(window.event?.type);
      window.lock = isGesture ? 'held' : 'refused';
      if (window.lock === 'refused') throw new DOMException('No tap', 'NotAllowedError');
      return { release: async () => {} };
    };
  });
  const expectLockState = (state) =>
    expect.poll(() => page.evaluate(() => window.lock)).toBe(state);
  await launchWithCharacter(page);
  await getButton(page, 'Menu').click();
  await getSwitch(page, 'Keep the screen awake').click();
  await clickClose(page);
  await expectLockState('held');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectLockState('refused');
  await getButton(page, 'Prowl 45%').tap();
  await expectLockState('held');
});

for (const standalone of [false, true])
  test(`an iPhone with navigator.standalone ${standalone} is ${standalone ? 'not ' : ''}prompted to install`, async ({
    page,
  }) => {
    await mockUserAgent(page, 'Mozilla/5.0 (iPhone) Safari/605.1.15');
    await page.addInitScript(
      (value) => Object.assign(navigator, { standalone: value }),
      standalone,
    );
    await launchWithCharacter(page);
    await getButton(page, 'Menu').click();
    await expect(getButton(getDialog(page), 'Share')).toBeVisible();
    await expect(
      getDialog(page)
        .getByRole('button', { name: /install/i })
        .first(),
    ).toBeVisible({ visible: !standalone });
  });

for (const [browser, count] of [
  ['Chrome/130.0', 1],
  ['Firefox/140.0', 0],
])
  test(`${browser} on Android is ${count ? '' : 'not '}offered vibration`, async ({ page }) => {
    await mockUserAgent(page, `Mozilla/5.0 (Android 14; Mobile) ${browser}`);
    await launchWithCharacter(page);
    await getButton(page, 'Menu').click();
    await expect(getSwitch(page, 'Keep the screen awake')).toBeVisible();
    await expect(getSwitch(page, 'Buzz on a roll')).toHaveCount(count);
  });

test('without CloseWatcher, Back closes one dialog at a time and leaves no history entry', async ({
  page,
}) => {
  await mockUserAgent(page, 'Mozilla/5.0 (Android 10; Mobile) Chrome/120.0');
  await page.addInitScript(() => delete window.CloseWatcher);
  const goBack = () => page.evaluate(() => history.back());
  const expectHistoryEntryCount = (count) =>
    expect.poll(() => page.evaluate(() => history.state.entries)).toBe(count);
  await launchWithCharacter(page);
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Add a character').click();
  await expectHistoryEntryCount(2);
  await goBack();
  await expect(getButton(page, 'Duplicate')).toBeVisible();
  await goBack();
  await expect(getDialog(page)).toBeHidden();
  await getButton(page, 'Menu').click();
  await clickClose(page);
  await expectHistoryEntryCount(0);
  await expect(getButton(page, PROWL)).toBeVisible();
});

test('without CloseWatcher, a pasted link stays in the URL', async ({ page, browser }) => {
  await launchWithCharacter(page);
  const link = await readShareLink(page);
  const legacyPage = await browser.newPage({
    userAgent: 'Mozilla/5.0 (Android 10; Mobile) Chrome/120.0',
  });
  await legacyPage.addInitScript(() => delete window.CloseWatcher);
  await launchWithCharacter(legacyPage, 'Ash\nlevel 1\nswimming 50', link.split('#')[0]);
  await openMenuItem(legacyPage, 'Characters');
  await getButton(legacyPage, 'Add a character').click();
  await pasteAndRead(legacyPage, link);
  await expect(getDialog(legacyPage)).toBeHidden();
  await expect.poll(() => legacyPage.evaluate(() => history.state.entries)).toBe(0);
  await legacyPage.reload();
  await expect(getButton(legacyPage, PROWL)).toBeVisible();
  await legacyPage.close();
});
