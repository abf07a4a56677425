import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  clickClose,
  expectRecordCount,
  fillSearch,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  getTileNames,
  launchWithCharacter,
  openMenuItem,
  openTileOptions,
  readObjectStore,
  rollWithDie,
  selectRulesPreset,
  toggleRuleSwitches,
} from './page-helpers';

// Wren's Prowl is 25 base, 10 growth and 10 from the sheet, with P.P. 17. Under tiers: 45 + 20 + 17.

test('the Skill Monkey preset changes the buttons, and By the book restores them', async ({
  page,
}) => {
  await launchWithCharacter(page);
  const bookTileNames = await getTileNames(page);
  await selectRulesPreset(page, 'Skill Monkey');
  await rollWithDie(page, 'Prowl 82%', 58);
  await expect(getResultStatus(page)).toHaveText(
    'Prowl: rolled 58, needed 82 or less. Success, 5 successes. Own die.',
  );
  await expect(getButton(page, 'Perception 54%')).toBeVisible();
  await openTileOptions(page, 'P.P. 51%');
  await getButton(page, '× 5').click();
  await expect(getDialog(page)).toContainText('Chance of success: 85%');
  await clickClose(page);
  await fillSearch(page, 'swim');
  await getButton(page, 'Swimming (untrained) 27%').tap();
  await expect(getResultStatus(page)).toContainText('needed 27 or less');
  await getButton(page, 'End search').click();
  await selectRulesPreset(page, 'By the book');
  expect(await getTileNames(page)).toEqual(bookTileNames);
});

test('Optional Skill Rules roll on a d100 or a d20', async ({ page }) => {
  await launchWithCharacter(page);
  await selectRulesPreset(page, 'Optional Skill Rules');
  await rollWithDie(page, 'Prowl 50+', 50);
  await expect(getResultStatus(page)).toHaveText(
    'Prowl: rolled 50, needed 50 or more. Success. Bonus +25, total 75 against difficulty 75. Own die.',
  );
  await getButton(page, 'Mathematics: Basic auto').tap();
  await expect(getResultStatus(page)).toHaveText('Mathematics: Basic: no roll needed. Success.');
  await toggleRuleSwitches(page, 'Use a d20');
  await expect(getButton(page, 'Prowl 10+')).toBeVisible();
  await openMenuItem(page, 'Rules');
  await expect(page.getByRole('switch', { name: 'No skill caps' })).toContainText(
    'No effect under Roll over.',
  );
});

test('a rules link previews its changes before they are applied', async ({ page, browser }) => {
  await launchWithCharacter(page);
  await toggleRuleSwitches(page, 'Attribute bonuses');
  await openMenuItem(page, 'Rules');
  await getButton(page, 'Share rules').click();
  const link = await getField(page, 'Link').inputValue();
  const playerPage = await (await browser.newContext()).newPage();
  await launchWithCharacter(playerPage, 'Bram\nlevel 1\npp 12\nprowl 30');
  await playerPage.goto(link);
  await expect(getDialog(playerPage)).toContainText('30% → 42%');
  await getButton(playerPage, 'Apply rules').click();
  await expect(getButton(playerPage, 'Prowl 42%')).toBeVisible();
});

test('a contest shows its odds and tie-break, and is re-evaluated after an adjustment', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\npp 10\nprowl 60');
  await toggleRuleSwitches(page, 'Count successes');
  await openTileOptions(page, 'Prowl 60%');
  await getButton(page, 'Contest').click();
  await getField(page, 'Their rating').fill('30');
  await expect(getDialog(page)).toContainText(
    'Win 55% · Lose 16% · Stand-off 28% · GM decides under 1%',
  );
  await page.getByText('Modifiers, own dice and ties').click();
  await getField(page, 'Their attribute, for a tie').fill('9');
  await getField(page, 'My own die').fill('25');
  await getField(page, 'Their own die').fill('25');
  await getButton(page, 'Roll the contest').click();
  await expect(getResultStatus(page)).toContainText(
    'Ash’s Prowl wins: tie-break: the higher attribute.',
  );
  await getResultStatus(page).click();
  await getButton(page, 'Adjust this roll').click();
  await getField(page, 'Adjusted modifier').first().fill('-40');
  await clickClose(page);
  await expect(getResultStatus(page)).toContainText('Opponent wins: a success beats a failure.');
});

