import { expect } from '@playwright/test';
import {
  addCharacterByPaste,
  clickClose,
  fillSearch,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
  openTileOptions,
  pasteAndRead,
  readShareLink,
  rollWithDie,
  selectRulesPreset,
  toggleRuleSwitches,
  WREN,
} from './page-helpers';

// The tours visit every screen and dialog, and call `checkScreen(name)` on each.

const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorff of the Western Empire';
const SHEET = `${WREN.replace('Wren', `Name: ${LONG_NAME}`)}\nLore: ${LONG_NAME} 40%`;

const clickFirstButton = (scope, name) => scope.getByRole('button', { name }).first().click();

async function expandAllSections(page) {
  for (const summary of await page.locator('summary:visible').all()) await summary.click();
}

async function closeAllDialogs(page) {
  while (await getDialog(page).isVisible()) await clickClose(page);
}

async function launchWithLongNames(page) {
  await page.goto('./');
  await pasteAndRead(page, SHEET);
  await getButton(page, 'Save character').click();
}

async function visitImportAndEditing(page, checkScreen) {
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await getButton(page, 'Read').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await checkScreen('Welcome, with an error');
  await pasteAndRead(page, `${SHEET}\nPick Pokets 50%\nowes the barkeep a favour`);
  await expect(getDialog(page)).toBeVisible();
  await checkScreen('Review');
  await getButton(page, 'Prowl 45%').click();
  await expect(getField(page, 'Skill name')).toBeVisible();
  await checkScreen('Review, a skill');
  await clickClose(page);
  await getButton(page, 'Your sheet').click();
  await checkScreen('Review, the sheet');
  await getButton(page, 'owes the barkeep a favour').click();
  await getButton(page, 'Move').click();
  await checkScreen('Review, one field');
  await clickClose(page);
  await getButton(page, 'Save character').click();
  await expect(getButton(page, 'Prowl 45%')).toBeVisible();
  await getButton(page, '-10').click();
  await checkScreen('Skills, with a modifier');
  await getField(page, 'Modifier').fill('1000');
  await expect(page.getByRole('alert')).toBeVisible();
  await checkScreen('Skills, with an error');
  await getButton(page, 'Dismiss').click();
  await getField(page, 'Modifier').fill('');
  await getButton(page, 'Menu').click();
  await checkScreen('Menu');
  await getButton(page, 'Edit').click();
  await expect(getDialog(page)).toContainText('Set up combat');
  await expandAllSections(page);
  await checkScreen('Edit');
  await clickFirstButton(getDialog(page), /^Climbing/);
  await expect(getField(page, 'Skill name')).toBeVisible();
  await expandAllSections(page);
  await checkScreen('A skill');
  await clickClose(page);
  await getButton(page, 'Add a skill').click();
  await checkScreen('Add a skill');
  await closeAllDialogs(page);
  await openMenuItem(page, 'Characters');
  await getButton(page, 'Duplicate').click();
  await getButton(page, 'Delete').click();
  await expandAllSections(page);
  await checkScreen('Characters, with a notice');
  await clickFirstButton(getDialog(page), /^Undo: deleting/);
  await checkScreen('Characters, with Redo');
  await getButton(page, 'Add a character').click();
  await checkScreen('Add a character');
}

async function visitSharingAndBackup(page, checkScreen) {
  await launchWithLongNames(page);
  const link = await readShareLink(page);
  for (const name of ['Share', 'Install', 'Backup']) {
    await closeAllDialogs(page);
    await openMenuItem(page, name);
    await checkScreen(name);
  }
  const downloadPromise = page.waitForEvent('download');
  await getButton(page, 'Download backup').click();
  const backupPath = await (await downloadPromise).path();
  await clickClose(page);
  await openMenuItem(page, 'Edit');
  await getField(page, 'I.Q.').fill('9');
  await clickClose(page);
  await openMenuItem(page, 'Backup');
  await getDialog(page).locator('[type=file]').setInputFiles(backupPath);
  await expect(getButton(page, 'Restore')).toBeVisible();
  await expandAllSections(page);
  await checkScreen('Restore');
  await closeAllDialogs(page);
  await page.goto(link);
  await expect(getButton(page, 'Keep mine')).toBeVisible();
  await checkScreen('Already here');
  await clickClose(page);
  await checkScreen('From a link');
}

