import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';

// User actions in the released builds (test/fixtures/v1/app.zip and v2/app.zip). They are frozen, so
// this file imports no helper that tracks the current UI. `version` selects where they differ.

const getButton = (scope, name) => scope.getByRole('button', { name, exact: true });
const getField = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const getDialog = (page) => page.getByRole('dialog');
const getFirstButton = (scope, name) => scope.getByRole('button', { name }).first();

async function clickButtons(page, ...names) {
  for (const name of names) await getButton(page, name).click();
}

async function closeAllDialogs(page) {
  while (await getDialog(page).isVisible()) await clickButtons(page, 'Close');
}

async function openMenuItem(page, name) {
  await clickButtons(page, 'Menu');
  await clickButtons(getDialog(page), name);
}

/** Version 1 has this button in the header, and version 2 in the menu. */
async function openCharacters(page) {
  if (!(await getButton(page.getByRole('banner'), 'Characters').count()))
    await clickButtons(page, 'Menu');
  await clickButtons(page, 'Characters');
}

async function openOptions(page, name) {
  await clickButtons(page, 'Options');
  await getFirstButton(page, name).click();
}

async function pinRoll(page, name) {
  await openOptions(page, name);
  await clickButtons(page, '★ Pin');
  await closeAllDialogs(page);
}

async function addCharacter(page, sheet, preset) {
  await getField(page, 'Paste a character or link').fill(sheet);
  await clickButtons(page, 'Read', 'Save character');
  await openMenuItem(page, 'Rules');
  await clickButtons(page, preset, 'Close');
}

async function fillCombatFields(page, weapon, damage) {
  for (const title of ['Counters', 'Moves', 'Weapons', 'Saves'])
    await page.locator('summary', { hasText: title }).click();
  const numbers = { 'Hit points': 10, Strike: 2, Parry: 5, 'Lethal poison': 3 };
  for (const [name, value] of Object.entries(numbers)) await getField(page, name).fill(`${value}`);
  await getField(page, 'A weapon’s name').fill(weapon);
  await clickButtons(page, 'Add: A weapon’s name');
  await getField(page, 'Damage').fill(damage);
  await page.getByLabel('W.P.', { exact: true }).selectOption({ index: 1 });
}

async function typeCombatLines(page, weapon, damage) {
  const field = getField(page, 'Type a weapon, power or number');
  const rifle = 'Zapper 3D6 M.D., 20 shots, +2';
  for (const line of [
    'hp 10',
    'attacks 4',
    'strike +2',
    'parry +5',
    rifle,
    `${weapon} ${damage}`,
  ]) {
    await field.fill(line);
    await field.press('Enter');
  }
  // Version 2 asks for the kind of a weapon that it does not know by name.
  await clickButtons(page, 'In hand');
  await expect(field).toHaveValue('');
}

/** Leaves 6 of 10 hit points. */
async function setUpCombatAndTakeDamage(page, version, weapon, damage) {
  await clickButtons(page, 'Combat', 'Set up');
  await (version === 1 ? fillCombatFields : typeCombatLines)(page, weapon, damage);
  await clickButtons(page, 'Close', 'Hit points 10 of 10', '4', 'Take 4');
  await pinRoll(page, new RegExp(`^${weapon}: strike`));
  await clickButtons(page, 'Skills');
}