test('a contest asks for the attribute that would break its tie', async ({ page }) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\nprowl 60');
  await toggleRuleSwitches(page, 'Count successes');
  await openTileOptions(page, 'Prowl 60%');
  await getButton(page, 'Contest').click();
  await page.getByText('Modifiers, own dice and ties').click();
  await expect(getDialog(page).getByText('10 is assumed')).toBeVisible();
  await getField(page, 'P.P.').fill('8');
  await getField(page, 'Their attribute, for a tie').fill('9');
  await getField(page, 'My own die').fill('25');
  await getField(page, 'Their own die').fill('25');
  await getButton(page, 'Roll the contest').click();
  await expect(getResultStatus(page)).toContainText(
    'Opponent wins: tie-break: the higher attribute.',
  );
});

test('a saved opponent is offered Perception where it is better, and a party is ranked', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Guard\nlevel 1\niq 18\nperception +3\ndetect ambush 34');
  await addCharacterByPaste(page, 'Ash\nlevel 1\nprowl 60');
  await selectRulesPreset(page, 'Optional Skill Rules');
  await openTileOptions(page, 'Prowl 35+');
  await getButton(page, 'Contest').click();
  await expect(getDialog(page)).toContainText('Ash’s Prowl +40');
  await page.getByRole('button', { name: /^Guard Perception \+19/ }).click();
  await openMenuItem(page, 'Party');
  for (const name of ['Ash', 'Guard']) await page.getByRole('switch', { name }).click();
  await getButton(page, 'Done').click();
  await getButton(page, 'All roll…').click();
  await page.getByLabel('Number to meet').fill('0');
  await getButton(page, 'Horror Factor').click();
  await expect(getDialog(page)).toContainText('2 of 2 succeed');
  await expect(getDialog(page).getByRole('listitem')).toHaveText([/^=?1/, /^(=1|2)/]);
  await expectRecordCount(page, 'log', 2);
});

test('a task sums successes, follows an adjustment, persists across a reload and supports Undo', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\nprowl 60');
  await toggleRuleSwitches(page, 'Count successes');
  await openTileOptions(page, 'Prowl 60%');
  await getButton(page, 'Task').click();
  await expect(getDialog(page)).toContainText('Expect 13.6 days more');
  for (const die of ['60', '58']) {
    await getField(page, 'My own die').fill(die);
    await getButton(page, 'Roll 60%').click();
  }
  await expect(getDialog(page)).toContainText('12 of 20 successes2 checks, 2 days spent');
  await getDialog(page)
    .getByRole('button', { name: /^58 .*5 successes/ })
    .click();
  await getButton(page, 'Adjust this roll').click();
  await getButton(page, 'Adjusted modifier -10').click();
  await expect
    .poll(async () => (await readObjectStore(page, 'tasks'))[0].data.checks[1].successes)
    .toBe(0);
  await page.reload();
  await openMenuItem(page, 'Tasks');
  await page.getByRole('button', { name: /7 of 20/ }).click();
  await getButton(page, 'Undo: task check').click();
  await expect(getDialog(page)).toContainText('1 check, 1 day spent');
  await getField(page, 'Goal').fill('1001');
  await expect(page.getByRole('alert')).toContainText('1 to 1000');
});

test('a new task is stored only after it is edited', async ({ page }) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\nprowl 60');
  await toggleRuleSwitches(page, 'Count successes');
  await openTileOptions(page, 'Prowl 60%');
  await getButton(page, 'Task').click();
  await getField(page, 'Goal').focus();
  await clickClose(page);
  await getButton(page, 'Task').click();
  await expect(getField(page, 'Goal')).toHaveValue('20');
  expect(await readObjectStore(page, 'tasks')).toEqual([]);
  await getField(page, 'Goal').fill('30');
  await clickClose(page);
  await expectRecordCount(page, 'tasks', 1);
});

test('under Roll over, each subtotal of the breakdown is the sum of the rows above it', async ({
  page,
}) => {
  await launchWithCharacter(page, 'Ash\nlevel 4\nprowl 40');
  await toggleRuleSwitches(page, 'Roll over');
  await getButton(page, '-10').click();
  await page.getByRole('button', { name: /^Prowl/ }).click();
  await getResultStatus(page).click();
  await expect(getDialog(page).getByRole('row')).toHaveText([
    /\+15$/,
    'Added to the die+15',
    'Difficulty starts at100',
    'Base-25',
    'Modifier of -10+10',
    'Difficulty85',
    'Needs70 or more',
  ]);
});
