import { expect, test } from '@playwright/test';
import { createPower } from '../../src/core/character/gear-factories';
import { hashNameToId } from '../../src/core/id';
import { JUICER, MAGE, PILOT } from '../support/party';
import {
  clickClose,
  fillSearch,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchInCombatTab,
  readObjectStore,
  readShareLink,
  rollWithDie,
} from './page-helpers';

test.use({ actionTimeout: 5000 });

async function clickButtons(page, ...names) {
  for (const name of names) await getButton(page, name).click();
}

async function expectButtons(page, ...names) {
  for (const name of names) await expect(getButton(page, name)).toBeVisible();
}

const clickAgain = (page) => page.getByRole('button', { name: /Again/ }).click();

test('Again pays the cost again, and two tabs undo their steps in one order', async ({
  page,
  context,
}) => {
  await launchInCombatTab(page, PILOT);
  await clickButtons(page, 'Power armor', 'Rail Gun: strike +4');
  await expectButtons(page, 'Actions 8 of 9');
  await clickAgain(page);
  await expectButtons(page, 'Actions 7 of 9', 'Rail Gun: shots 998 of 1000');
  const otherPage = await context.newPage();
  await otherPage.goto('./');
  await clickButtons(otherPage, 'Combat', 'On foot');
  await expectButtons(page, 'Actions 4 of 6');
  await clickButtons(page, 'Undo: change of form');
  await expectButtons(otherPage, 'Actions 7 of 9', 'Rail Gun: shots 998 of 1000');
  await clickButtons(otherPage, 'Undo: attack');
  await expectButtons(page, 'Actions 8 of 9', 'Rail Gun: shots 999 of 1000');
});

test('an adjusted attack keeps its doubled damage, and its cost is paid once', async ({ page }) => {
  const weapons = JUICER.weapons.map((weapon) => ({ ...weapon, damage: '1D1 M.D.' }));
  await launchInCombatTab(page, { ...JUICER, weapons });
  await rollWithDie(page, 'Vibro-Sword: strike +9', 19);
  await expect(getResultStatus(page)).toContainText('Damage 2 M.D.');
  await getResultStatus(page).click();
  await expect(getDialog(page)).toContainText('from 2 to 2');
  await expect(page.getByRole('switch')).toHaveCount(0);
  await clickButtons(page, 'Adjust this roll');
  await getField(page, 'Number to meet').fill('40');
  await expect(getResultStatus(page)).not.toContainText('Damage');
  await getField(page, 'Number to meet').fill('20');
  await expect(getResultStatus(page)).toContainText('Damage 2 M.D.');
  await clickClose(page);
  await expectButtons(page, 'Actions 7 of 8');
  await clickButtons(page, 'Undo: attack');
  await expectButtons(page, 'Actions 8 of 8');
});

test('a power that exceeds the dice limit shows an error and costs nothing', async ({ page }) => {
  const createStormPower = (name, cost) =>
    createPower(name, { cost, counterId: hashNameToId('P.P.E.'), dice: '10D6 per point' });
  await launchInCombatTab(page, {
    ...MAGE,
    powers: [createStormPower('Gale', null), createStormPower('Storm', 101)],
  });
  await clickButtons(page, 'Storm 101 P.P.E.');
  await expect(getDialog(page).getByRole('alert')).toHaveText('A formula has at most 1,000 dice.');
  await clickClose(page);
  await clickButtons(page, 'Gale ? P.P.E.');
  await getField(page, 'Cost in P.P.E.').fill('101');
  await expect(getButton(page, 'Use')).toBeDisabled();
  await getField(page, 'Cost in P.P.E.').fill('100');
  await clickButtons(page, 'Roll');
  await expectButtons(page, 'P.P.E. 64 of 164');
});

test('a link preview supports searching 40 powers, paying and undoing, and stores nothing', async ({
  page,
  browser,
}) => {
  const powers = Array.from({ length: 40 }, (_, index) =>
    createPower(`Spell ${index + 10}`, { cost: 4, counterId: hashNameToId('P.P.E.') }),
  );
  await launchInCombatTab(page, { ...MAGE, powers });
  const recipientPage = await browser.newPage();
  await recipientPage.goto(await readShareLink(page));
  await clickButtons(recipientPage, 'Combat', 'Spell 49 4 P.P.E.');
  await expectButtons(recipientPage, 'P.P.E. 160 of 164');
  await clickButtons(recipientPage, 'Undo: Spell 49');
  await expectButtons(recipientPage, 'P.P.E. 164 of 164');
  await fillSearch(recipientPage, 'spell 37');
  await clickButtons(recipientPage, 'Spell 37 4 P.P.E.');
  await expect(getResultStatus(recipientPage)).toContainText('Spell 37: used.');
  expect(await readObjectStore(recipientPage, 'characters')).toEqual([]);
  await recipientPage.close();
});
