import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  clickClose,
  expectRecordCount,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  readObjectStore,
} from './page-helpers';

const SHEET = 'Name: Wren\nLevel 3\nHit points 20\nAttacks per melee: 4\nStrike +2\nKnife 1D6';
const DAY_MS = 24 * 60 * 60 * 1000;

const getUndoButtons = (page) => page.getByRole('button', { name: /^Undo/, disabled: false });

async function clickButtons(page, ...names) {
  for (const name of names) await getButton(page, name).click();
}

async function launchAndTakeHit(page) {
  await launchWithCharacter(page, SHEET);
  await clickButtons(page, 'Combat', 'Hit points 20 of 20', '7', 'Take 7');
  await expectRecordCount(page, 'log', 1);
}

async function expectNoOverlap(first, second) {
  const [a, b] = [await first.boundingBox(), await second.boundingBox()];
  const overlapWidth = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const overlapHeight = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  expect(Math.min(overlapWidth, overlapHeight)).toBeLessThanOrEqual(0);
}

test('one Undo persists across a dialog and a restart, and so does its Redo', async ({ page }) => {
  await launchAndTakeHit(page);
  await expect(getUndoButtons(page)).toHaveAccessibleName('Undo: hit');
  await getButton(page, 'Menu').click();
  await expect(getUndoButtons(getDialog(page))).toHaveAccessibleName('Undo: hit');
  await expect(getUndoButtons(page)).toHaveCount(1);
  await page.reload();
  await clickButtons(page, 'Combat', 'Undo: hit');
  await expect(getButton(page, 'Hit points 20 of 20')).toBeVisible();
  await expect(getUndoButtons(page)).toHaveCount(0);
  await expect.poll(async () => (await readObjectStore(page, 'log'))[0].data.isUndone).toBe(true);
  await page.reload();
  await clickButtons(page, 'Combat', 'Redo: hit');
  await expect(getButton(page, 'Hit points 13 of 20')).toBeVisible();
});

test('Undo of a step from an earlier evening asks for confirmation', async ({ page }) => {
  await launchAndTakeHit(page);
  await page.clock.setFixedTime(Date.now() + DAY_MS);
  await getButton(page, 'Undo: hit').click();
  await expect(getDialog(page)).toContainText('The last step was hit');
  await getButton(page, 'Keep it').click();
  await expect(getButton(page, 'Hit points 13 of 20')).toBeVisible();
  await expect(getButton(page, 'Undo: hit')).toBeFocused();
  await clickButtons(page, 'Undo: hit', 'Undo it');
  await expect(getButton(page, 'Hit points 20 of 20')).toBeVisible();
});

test('Undo names a character that is not on screen', async ({ page }) => {
  await launchAndTakeHit(page);
  await addCharacterByPaste(page, 'Bram\nlevel 2\ncook 50');
  await getButton(page, 'Undo: Wren’s hit').click();
  await expect(getButton(page, 'Redo: Wren’s hit')).toBeVisible();
  await openMenuItem(page, 'Characters');
  await getButton(getDialog(page), /^Wren/).click();
  await clickButtons(page, 'Combat');
  await expect(getButton(page, 'Hit points 20 of 20')).toBeVisible();
  await expect(getButton(page, 'Redo: hit')).toBeVisible();
});

test('an undone roll restores its modifier, and is marked in the log until Redo', async ({
  page,
}) => {
  await launchWithCharacter(page, SHEET);
  await clickButtons(page, 'Combat', '-3', 'Knife: strike -1', 'Undo: attack');
  await expect(getButton(page, 'Actions 4 of 4')).toBeVisible();
  await expect(getField(page, 'Modifier')).toHaveValue('-3');
  await getButton(page, 'Log').click();
  const logRow = page.locator('main .logged');
  await expect(logRow).toContainText('Undone');
  await logRow.click();
  await expect(getDialog(page)).toContainText('This roll was undone.');
  await getButton(getDialog(page), 'Redo: attack').click();
  await expect(getDialog(page)).not.toContainText('This roll was undone.');
  await clickClose(page);
  await expect(logRow).not.toContainText('Undone');
});

test('a notice causes no layout shift, has no button and covers no header button', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await launchWithCharacter(page, SHEET);
  await openMenuItem(page, 'Party');
  await clickButtons(page, 'Everyone', 'Done', 'Roll initiative');
  const getButtonBoxes = () =>
    Promise.all(
      ['Next turn', 'Add foes', 'Again', /^Undo/].map((name) =>
        getButton(page, name).boundingBox(),
      ),
    );
  const initialBoxes = await getButtonBoxes();
  await clickButtons(page, 'Wren: Hit points 20 of 20', 'Take 1');
  const notice = page.locator('.notices .toast');
  await expect(notice).toHaveText('Wren: Hit points 20 → 19.');
  expect(await getButtonBoxes()).toEqual(initialBoxes);
  await expect(notice.getByRole('button')).toHaveCount(0);
  await expectNoOverlap(notice, getButton(page, 'Search'));

  await addCharacterByPaste(page, 'Bram\nlevel 2\ncook 50');
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Delete').click();
  await expect(notice).toHaveText('Bram was deleted.');
  await expectNoOverlap(notice, getButton(page, 'Undo: deleting Bram'));
});

test('the confirmation of Remove for good offers no Undo of the deletion', async ({ page }) => {
  await launchWithCharacter(page, SHEET);
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Delete').click();
  await getDialog(page).getByText('Deleted', { exact: true }).click();
  await getButton(page, 'Remove Wren for good').click();
  await expect(getDialog(page)).toHaveAccessibleName('Remove Wren for good?');
  await expect(getUndoButtons(page)).toHaveCount(0);
});

test('the welcome screen offers Undo and Redo', async ({ page }) => {
  await page.goto('./');
  await getButton(page, 'Set the table’s rules').click();
  await page.getByRole('switch', { name: 'Attribute bonuses', exact: true }).click();
  await clickClose(page);
  await getUndoButtons(page).click();
  await expect(getButton(page, 'Set the table’s rules')).toBeVisible();
  await getButton(page, /^Redo: /).click();
  await expect(getButton(page, 'See the table’s rules')).toBeVisible();
});
