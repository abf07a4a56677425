import { expect, test } from '@playwright/test';
import {
  addCharacterByPaste,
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

const PLAYERS = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const createSheetText = (name) =>
  `Name: ${name}\nLevel 2\nHit points 20\nAttacks per melee: 2\nProwl 40%`;
const GRUNT = 'Name: Grunt\nHit points 20\nAttacks per melee: 2\nStrike +2\nKnife 1D6';
const LURKER = 'Name: Bog Lurker\nM.D.C. 200\nAttacks per melee: 3\nStrike +5\nBite 3D6 M.D.';

async function addFoes(page, text, count) {
  await getButton(page, 'Add foes').click();
  await getField(page, 'Stat block').fill(text);
  for (let foeCount = 1; foeCount < count; foeCount++)
    await getButton(page, 'More How many').click();
  await getButton(page, 'Add').click();
  await expect(getDialog(page)).toBeHidden();
}

const getActiveFighterName = async (page) =>
  (await page.locator('[aria-current] [aria-expanded]').getAttribute('aria-label')).split(',')[0];

/** Advances turns until `melee` ends, and returns the fighter name of each turn. */
async function playMelee(page, melee) {
  const turns = [];
  while (await page.getByRole('heading', { name: `Melee ${melee}` }).isVisible()) {
    turns.push(await getActiveFighterName(page));
    await getButton(page, 'Next turn').click();
  }
  return turns;
}

test('three melees of six characters, five grunts and a monster', async ({ page }) => {
  test.slow();
  await launchWithCharacter(page, createSheetText(PLAYERS[0]));
  await expect(getButton(page, 'Party')).toBeHidden();
  for (const name of PLAYERS.slice(1)) await addCharacterByPaste(page, createSheetText(name));
  await openMenuItem(page, 'Party');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Done').click();
  await addFoes(page, GRUNT, 5);
  await addFoes(page, LURKER, 1);
  await getButton(page, 'Roll initiative').click();
  await expect(page.getByRole('heading', { name: 'Melee 1' })).toBeVisible();
  const totals = (await page.locator('.fighter > div > b').allTextContents()).map(Number);
  expect(totals).toHaveLength(12);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));

  // Eleven fighters have two actions, and the monster has three.
  const firstMeleeTurns = await playMelee(page, 1);
  expect(firstMeleeTurns).toHaveLength(25);
  expect(firstMeleeTurns.slice(12, 24)).toEqual(firstMeleeTurns.slice(0, 12));
  expect(firstMeleeTurns[24]).toBe('Bog Lurker');
  await getButton(page, 'Undo: next turn').click();
  await expect(getButton(page, 'Bog Lurker, 1 of 3 actions')).toBeVisible();
  await expect(getButton(page, 'Ann, 0 of 2 actions')).toBeVisible();
  await getButton(page, 'Next turn').click();

  await getButton(page, 'Grunt 3: Hit points 20 of 20').click();
  for (const key of ['2', '5', 'Take 25']) await getButton(getDialog(page), key).click();
  await expect(getButton(page, 'Grunt 3, down')).toBeVisible();
  await expect(getButton(page, 'Grunt 4: Hit points 20 of 20')).toBeVisible();
  if ((await getActiveFighterName(page)) === 'Grunt 3') await getButton(page, 'Next turn').click();
  const secondMeleeTurns = await playMelee(page, 2);
  expect(secondMeleeTurns).toHaveLength(23);
  expect(secondMeleeTurns).not.toContain('Grunt 3');

  // An attack during the fighter's own turn uses that turn's action, not an additional one.
  while ((await getActiveFighterName(page)) !== 'Bog Lurker')
    await getButton(page, 'Next turn').click();
  await getButton(page, 'Bog Lurker: Bite +5').click();
  await expect(getResultStatus(page)).toContainText('Bog Lurker: Bite');
  await getButton(page, 'Next turn').click();
  await expect(getButton(page, 'Bog Lurker, 2 of 3 actions')).toBeVisible();

  const activeName = await getActiveFighterName(page);
  const isTurnStored = async () => {
    const { data } = (await readObjectStore(page, 'settings')).find(({ id }) => id === 'fight');
    const lurker = (await readObjectStore(page, 'foes')).find(
      ({ id }) => id === data.foeIds.at(-1),
    );
    return (
      data.melee === 3 &&
      data.turn.id !== lurker.id &&
      lurker.data.counters.some(({ spent }) => spent === 1)
    );
  };
  await expect.poll(isTurnStored).toBe(true);
  await page.reload();
  await getButton(page, 'Party').click();
  expect(await getActiveFighterName(page)).toBe(activeName);
  expect((await playMelee(page, 3)).at(-1)).toBe('Bog Lurker');
  expect(await readObjectStore(page, 'characters')).toHaveLength(6);

  await getButton(page, 'End fight').click();
  await expect(page.locator('.fighter')).toHaveCount(6);
  await getButton(page, 'Undo: ending the fight').click();
  await expect(getButton(page, 'Grunt 3, down')).toBeVisible();
});

