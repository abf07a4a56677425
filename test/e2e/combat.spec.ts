import { expect, test } from '@playwright/test';
import { NO_GEAR } from '../../src/core/character/gear';
import { createCounter, createMove, createWeapon } from '../../src/core/character/gear-factories';
import { BLANK_SKILL, createSkillFromTemplate } from '../../src/core/character/skill-factories';
import { MAGE } from '../support/party';
import {
  addCharacterByPaste,
  clickClose,
  expectRecordCount,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  getTileNames,
  launchInCombatTab,
  launchWithCharacter,
  openTileOptions,
  rollWithDie,
} from './page-helpers';

const KNIFE = createSkillFromTemplate('W.P. Knife', { ...BLANK_SKILL, kind: 'proficiency' });
const FIGHTER = {
  ...MAGE,
  ...NO_GEAR,
  skills: [KNIFE],
  counters: [createCounter('Hit points', { kind: 'hitPoints', max: 10 })],
  moves: [
    createMove('Initiative', { bonus: 1 }),
    createMove('Strike', { bonus: 2 }),
    createMove('Parry', { bonus: 5 }),
    createMove('Lethal poison', { kind: 'save', bonus: 3, against: 14 }),
  ],
  weapons: [createWeapon('Dirk', { kind: 'melee', damage: '1D4', proficiencyId: KNIFE.id })],
};

test('the state and log of one melee round persist across a reload', async ({ page }) => {
  await launchInCombatTab(page, FIGHTER);
  await page.getByRole('button', { name: /^W\.P\. Knife/ }).click();
  await getField(page, 'strike').fill('1');
  await clickClose(page);
  await openTileOptions(page, 'Dirk: strike +3');
  await getButton(page, 'Edit').click();
  await getField(page, 'Damage').fill('1D6+');
  await expect(page.getByRole('alert')).toContainText('at the end');
  await getField(page, 'Damage').fill('1D6x10+1');
  await clickClose(page);
  await clickClose(page);
  await getButton(page, 'Initiative +1').tap();
  await expect(getResultStatus(page)).toHaveText(/^Initiative: rolled \d+ \+1 = \d+\./);
  await rollWithDie(page, 'Dirk: strike +3', 20);
  await expect(getResultStatus(page)).toHaveText(
    /^Dirk: strike: rolled 20 \+3 = 23\..*Damage \d+2\..*doubled\. Own die\.$/,
  );
  await getButton(page, 'Dirk: damage 1D6x10+1').tap();
  await expect(getResultStatus(page)).toHaveText(/rolled (?<die>\d)\. Total \k<die>1\.$/);
  const die = Number(/rolled (\d)/.exec(await getResultStatus(page).textContent())[1]);
  await getResultStatus(page).click();
  await expect(getDialog(page)).toContainText('from 11 to 61, and 36 on average');
  await page.getByRole('switch', { name: 'Double for a critical' }).click();
  await clickClose(page);
  await expect(getResultStatus(page)).toContainText(`Total ${2 * (10 * die + 1)}.`);

  await getButton(page, 'Skills').click();
  await getField(page, 'Modifier').fill('-30');
  await getButton(page, 'Combat').click();
  await expect(getButton(page, 'Clear -30%')).toBeVisible();
  await getButton(page, '-2').tap();
  await getButton(page, 'Parry +3').tap();
  await expect(getResultStatus(page)).toContainText('+3 =');
  await expect(getField(page, 'Modifier')).toHaveValue('');
  await getButton(page, 'Skills').click();
  await expect(getButton(page, 'Clear')).toBeHidden();
  await expect(getField(page, 'Modifier')).toHaveValue('');
  await getButton(page, 'Combat').click();

  for (const name of ['Hit points 10 of 10', '1', '4', 'Take 14'])
    await getButton(page, name).click();
  await expect(getButton(page, 'Hit points -4 of 10')).toBeVisible();
  await getButton(page, 'Undo: hit').click();
  for (const name of ['Hit points 10 of 10', '★ Pin', '6', 'Take 6'])
    await getButton(page, name).click();

  await openTileOptions(page, 'Lethal poison +3');
  await expect(getDialog(page)).toContainText('Chance of success: 50%');
  await getButton(page, '16').click();
  await getField(page, 'My own die').fill('12');
  await getButton(page, 'Use my die').click();
  await expect(getResultStatus(page)).toHaveText(
    'Lethal poison: rolled 12 +3 = 15, needed 16 or more. Failure. Own die.',
  );

  await expectRecordCount(page, 'log', 7);
  await page.reload();
  await expect.poll(async () => (await getTileNames(page))[0]).toBe('Hit points 4 of 10');
  await getButton(page, 'Log').click();
  await getButton(page, 'Copy as text').click();
  await expect(getField(page, 'Log as text')).toHaveValue(
    /Initiative.*strike.*doubled.*Parry.*took 14.*Undone.*took 6.*poison/s,
  );
});

