import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  expectRecordCount,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  toggleRuleSwitches,
  WREN,
} from './page-helpers';

const getCenter = async (target) => {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
};

/**
 * Dispatches two taps whose event timestamps are `gapSeconds` apart, regardless of the real delay between
 * them.
 */
async function doubleTap(page, target, afterFirstTap = async () => {}, gapSeconds = 0.12) {
  await target.scrollIntoViewIfNeeded();
  const [x, y] = await getCenter(target);
  const devtools = await page.context().newCDPSession(page);
  const startSeconds = Date.now() / 1000;
  const dispatchTouch = (type, touchPoints, offsetSeconds) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: startSeconds + offsetSeconds,
    });
  await dispatchTouch('touchStart', [{ x, y }], 0);
  await dispatchTouch('touchEnd', [], 0.04);
  await afterFirstTap();
  await dispatchTouch('touchStart', [{ x: x + 3, y: y - 2 }], 0.04 + gapSeconds);
  await dispatchTouch('touchEnd', [], 0.08 + gapSeconds);
}

test('a double tap or double click on a roll button logs two rolls', async ({ page }) => {
  await launchWithCharacter(page);
  await doubleTap(page, getButton(page, 'Prowl 45%'));
  await expectRecordCount(page, 'log', 2);
  await getButton(page, 'Pick Locks 55%').dblclick();
  await expectRecordCount(page, 'log', 4);
});

test('a double tap on Read leaves the review open, and one on Save sets no modifier', async ({
  page,
}) => {
  await page.goto('./');
  await getField(page, 'Paste a character or link').fill(WREN);
  const saveButton = getButton(page, 'Save character');
  await doubleTap(page, getButton(page, 'Read'), () => saveButton.waitFor());
  await expect(page.getByRole('dialog', { name: 'Check what was read' })).toBeVisible();
  await doubleTap(page, saveButton, () => getButton(page, 'Prowl 45%').waitFor());
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
  await expect(getField(page, 'Modifier')).toHaveValue('');
  await expectRecordCount(page, 'characters', 1);
});

test('a double tap on Save character does not save the next character', async ({ page }) => {
  await page.goto('./');
  await getField(page, 'Paste a character or link').fill(
    'Name: Ann\nI.Q. 12\nProwl 45%\n\nName: Bo\nI.Q. 9\nCook 60%\n\nName: Cy\nI.Q. 8\nDance 40%',
  );
  await getButton(page, 'Read').click();
  // A click here would form a double tap with the first tap below.
  await getButton(page, 'Save character').press('Enter');
  await expect(page.getByText('Ann is saved.').first()).toBeVisible();
  const remainingLabel = page.getByText('1 character to save');
  await doubleTap(page, getButton(page, 'Save character'), () => remainingLabel.waitFor());
  await expectRecordCount(page, 'characters', 2);
  await expect(remainingLabel).toBeVisible();
});

for (const gapSeconds of [0.12, 0.4, 0.9])
  test(`two taps on Delete, ${gapSeconds} s apart, delete one character`, async ({ page }) => {
    await launchWithCharacter(page);
    await addCharacterByPaste(page, 'Ash\nlevel 1\ncook 35');
    await addCharacterByPaste(page, 'Bo\nlevel 1\ncook 45');
    await openMenuItem(page, 'Characters');
    await doubleTap(
      page,
      getButton(page, 'Delete'),
      () => page.getByText('Bo was deleted').waitFor(),
      gapSeconds,
    );
    await getButton(page, 'Close').click();
    await openMenuItem(page, 'Characters');
    await expect(getButton(getDialog(page), 'Undo: deleting Bo')).toBeVisible();
  });

test('a double tap on a counter does not press a key of its keypad', async ({ page }) => {
  await launchWithCharacter(page, `${WREN}\nHit Points 19/31`);
  await getButton(page, 'Combat').click();
  await doubleTap(page, getButton(page, 'Hit points 19 of 31'), () =>
    getButton(page, 'Take 1').waitFor(),
  );
  await expect(page.getByRole('dialog', { name: 'Hit points: 19 of 31' })).toBeVisible();
  await expect(getButton(page, 'Take 1')).toBeVisible();
});

test('a double tap on the last pick of a W.P. does not spend a pick of the next W.P.', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\ncook 35\nwp knife, wp sword');
  await toggleRuleSwitches(page, 'Weapon proficiency picks');
  await openMenuItem(page, /^Choose 2 W.P. picks/);
  const knifeGroup = page.getByRole('group', { name: 'W.P. Knife' });
  await doubleTap(page, getButton(knifeGroup, '+1 entangle'), () =>
    getButton(knifeGroup, 'Undo pick').waitFor(),
  );
  await expect(page.getByRole('group', { name: 'W.P. Sword' })).toContainText('1 pick left');
});

test('a tap on Delete after a pause deletes the next character', async ({ page }) => {
  await launchWithCharacter(page);
  await addCharacterByPaste(page, 'Ash\nlevel 1\ncook 35');
  await addCharacterByPaste(page, 'Bo\nlevel 1\ncook 45');
  await openMenuItem(page, 'Characters');
  for (const label of ['Undo: deleting Bo', /^Undo: deleting (Ash|Wren)/]) {
    await page.waitForTimeout(1100);
    await getButton(page, 'Delete').tap();
    await expect(getButton(getDialog(page), label)).toBeVisible();
  }
});