async function visitRulesAndLevels(page, checkScreen) {
  await launchWithLongNames(page);
  await openMenuItem(page, 'Rules');
  await getButton(page, 'Skill Monkey').click();
  await expandAllSections(page);
  await checkScreen('Rules');
  await getButton(page, 'See them').click();
  await checkScreen('Proposed picks');
  await clickClose(page);
  await getButton(page, 'About Difficulty tiers').click();
  await getButton(page, 'Try a roll').click();
  await checkScreen('A rule’s page');
  await clickClose(page);
  await getButton(page, 'Compare with my sheet').click();
  await getDialog(page).getByRole('button', { expanded: false }).first().click();
  await checkScreen('Compare with my sheet');
  await clickClose(page);
  await getButton(page, 'Share rules').click();
  const link = await getField(page, 'Link').inputValue();
  await checkScreen('Share rules');
  await closeAllDialogs(page);
  for (const preset of ['Skill Monkey', 'Optional Skill Rules', 'Skill Monkey, categories']) {
    await selectRulesPreset(page, preset);
    await openMenuItem(page, 'Level up');
    await checkScreen(`Level up under ${preset}`);
    await clickClose(page);
  }
  await openMenuItem(page, 'Categories');
  await getField(page, 'Class skills').fill('40');
  await getButton(page, 'More Rogue').click();
  await checkScreen('Categories');
  await clickClose(page);
  await page.getByRole('button', { name: /^Rogue: Hard/ }).click();
  await checkScreen('Skills in tiers');
  await page.goto(link);
  await expect(getButton(page, 'Apply rules')).toBeVisible();
  await checkScreen('Offered rules');
}

async function visitRolling(page, checkScreen) {
  await launchWithLongNames(page);
  await selectRulesPreset(page, 'Skill Monkey');
  await rollWithDie(page, 'Prowl 82%', 78);
  await fillSearch(page, 'sw');
  await expect(page.getByRole('heading', { name: 'Not on the sheet' })).toBeVisible();
  await checkScreen('A success, and a search');
  await fillSearch(page, 'zzz');
  await expect(page.getByText('No roll matches')).toBeVisible();
  await checkScreen('A search that finds nothing');
  await getButton(page, 'End search').click();
  await getResultStatus(page).click();
  await getButton(page, 'Adjust this roll').click();
  await checkScreen('Breakdown');
  await clickClose(page);
  await openTileOptions(page, 'Prowl 82%');
  await checkScreen('Options');
  await getButton(page, 'Task').click();
  await expect(getField(page, 'Goal')).toBeVisible();
  await getButton(page, 'Roll 82%').click();
  await checkScreen('Task');
  await clickClose(page);
  await getButton(page, 'Contest').click();
  await getField(page, 'Their rating').fill('30');
  await checkScreen('Contest');
  await getButton(page, 'Roll the contest').click();
  await expect(getDialog(page)).toBeHidden();
  await checkScreen('A contest’s result');
  await openMenuItem(page, 'Tasks');
  await checkScreen('Tasks');
  await clickClose(page);
  await addCharacterByPaste(page, 'Bram\nlevel 1\nprowl 30');
  await getButton(page, 'Prowl 30%').click();
  await getButton(page, 'against…').click();
  await expect(getButton(page, 'A called number')).toBeVisible();
  await checkScreen('Opponents');
  await clickClose(page);
  await getButton(page, 'Sheet').click();
  await expect(getField(page, 'Notes')).toBeVisible();
  await checkScreen('Sheet, with a long name to switch to');
  await clickClose(page);
  await openMenuItem(page, 'Party');
  for (const name of [LONG_NAME, 'Bram']) await page.getByRole('switch', { name }).click();
  await checkScreen('Who is in the party');
  await getButton(page, 'Done').click();
  await getButton(page, 'All roll…').click();
  await clickFirstButton(getDialog(page), /^Perception/);
  await expect(getDialog(page)).toContainText('of 2 succeed');
  await checkScreen('A party’s results');
  await clickClose(page);
  await checkScreen('All roll');
  await clickClose(page);
  await getButton(page, 'Log').click();
  await checkScreen('Log');
  await getButton(page, 'Copy as text').click();
  await checkScreen('Log as text');
}