export function extractBuild(version, directory) {
  const files = unzipSync(readFileSync(`test/fixtures/v${version}/app.zip`));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${directory}/${name}`, bytes);
}

/** Under Skill Monkey, with pins, a renamed skill, and a task at 12 of 20 after two checks. */
export async function createWren(page, version) {
  const skills = 'prowl 45, pick locks 55, climbing 60/50, first aid 55';
  await addCharacter(page, `Wren\nlevel 3\niq 14 pp 17 ps 9\n${skills}\nwp knife`, 'Skill Monkey');
  await getFirstButton(page, 'W.P. pick').click();
  await clickButtons(page, '+1 strike', 'Close');
  await openMenuItem(page, 'Edit');
  await getFirstButton(getDialog(page), /^Pick Locks/).click();
  await getField(page, 'Skill name').fill('Locksmithing');
  await closeAllDialogs(page);
  await setUpCombatAndTakeDamage(page, version, 'Dirk', '1D6+1');
  for (const name of [/^Prowl/, /^Climbing: rappel/, /^Locksmithing/]) await pinRoll(page, name);
  await openOptions(page, /^Prowl/);
  await clickButtons(page, 'Task');
  for (const die of ['61', '68']) {
    await getField(page, 'My own die').fill(die);
    await clickButtons(page, 'Roll 82%');
  }
  await expect(getDialog(page)).toContainText('12 of 20 successes');
  await closeAllDialogs(page);
}

/** Under Optional Skill Rules, at level 2, with 2 of level 3's 33 points given to Cook. */
export async function createAsh(page, version) {
  await openCharacters(page);
  await clickButtons(page, 'Add a character');
  await addCharacter(
    page,
    'Ash\nlevel 1\niq 11 pp 10\nprowl 25, cook 35\nwp sword',
    'Optional Skill Rules',
  );
  await setUpCombatAndTakeDamage(page, version, 'Sabre', '2D4');
  await openMenuItem(page, 'Level up');
  await clickButtons(page, 'More Prowl', 'More Prowl', 'More Prowl', 'Confirm');
  await expect(page.getByRole('banner')).toContainText('Level 2');
  await openMenuItem(page, 'Level up');
  await clickButtons(page, 'More Cook', 'More Cook');
  await expect(getDialog(page)).toContainText('31 of 33 left');
  await closeAllDialogs(page);
}

export async function switchToCharacter(page, name) {
  if ((await page.getByRole('heading', { level: 1 }).textContent()) === name) return;
  await openCharacters(page);
  await getFirstButton(getDialog(page), new RegExp(`^${name}`)).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

/** Requires Wren to be open. Counter changes and task checks are already in the log. */
export async function rollEachKind(page, version) {
  await clickButtons(page, 'Combat', 'Parry +5', 'Dirk: damage 1D6+1', 'Skills');
  await openOptions(page, /^Prowl/);
  await clickButtons(page, 'Contest');
  await getField(page, 'Their rating').fill('30');
  await clickButtons(page, 'Roll the contest');
  await openMenuItem(page, 'Party');
  if (version === 1) await clickButtons(page, 'Choose the party');
  for (const name of ['Wren', 'Ash']) await page.getByRole('switch', { name }).click();
  await clickButtons(page, ...(version === 1 ? ['Close'] : ['Done', 'All roll…']));
  await getFirstButton(getDialog(page), /^Perception/).click();
  await expect(getDialog(page)).toContainText('of 2 succeed');
  await closeAllDialogs(page);
}

/** Version 2 only. Leaves melee 1 after two turns, with Grunt 2 at 13 of 20 hit points. */
export async function startFight(page) {
  await clickButtons(page, 'Party', 'Add foes');
  await getField(page, 'Stat block').fill(
    'Name: Grunt\nHit points 20\nAttacks per melee: 2\nStrike +2\nKnife 1D6',
  );
  await clickButtons(page, 'More How many', 'Add', 'Roll initiative');
  await clickButtons(page, 'Grunt 2: Hit points 20 of 20', '7', 'Take 7');
  await clickButtons(page, 'Next turn', 'Next turn');
}

export const advanceAndEndFight = (page) => clickButtons(page, 'Party', 'Next turn', 'End fight');

/** Version 2 only. Leaves an unsaved review of Bram, with Prowl corrected from 45 to 47. */
export async function correctReview(page) {
  await openCharacters(page);
  await clickButtons(page, 'Add a character');
  await getField(page, 'Paste a character or link').fill('Bram\nlevel 3\nprowl 45, cook 50');
  await clickButtons(page, 'Read', 'prowl 45');
  await getField(page, 'Total').fill('47');
  await clickButtons(page, 'Done');
  await closeAllDialogs(page);
}

/** The accessible name of each roll button and counter, in order. */
export async function getButtonNames(page) {
  const names = {};
  for (const tab of ['Combat', 'Skills']) {
    await clickButtons(page, tab);
    await expect(getButton(page, tab)).toHaveAttribute('aria-pressed', 'true');
    names[tab] = await page
      .locator('.tile')
      .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('aria-label')));
  }
  return names;
}

export async function readLogText(page) {
  await clickButtons(page, 'Log', 'Copy as text');
  const text = await getField(page, 'Log as text').inputValue();
  await clickButtons(page, 'Close', 'Skills');
  return text;
}

export async function readLink(page) {
  await openMenuItem(page, 'Share');
  const url = await getField(page, 'Link').inputValue();
  await closeAllDialogs(page);
  return url;
}

export async function readBackupText(page) {
  await openMenuItem(page, 'Backup');
  const downloadPromise = page.waitForEvent('download');
  await clickButtons(page, 'Download backup');
  const text = readFileSync(await (await downloadPromise).path(), 'utf8');
  await closeAllDialogs(page);
  return text;
}

export const acceptUpdate = (page) => clickButtons(page, 'Update Tens');

async function uploadFile(page, name, text) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await getDialog(page).locator('input[type=file]').last().setInputFiles(file);
}

/** Exercises a chunk that the release loads lazily. */
export async function importCsv(page) {
  await openCharacters(page);
  await clickButtons(page, 'Add a character');
  await uploadFile(page, 'bram.csv', 'Skill,Percent\nCook,35\nProwl,25');
  await expect(getDialog(page)).toContainText('2 skills');
  await closeAllDialogs(page);
}

export async function editClass(page, className) {
  await openMenuItem(page, 'Edit');
  await getField(page, 'Class').fill(className);
  await closeAllDialogs(page);
}

export async function deleteAndErase(page, version, name) {
  await switchToCharacter(page, name);
  await openCharacters(page);
  await clickButtons(page, 'Delete');
  await closeAllDialogs(page);
  await openCharacters(page);
  await page.locator('summary', { hasText: 'Deleted' }).click();
  await getFirstButton(page, `${name} for good`).click();
  if (version === 2) await clickButtons(page, 'Remove for good');
  await closeAllDialogs(page);
}

export async function uploadAndRestore(page, text) {
  await openMenuItem(page, 'Backup');
  await uploadFile(page, 'backup.json', text);
  await clickButtons(page, 'Restore');
}