test('rolls from the dice tray, and filters the log by character', async ({ page }) => {
  await launchWithCharacter(page);
  await getButton(page, 'Prowl 45%').tap();
  await addCharacterByPaste(page, 'Bram\nlevel 2\ncook 50');
  await getButton(page, 'Combat').click();
  await getButton(page, 'Dice tray').click();
  await getField(page, 'Formula').fill('4d1x10+2 M.D.');
  await getButton(page, 'Roll').click();
  await expect(getResultStatus(page)).toContainText('rolled 1, 1, 1, 1. Total 42 M.D.');
  await getButton(page, 'Log').click();
  const lines = page.locator('main .logged');
  await expect(lines).toHaveText([/^42 .*M\.D\..*Bram/, /Prowl.*Wren/]);
  await page.getByLabel('Whose rolls').selectOption({ label: 'Wren' });
  await expect(lines).toHaveText([/Prowl.*Wren/]);
});

test('an attack result is not truncated at 390 px, and its breakdown lists the dice', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await launchWithCharacter(
    page,
    'Bram\nAttacks: 4\nWeapons\nNG-33 Laser Pistol: 6D6 M.D., 800 ft, 20 shots',
  );
  await getButton(page, 'Combat').click();
  const lines = page.locator('.dock .words > :is(strong, small):visible');
  const countTruncatedLines = () =>
    lines.evaluateAll(
      (elements) => elements.filter((line) => line.scrollWidth > line.clientWidth).length,
    );
  await rollWithDie(page, 'NG-33 Laser Pistol: strike +0', 1);
  await expect(lines).toHaveText(['Natural 1', /^damage \d+ M\.D\.$/, 'Actions -1, shots -1']);
  expect(await countTruncatedLines()).toBe(0);
  await openTileOptions(page, 'NG-33 Laser Pistol: strike +0');
  await getButton(page, '12').click();
  await getField(page, 'My own die').fill('14');
  await getButton(page, 'Use my die').click();
  await expect(lines.nth(1)).toHaveText('natural 14 +0 · needed 12');
  expect(await countTruncatedLines()).toBe(0);
  await getResultStatus(page).click();
  await expect(getDialog(page).getByText(/^6D6 rolled (\d, ){5}\d$/)).toBeVisible();
});

test('a weapon that exceeds the dice limit shows an error and does not roll', async ({ page }) => {
  const weapons = [createWeapon('Maul', { kind: 'melee', damage: '600D6 per level' })];
  await launchInCombatTab(page, { ...FIGHTER, weapons });
  for (const name of ['Maul: strike +2', 'Maul: damage dice?']) {
    await getButton(page, name).click();
    await expect(getDialog(page).getByRole('alert')).toHaveText(
      'A formula has at most 1,000 dice.',
    );
    await clickClose(page);
  }
  await expect(getResultStatus(page)).toBeEmpty();
});
