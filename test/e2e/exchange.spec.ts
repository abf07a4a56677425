import { expect, test } from '@playwright/test';
import { expectNoAxeViolations } from './axe';
import { simulateFullDisk } from './fault-injection';
import {
  expectRecordCount,
  getBreakdownButton,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
  readObjectStore,
} from './page-helpers';

test.use({ actionTimeout: 5000 });

const THIEF = `Name: Pell
Level 3
Hit points 20, S.D.C. 27
Attacks per melee: 4
Parry +2, Dodge +1, Roll with impact +2
Armor: studded leather A.R. 13, 38 S.D.C.`;
const ORC = 'Name: Orc\nHit points 20\nAttacks per melee: 4\nStrike +3\nBattle axe 3D6';

/** Stubs the worker's random source: a d20 rolls `d20Face`, and a d6 `(d20Face - 1) % 6 + 1`. */
async function stubDice(page, d20Face) {
  const worker = page.workers()[0] ?? (await page.waitForEvent('worker'));
  await worker.evaluate((value) => {
    crypto.getRandomValues = (words) => words.fill(value);
  }, d20Face - 1);
}

/** Starts a fight in which the orc strikes 11 + 3 = 14 for 15 damage, and Pell parries 11 + 2. */
async function startFight(page) {
  await launchWithCharacter(page, THIEF);
  await openMenuItem(page, 'Party');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Done').click();
  await getButton(page, 'Add foes').click();
  await getField(page, 'Stat block').fill(ORC);
  await getButton(page, 'Add').click();
  await getButton(page, 'Roll initiative').click();
  await expect(page.getByRole('heading', { name: 'Melee 1' })).toBeVisible();
  await stubDice(page, 11);
}

const clickOrcAttack = (page) => page.getByRole('button', { name: /^Orc.*Battle axe/ }).click();
const getPellRow = (page) => page.getByRole('listitem').filter({ hasText: 'Pell' });

test('an exchange takes four taps, survives a restart, and is undone step by step', async ({
  page,
}) => {
  test.slow();
  await startFight(page);
  const resultCard = getBreakdownButton(page);
  await clickOrcAttack(page);
  await expect(page.getByText('Tap the target’s name.')).toBeVisible();
  await expectNoAxeViolations(page);
  await getButton(page, 'Target Pell').click();
  await expect(resultCard).toContainText(/^14 .*Defend\?/);
  await expect(getResultStatus(page)).toContainText('Defend? 15 damage');
  await getButton(page, 'Parry +2').click();
  await expect(resultCard).toContainText(/^14 .*Hit past A\.R\. 13 Parry 13 failed/);
  await expectNoAxeViolations(page);
  await getButton(page, 'Take 15').click();
  await expect(getPellRow(page)).toContainText('S.D.C. 12/27');
  await expect(getPellRow(page).getByRole('button', { name: /38 of 38/ })).toBeVisible();
  await expectNoAxeViolations(page);
  // One entry for the initiative, and one for the whole exchange.
  await expectRecordCount(page, 'log', 2);
  const readCharactersJson = async () => JSON.stringify(await readObjectStore(page, 'characters'));
  await expect.poll(readCharactersJson).toContain('"spent":15');

  await getButton(page, 'Undo: hit').click();
  await expect(getPellRow(page)).not.toContainText('S.D.C. 12/27');
  await expect(getButton(page, 'Undo: parry')).toBeVisible();
  await expect.poll(readCharactersJson).not.toContain('"spent":15');
  await page.reload();
  await expect(getButton(page, 'Take 15')).toBeVisible();
  await expect(page.getByText(/Pell: 14 · Parry 13 failed/)).toBeVisible();
  await getButton(page, 'Undo: parry').click();
  await getButton(page, 'Overrule').click();
  await getField(page, 'Own d20').fill('12');
  await expectNoAxeViolations(page);
  await getButton(getDialog(page), 'Parry +2').click();
  await expect(resultCard).toContainText('Parried');
  await expect(getButton(page, 'Take 15')).toBeHidden();
});