test('a typed initiative reorders its row on commit, as one undo step', async ({ page }) => {
  await launchWithCharacter(page, createSheetText('Ann'));
  await openMenuItem(page, 'Party');
  await addFoes(page, GRUNT, 2);
  const totals = page.locator('.fighter > div > b');
  for (const [name, total] of [
    ['Grunt 1', '9'],
    ['Grunt 2', '17'],
  ]) {
    await getButton(page, `${name}, 2 of 2 actions`).click();
    await page.getByRole('textbox', { name: 'Initiative called' }).click();
    await page.keyboard.type(`${total}\n`);
  }
  await expect(totals).toHaveText(['17', '9']);
  await getButton(page, 'Undo: initiative').click();
  await expect(totals).toHaveText(['9', '–']);
});

test('with no characters, a fight of foes can be started', async ({ page }) => {
  await page.goto('./');
  await openMenuItem(page, 'Party');
  await expect(getButton(page, 'Everyone')).toBeDisabled();
  await addFoes(page, GRUNT, 2);
  await getButton(page, 'Roll initiative').click();
  await expect(page.getByRole('heading', { name: 'Melee 1' })).toBeVisible();
  await expect(page.locator('.fighter')).toHaveCount(2);
});

test('on a small phone, an expanded row and the heading of a new melee scroll into view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await launchWithCharacter(page, createSheetText('Ann'));
  await openMenuItem(page, 'Party');
  await addFoes(page, GRUNT, 8);
  await getButton(page, 'Roll initiative').click();
  await expect(page.getByRole('heading', { name: 'Melee 1' })).toBeVisible();
  await playMelee(page, 1);
  await expect(page.getByRole('heading', { name: 'Melee 2' })).toBeInViewport();
  await page.locator('.fighter [aria-expanded]').nth(3).click();
  await expect(getButton(page, 'Strike +2')).toBeInViewport({ ratio: 1 });
});

test('a narrow screen shows the best initiative, the attacker and weapon, and the damaged fighter', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await launchWithCharacter(page, `${createSheetText('Ann')}\nInitiative +20`);
  await openMenuItem(page, 'Party');
  await getButton(page, 'Everyone').click();
  await getButton(page, 'Done').click();
  await addFoes(page, GRUNT.replace('Grunt', 'Border Guard'), 2);
  await getButton(page, 'Roll initiative').click();
  await expect(getBreakdownButton(page)).toContainText(/best: Ann\s*$/);

  await page.getByRole('button', { name: /^Border Guard 1: Knife/ }).click();
  for (const expectedText of ['Border Guard 1:', 'Knife: strike']) {
    const line = getBreakdownButton(page).getByText(expectedText, { exact: true });
    expect(await line.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  }
  await getButton(page, 'Border Guard 2: Hit points 20 of 20').click();
  for (const key of ['7', 'Take 7']) await getButton(getDialog(page), key).click();
  await expect(page.getByText('Border Guard 2: Hit points 20 → 13.')).toBeVisible();
});

test('a foe’s editor says Saved after an edit', async ({ page }) => {
  await page.goto('./');
  await getButton(page, 'Run a fight as the GM').click();
  await addFoes(page, GRUNT, 1);
  await page.locator('.fighter [aria-expanded]').click();
  await getButton(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Sergeant');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
});
