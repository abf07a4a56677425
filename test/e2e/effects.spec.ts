import { expect, test } from '@playwright/test';
import { expectNoAxeViolations } from './axe';
import {
  clickClose,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
} from './page-helpers';

test.use({ actionTimeout: 5000 });

const MAGE = `Name: Ilsabet
Level: 5
Hit Points: 32
P.P.E.: 164
Attacks per melee: 5
Parry +3, Dodge +2

Spells
Armor of Ithan (10): 10 M.D.C. per level

Armor: Robe, 40 M.D.C.`;

async function launchMage(page) {
  await launchWithCharacter(page, MAGE);
  await getButton(page, 'Combat').click();
}

async function takeMegaDamage(page, amount) {
  await getButton(page, 'Defend').click();
  await getField(page, 'Damage').fill(`${amount}`);
  await getButton(page, 'No defence').click();
  await getButton(page, `Take ${amount}`).click();
}

test('an invalid line stays in its field, and a valid effect applies until it expires', async ({
  page,
}) => {
  await launchMage(page);
  await getButton(page, 'Add effect').click();
  await getField(page, 'Effect').fill('stunned -4, 2 bananas');
  await getButton(page, 'Add').click();
  await expect(getDialog(page).getByRole('alert')).toContainText('2 bananas');
  await expect(getField(page, 'Effect')).toHaveValue('stunned -4, 2 bananas');
  await expectNoAxeViolations(page);
  await getField(page, 'Effect').fill('stunned -4, 2 melees');
  await getField(page, 'Effect').press('Enter');

  await getButton(page, 'Parry -1').click();
  await getResultStatus(page).click();
  await expect(getDialog(page)).toContainText('Stunned');
  await clickClose(page);
  await getButton(page, 'Stunned, 2 melees left, -4').click();
  await expectNoAxeViolations(page);
  await getButton(page, 'New melee').click();
  await expect(getButton(page, 'Stunned, 1 melee left, -4')).toBeVisible();
  await expect(getButton(page, 'Parry -1')).toBeVisible();
  await getButton(page, 'Initiative -4').click();
  await expect(getButton(page, 'Parry +3')).toBeVisible();

  await getButton(page, 'Add effect').click();
  await getButton(page, 'stunned -4, 2 melees').click();
  await expect(getButton(page, 'Parry -1')).toBeVisible();
  await getButton(page, 'Log').click();
  await expect(page.getByRole('main')).toContainText(/Stunned\s*Ended/);
});

test('a power starts an effect whose pool takes the next hit', async ({ page }) => {
  await launchMage(page);
  await getButton(page, 'Armor of Ithan 10 P.P.E.').click();
  await expect(getButton(page, 'Armor of Ithan, 50 M.D.C.')).toBeVisible();
  await takeMegaDamage(page, 12);
  await expect(getResultStatus(page)).toContainText('Hit for 12 M.D.');
  await expect(getButton(page, 'Armor of Ithan, 38 M.D.C.')).toBeVisible();
  await expect(getButton(page, 'Robe 40 of 40')).toBeVisible();
  await expectNoAxeViolations(page);
});

test('one action adds an effect to all who failed a group roll', async ({ page }) => {
  // Against a target number of 25, +30 passes and +0 fails on the stubbed die.
  await launchWithCharacter(page, 'Name: Ash\nLevel 1\nHit points 20\nSaves: +30 vs Horror Factor');
  await openMenuItem(page, 'Party');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Done').click();
  await getButton(page, 'Add foes').click();
  await getField(page, 'Stat block').fill('Grunt\nHit points 24');
  await getButton(page, 'More How many').click();
  await getButton(page, 'Add').click();
  await page.workers()[0].evaluate(() => {
    crypto.getRandomValues = (words) => words.fill(9);
  });
  await getButton(page, 'All roll…').click();
  await getButton(page, 'Both').click();
  await page.getByLabel('Number to meet').fill('25');
  await getButton(page, 'Horror Factor').click();
  await getButton(page, 'Add effect to all who failed').click();
  await getField(page, 'Effect').fill('shaken -2, 1 melee');
  await getButton(page, 'Add').click();

  const rows = page.getByRole('listitem');
  await expect(rows).toHaveCount(3);
  await expect(rows.filter({ hasText: 'Shaken' })).toHaveText([/Grunt/, /Grunt/]);
  await expectNoAxeViolations(page);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(rows.filter({ hasText: 'Shaken' })).toHaveCount(0);
});

test('Rest recovers only the selected counters, and stores the selection', async ({ page }) => {
  await launchMage(page);
  await takeMegaDamage(page, 12);
  await getButton(page, 'Armor of Ithan 10 P.P.E.').click();
  await expect(getButton(page, 'P.P.E. 154 of 164')).toBeVisible();
  const getSwitch = (name) => page.getByRole('switch', { name });
  await getButton(page, 'Rest').click();
  await expect(getSwitch('Robe')).not.toBeChecked();
  await getSwitch('Actions').click();
  await expectNoAxeViolations(page);
  await getButton(page, 'Recover').click();
  await expect(getButton(page, 'P.P.E. 164 of 164')).toBeVisible();
  await expect(getButton(page, 'Robe 28 of 40')).toBeVisible();
  await expect(getButton(page, 'Actions 4 of 5')).toBeVisible();

  await getButton(page, 'Rest').click();
  await expect(getSwitch('Actions')).not.toBeChecked();
  await expect(getSwitch('P.P.E.')).toBeChecked();
});