test('No target and Next turn end target selection, and keep the roll displayed', async ({
  page,
}) => {
  await startFight(page);
  const targetButton = getButton(page, 'Target Pell');
  await clickOrcAttack(page);
  await getButton(page, 'No target').click();
  await expect(targetButton).toBeHidden();
  await expect(getBreakdownButton(page)).toContainText(/^14 .*Battle axe/);

  await clickOrcAttack(page);
  await expect(targetButton).toBeVisible();
  await getButton(page, 'Next turn').click();
  await expect(targetButton).toBeHidden();
  await expect(getBreakdownButton(page)).toContainText(/^14 .*Battle axe/);
});

test('Undo of Next turn resumes target selection', async ({ page }) => {
  await startFight(page);
  await clickOrcAttack(page);
  await expect(getButton(page, 'Target Pell')).toBeVisible();
  await getButton(page, 'Next turn').click();
  await getButton(page, 'Undo: next turn').click();
  await getButton(page, 'Target Pell').click();
  await expect(getResultStatus(page)).toContainText('Defend? 15 damage');
});

test('a banner does not move Next turn, and is shown once on every tab', async ({ page }) => {
  await startFight(page);
  const nextTurnButton = getButton(page, 'Next turn');
  const initialBox = await nextTurnButton.boundingBox();
  await simulateFullDisk(page, 'settings');
  await nextTurnButton.click();
  await expect(getButton(page, 'Retry')).toBeInViewport();
  expect(await nextTurnButton.boundingBox()).toEqual(initialBox);
  await getButton(page, 'Skills').click();
  await expect(getButton(page, 'Retry')).toBeInViewport();
});

test('a miss without a target names the weapon and shows no damage', async ({ page }) => {
  await startFight(page);
  await stubDice(page, 1);
  await clickOrcAttack(page);
  await expect(getBreakdownButton(page)).toContainText(/^4 .*Battle axe.*Missed/);
  await expect(getBreakdownButton(page)).not.toContainText('damage');
});

test('Defend validates the called attack, and a roll with impact halves it', async ({ page }) => {
  await launchWithCharacter(page, THIEF);
  await getButton(page, 'Combat').click();
  await getButton(page, 'Defend').click();
  await getField(page, 'Strike total').fill('16');
  await getField(page, 'Damage').fill('1x');
  await getField(page, 'Own d20').fill('3');
  await expect(getDialog(page).getByRole('alert')).toContainText('Use a whole number');
  await expect(getField(page, 'Damage')).toHaveValue('1x');
  await expect(getButton(getDialog(page), 'Parry +2')).toBeDisabled();
  await getField(page, 'Damage').fill('15');
  await expectNoAxeViolations(page);
  await getButton(getDialog(page), 'Parry +2').click();
  await expect(getResultStatus(page)).toContainText('Parry 5 failed');
  await stubDice(page, 14);
  await getButton(page, 'Roll with it +2').click();
  await getButton(page, 'Take 7').click();
  await expect(getButton(page, 'S.D.C. 20 of 27')).toBeVisible();
  await expect(getButton(page, 'Actions 3 of 4')).toBeVisible();
});

test('damage typed after Defend defaults to M.D. for a target with M.D.C.', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await launchWithCharacter(page, 'Name: Borg\nLevel 1\nM.D.C. 80\nAttacks per melee: 4');
  await getButton(page, 'Combat').click();
  await getButton(page, 'Defend').click();
  await getButton(page, 'No defence').click();
  await getButton(page, 'Type the damage').click();
  await expect(getField(page, 'Damage')).toBeInViewport();
  await getField(page, 'Damage').pressSequentially('12');
  await getButton(page, 'Done').click();
  await getButton(page, 'Take 12').click();
  await expect(getButton(page, 'M.D.C. 68 of 80')).toBeVisible();
});
