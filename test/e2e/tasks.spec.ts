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
  openTileOptions,
  readObjectStore,
  toggleRuleSwitches,
} from './page-helpers';

const selectOption = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

async function closeDialogs(page) {
  while (await getDialog(page).isVisible()) await clickClose(page);
}

async function openSavedTask(page) {
  await openMenuItem(page, 'Tasks');
  await page.getByRole('button', { name: /of 20/ }).click();
}

/** Opens a new task for Ash's Prowl with I.Q. The other character, Bram, lacks Prowl. */
async function launchWithTwoWorkers(page) {
  await launchWithCharacter(page, 'Bram\nlevel 1\niq 8 pp 12\npick locks 40');
  await addCharacterByPaste(page, 'Ash\nlevel 1\niq 10 pp 15\nprowl 60');
  await toggleRuleSwitches(page, 'Count successes', 'Attribute bonuses');
  await openTileOptions(page, 'Prowl 75%');
  await getButton(page, 'I.Q.').click();
  await getButton(page, 'Task').click();
  await expect(getButton(page, 'Roll 70%')).toBeEnabled();
}

test('each worker keeps a roll and the attribute, and none rolls untrained unasked', async ({
  page,
}) => {
  await launchWithTwoWorkers(page);
  await selectOption(page, 'Who', 'Bram');
  await expect(getDialog(page)).toContainText('Bram does not have this task’s skill.');
  await expect(getButton(page, 'Roll')).toBeDisabled();
  await getButton(page, 'Use Prowl (untrained)').click();
  await expect(getButton(page, 'Roll 8%')).toBeEnabled();
  await selectOption(page, 'With', 'Pick Locks');
  await getButton(page, 'Roll 48%').click();
  await expectRecordCount(page, 'log', 1);
  await page.reload();
  await openSavedTask(page);
  await selectOption(page, 'Who', 'Ash');
  await expect(getButton(page, 'Roll 70%')).toBeEnabled();
  await selectOption(page, 'Attribute', 'P.P.');
  await expect(getButton(page, 'Roll 75%')).toBeEnabled();
  await selectOption(page, 'Who', 'Bram');
  await expect(getButton(page, 'Roll 48%')).toBeEnabled();
});

test('a task says that its worker was deleted, and waits for another', async ({ page }) => {
  await launchWithTwoWorkers(page);
  await getField(page, 'Task').fill('Scouting');
  await closeDialogs(page);
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Delete').click();
  await closeDialogs(page);
  await toggleRuleSwitches(page, 'Count successes');
  await openSavedTask(page);
  await expect(getDialog(page)).toContainText('Ash was deleted.');
  await expect(getButton(page, 'Roll')).toBeDisabled();
  await selectOption(page, 'Who', 'Bram');
  await selectOption(page, 'With', 'Pick Locks');
  await expect(getButton(page, 'Roll 40%')).toBeEnabled();
});

test('New task stores nothing until the first roll', async ({ page }) => {
  await launchWithCharacter(page);
  await toggleRuleSwitches(page, 'Count successes');
  await openMenuItem(page, 'Tasks');
  await getButton(page, 'New task').click();
  await getField(page, 'Goal').fill('20');
  await clickClose(page);
  await expect(getDialog(page)).toContainText('A long job');
  expect(await readObjectStore(page, 'tasks')).toEqual([]);
  await getButton(page, 'New task').click();
  await page.getByRole('button', { name: /^Roll \d/ }).click();
  await expectRecordCount(page, 'tasks', 1);
});