async function visitCombat(page, checkScreen) {
  await launchWithLongNames(page);
  await getButton(page, 'Combat').click();
  await clickFirstButton(page, /^W\.P\. Knife/);
  await checkScreen('Weapon proficiencies');
  await clickClose(page);
  await getButton(page, 'Set up').click();
  await expandAllSections(page);
  await getField(page, 'Hit points').fill('10');
  await getField(page, 'Lethal poison: your bonus').fill('3');
  await getField(page, 'Type a weapon, power or number').fill('Dirk 1D6, melee');
  await page.keyboard.press('Enter');
  await checkScreen('Set up combat');
  await clickFirstButton(getDialog(page), /^Dirk/);
  await getField(page, 'Damage').fill('1D6x10+1');
  await checkScreen('A weapon');
  await clickClose(page);
  await clickClose(page);
  await rollWithDie(page, 'Lethal poison +3', 2);
  await checkScreen('Combat, with a failure');
  for (const name of ['Lethal poison +3', 'Dirk: damage 1D6x10+1']) {
    await openTileOptions(page, name);
    await checkScreen(`Options of ${name}`);
    await clickClose(page);
  }
  await getButton(page, 'Hit points 10 of 10').click();
  await checkScreen('Keypad');
  await getButton(page, 'Take 1').click();
  await checkScreen('Combat, with a notice');
  await getButton(page, 'Undo: hit').click();
  await getButton(page, '-2').click();
  await checkScreen('Combat, with Redo');
  await getButton(page, 'Dice tray').click();
  await getField(page, 'Formula').fill('4d6');
  await checkScreen('Dice tray');
}

async function visitFightTracker(page, checkScreen) {
  await launchWithLongNames(page);
  await openMenuItem(page, 'Party');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Add foes').click();
  await getField(page, 'Stat block').fill(
    'Name: Grunt\nHit points 24, 4 attacks\nArmour: 120 M.D.C.\nLaser rifle 2D6 M.D.',
  );
  await getButton(page, 'More How many').click();
  await expect(getDialog(page)).toContainText('Hit points 24 ·');
  await checkScreen('Add foes');
  await getButton(page, 'Add').click();
  await getButton(page, 'Add foes').click();
  await getButton(page, 'Saved').click();
  await checkScreen('Add foes, from a saved character');
  await getButton(page, 'Only a name').click();
  await getField(page, 'Name').fill('Rico');
  await checkScreen('Add foes, only a name');
  await getButton(page, 'Add').click();
  await getButton(page, 'Roll initiative').click();
  await expect(getButton(page, 'Next turn')).toBeVisible();
  await checkScreen('Party');
  await clickFirstButton(page, /^Grunt 1,/);
  await checkScreen('Party, with a foe expanded');
}

const PELL = `Name: Pell Underbough
Level 3
Hit points 20, S.D.C. 27
P.P.E.: 40
Attacks per melee: 4
Strike +2, Parry +2, Dodge +1, Roll with impact +2
Motorcycles & Snowmobiles 60%
Detect Ambush 40%
Palming/Concealment 40%
Spells
Fire Bolt (7): 4D6 M.D., +4 to strike
Weapons
Particle Beam Rifle: 3D6x10 M.D., range 1200 ft, payload 8
Armor: Urban Warrior body armor, 50 M.D.C.`;

