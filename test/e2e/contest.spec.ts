import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
  clickClose,
  expectRecordCount,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
  rollWithDie,
  toggleRuleSwitches,
} from './page-helpers.ts';

const ASH = 'Ash\nlevel 1\nprowl 55, swimming 60';
const GUARD =
  'Guard\nlevel 1\nperception -5\ndetect ambush 40, swimming 50, camouflage 90, prowl 30';

const getOpponentRow = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });

async function launchWithOpponents(page, first, ...others) {
  await launchWithCharacter(page, first);
  for (const sheet of [...others, ASH]) await addCharacterByPaste(page, sheet);
}

test('two taps make a contest of the rolled die, and no control moves', async ({ page }) => {
  await launchWithOpponents(page, GUARD);
  await toggleRuleSwitches(page, 'Count successes');
  const getBoxes = () =>
    Promise.all(['Again', '-10', 'Prowl 55%'].map((name) => getButton(page, name).boundingBox()));
  const boxesBefore = await getBoxes();
  await expect(getButton(page, 'against…')).toBeHidden();
  await rollWithDie(page, 'Prowl 55%', 52);
  await expect(getButton(page, 'against…')).toBeVisible();
  expect(await getBoxes()).toEqual(boxesBefore);
  await getButton(page, 'against…').click();
  await expect(getOpponentRow(page, 'Guard')).toHaveText(/Detect Ambush 40% · you win 100%/);
  await getOpponentRow(page, 'Guard').dblclick();
  await expect(getResultStatus(page)).toContainText(
    /^Ash’s Prowl: rolled 52, 5 successes\. Against Guard’s Detect Ambush: rolled \d\d, /,
  );
  await expectRecordCount(page, 'log', 2);
  await getButton(page, 'Again').click();
  await expect(getResultStatus(page)).not.toContainText('Own die');
  await expect(getResultStatus(page)).toContainText('Against Guard’s Detect Ambush');
});

test('Perception suggests Prowl, and a race asks who acts', async ({ page }) => {
  await launchWithOpponents(page, GUARD);
  await getButton(page, 'Perception +0').click();
  await getButton(page, 'against…').click();
  await expect(getOpponentRow(page, 'Guard')).toContainText('Prowl 30%');
  await clickClose(page);
  await rollWithDie(page, 'Swimming 60%', 90);
  await getButton(page, 'against…').click();
  await getOpponentRow(page, 'Guard').click();
  await getButton(page, 'I do').click();
  await expect(getResultStatus(page)).toContainText('Guard’s Swimming wins');
});

test('one die is compared with the whole party, and each side is listed', async ({ page }) => {
  await launchWithOpponents(page, GUARD, 'Bram\nlevel 1\ncook 50');
  await openMenuItem(page, 'Party');
  for (const name of ['Bram', 'Guard']) await page.getByRole('switch', { name }).click();
  await getButton(page, 'Done').click();
  await getButton(page, 'Skills').click();
  await rollWithDie(page, 'Prowl 55%', 56);
  await getButton(page, 'against…').click();
  await getOpponentRow(page, 'The whole party').click();
  await expect(getDialog(page)).toContainText('Beats 0 of 2');
  await expect(getDialog(page).getByRole('listitem')).toHaveText([
    /^Bram’s Perception.*rolled \d/,
    /^Guard’s .*rolled \d/,
  ]);
});

test('after a restart, a logged roll meets a called number with its die and modifier', async ({
  page,
}) => {
  await launchWithCharacter(page, ASH);
  await getButton(page, '-10').click();
  await rollWithDie(page, 'Prowl 45%', 45);
  await expectRecordCount(page, 'log', 1);
  await page.reload();
  await getButton(page, 'Log').click();
  await page
    .getByRole('main')
    .getByRole('button', { name: /needed 45/ })
    .click();
  await getButton(page, 'Make it a contest').click();
  await getField(page, 'Their rating').fill('40');
  await expect(getDialog(page)).toContainText('Win 60% · Lose 40%');
  await expect(getField(page, 'Their own die')).toBeHidden();
  await getButton(page, 'Roll the contest').click();
  await expect(getResultStatus(page)).toContainText('Ash’s Prowl (-10): rolled 45, success.');
});

test('Ra: under Roll over, the Sheet, the card and the copied line show bonus and difficulty', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await launchWithCharacter(page, 'Ash\nlevel 1\ndetect ambush 55');
  await toggleRuleSwitches(page, 'Roll over');
  await getButton(page, 'Sheet').click();
  await expect(page.getByRole('row', { name: 'Detect Ambush +25 70 45+' })).toBeVisible();
  await clickClose(page);
  await rollWithDie(page, 'Detect Ambush 45+', 45);
  await getResultStatus(page).click();
  await expect(getDialog(page)).toContainText('45+25 = 70, difficulty 70');
  await getButton(page, 'Copy result').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(
      'Ash · Detect Ambush: rolled 45, needed 45 or more. Success. Bonus +25, total 70 against difficulty 70. Own die.',
    );
});