async function visitResults(page, checkScreen) {
  await launchWithCharacter(page, PELL);
  await getButton(page, '-10').click();
  await getButton(page, 'Keep').click();
  await rollWithDie(page, 'Motorcycles & Snowmobiles 50%', 78);
  await checkScreen('A failure, with a kept modifier');
  await rollWithDie(page, 'Perception +0', 12);
  await checkScreen('Perception, with a kept modifier');
  await getButton(page, 'Combat').click();
  await getButton(page, 'Options').click();
  await clickFirstButton(page, /^Particle Beam Rifle: strike/);
  await getField(page, 'My own die').fill('20');
  await getButton(page, 'Use my die').click();
  await expect(getResultStatus(page)).toContainText('Natural 20');
  await checkScreen('A critical');
  await clickFirstButton(page, /^Fire Bolt/);
  await expect(getResultStatus(page)).toContainText('Fire Bolt');
  await checkScreen('A power');
  await getButton(page, 'Add effect').click();
  await getField(page, 'Effect').fill('stunned -4, 2 melees');
  await checkScreen('Add effect');
  await getField(page, 'Effect').press('Enter');
  await clickFirstButton(page, /^Stunned, 2 melees left/);
  await expect(getDialog(page)).toBeVisible();
  await checkScreen('An effect');
  await clickClose(page);
  await getButton(page, 'Rest').click();
  await expect(getButton(page, 'Recover')).toBeVisible();
  await checkScreen('Rest');
  await clickClose(page);
  await getButton(page, 'Log').click();
  await checkScreen('Log, with a critical');
  await addCharacterByPaste(page, 'Bram\nlevel 1\nprowl 30');
  await toggleRuleSwitches(page, 'Count successes', 'Mishap on 01');
  await getButton(page, 'Skills').click();
  await rollWithDie(page, 'Prowl 30%', 1);
  await expect(getResultStatus(page)).toContainText('mishap');
  await checkScreen('A mishap');
  await getButton(page, 'against…').click();
  await checkScreen('Opponents, with a saved character');
  await clickFirstButton(getDialog(page), /^Pell Underbough/);
  await expect(getResultStatus(page)).toContainText('Pell Underbough');
  await getButton(page, '-10').click();
  await checkScreen('A contest’s result, with a modifier');
}

async function visitExchange(page, checkScreen) {
  await launchWithCharacter(page, PELL);
  await getButton(page, 'Combat').click();
  await getButton(page, 'Defend').click();
  await getField(page, 'Strike total').fill('30');
  await getField(page, 'Damage').fill('12');
  await checkScreen('Defend');
  await getButton(page, 'No defence').click();
  await expect(getButton(page, 'Take 12')).toBeVisible();
  await checkScreen('An exchange, at its damage');
  await getButton(page, 'Overrule').click();
  await expect(getDialog(page)).toBeVisible();
  await checkScreen('Overrule');
  await clickClose(page);
  await getButton(page, 'Take 12').click();
  await checkScreen('An exchange, finished');
  await openMenuItem(page, 'Party');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Done').click();
  await getButton(page, 'Add foes').click();
  await getField(page, 'Stat block').fill('Name: Orc\nHit points 20\nStrike +30\nBattle axe 3D6');
  await getButton(page, 'Add').click();
  await getButton(page, 'Roll initiative').click();
  await getButton(page, 'Options').click();
  await clickFirstButton(page, /^Orc.*Battle axe/);
  await getField(page, 'My own die').fill('20');
  await getButton(page, 'Use my die').click();
  await expect(page.getByRole('button', { name: /^Target Pell/ })).toBeVisible();
  await checkScreen('An attack, awaiting its target');
  await clickFirstButton(page, /^Target Pell/);
  await expect(getButton(page, 'No defence')).toBeVisible();
  await checkScreen('An exchange, at its defence');
}

async function visitWithoutStorage(page, checkScreen) {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await launchWithLongNames(page);
  await expect(page.getByText('Not saved').first()).toBeVisible();
  await checkScreen('Not saved');
  await getButton(page, 'Sheet').click();
  await expect(getField(page, 'Notes')).toBeVisible();
  await checkScreen('Sheet');
  await clickClose(page);
  await openMenuItem(page, 'Edit');
  await checkScreen('Not saved, in a dialog');
}

export const SCREEN_TOURS = {
  'import and editing': visitImportAndEditing,
  'sharing and backup': visitSharingAndBackup,
  'rules and levels': visitRulesAndLevels,
  rolling: visitRolling,
  combat: visitCombat,
  'fight tracker': visitFightTracker,
  results: visitResults,
  exchange: visitExchange,
  'without storage': visitWithoutStorage,
};
