import { expect, test } from '@playwright/test';
import {
  clickClose,
  expectRecordCount,
  fillSearch,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openMenuItem,
  readObjectStore,
  selectRulesPreset,
} from './page-helpers';

const ASH = 'Ash\nlevel 1\niq 11 pp 10\nprowl 25, cook 35\nwp knife';

async function advanceToLevelFive(page, makeChoices) {
  for (let level = 2; level <= 5; level++) {
    await openMenuItem(page, 'Level up');
    await makeChoices(level);
    await getButton(page, 'Confirm').click();
    await expect(page.getByRole('banner')).toContainText(`Level ${level}`);
  }
}

async function pickSkills(page, ...names) {
  for (const name of names) {
    await page.getByRole('searchbox', { name: 'Search skills' }).fill(name);
    await getDialog(page)
      .getByRole('button', { name: new RegExp(`^${name}.*Add$`) })
      .first()
      .click();
  }
  await clickClose(page);
}

test('by the book: learns a new skill, retakes a Domestic skill and reverts a level', async ({
  page,
}) => {
  await launchWithCharacter(page, ASH);
  await advanceToLevelFive(page, async (level) => {
    if (level !== 5) return;
    await getButton(page, 'Learn a skill').click();
    await pickSkills(page, 'Acrobatics');
    await page.getByLabel('Take a skill again').selectOption('Cook');
    await expect(getDialog(page)).toContainText('40% → 50%');
  });
  await expect(getButton(page, 'Cook 65%')).toBeVisible();
  await openMenuItem(page, 'Level up');
  await getButton(page, 'Take back level 5').click();
  await expect(getButton(page, 'Prowl 40%')).toBeVisible();
  await expect(getButton(page, 'Cook 50%')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Acrobatics/ })).toHaveCount(0);
});

test('Skill Monkey: levels up with W.P. picks and specializing', async ({ page }) => {
  await launchWithCharacter(page, ASH);
  await selectRulesPreset(page, 'Skill Monkey');
  await page.getByRole('button', { name: 'Choose 1 W.P. pick' }).click();
  await getButton(page, '+1 strike').click();
  await clickClose(page);
  await advanceToLevelFive(page, async (level) => {
    await expect(page.getByRole('button', { name: 'the same as the pick before' })).toBeDisabled();
    await getButton(page, level % 2 ? '+1 strike' : '+1 damage').click();
    if (level === 3) await page.getByLabel('Take a skill again').selectOption('Prowl');
    if (level === 5) await expect(getDialog(page)).toContainText('+3 strike, +2 damage');
  });
  await expect(getButton(page, `Prowl ${45 + 20 + 10 + 10}%`)).toBeVisible();
});

test('skill points: fills to the ceiling, keeps the draft across a reload and warns on a lower level', async ({
  page,
}) => {
  await launchWithCharacter(page, ASH);
  await selectRulesPreset(page, 'Optional Skill Rules');
  await advanceToLevelFive(page, async (level) => {
    await expect(getDialog(page)).toContainText('33 unspent points will be lost');
    if (level === 4) {
      await getButton(page, 'Fill Prowl to ceiling').click();
      await expect
        .poll(async () => JSON.stringify(await readObjectStore(page, 'settings')))
        .toContain('"amount":15');
      await page.reload();
      await openMenuItem(page, 'Level up');
      await expect(getDialog(page)).toContainText('18 of 33 left');
    }
    if (level === 5) await getButton(page, 'More Prowl').click();
  });
  // Base 25, the first level's 5, and 16 points.
  await expect(getButton(page, 'Prowl 54+')).toBeVisible();
  await expect(getButton(page, 'Cook 60+')).toBeVisible();
  await openMenuItem(page, 'Edit');
  await getField(page, 'Level').fill('4');
  await expect(page.getByRole('alert')).toContainText('What was chosen at level 5 is kept');
});

test('categories: builds and levels up a new character', async ({ page }) => {
  await page.goto('./');
  await getButton(page, 'Blank character').click();
  await clickClose(page);
  await selectRulesPreset(page, 'Skill Monkey, categories');
  await openMenuItem(page, 'Categories');
  const counts = {
    'Class skills': 12,
    'Other skills': 8,
    'Secondary skills': 6,
    'Of those, languages': 2,
  };
  for (const [name, count] of Object.entries(counts)) await getField(page, name).fill(`${count}`);
  await getButton(page, 'Add skills, languages and W.P.s').click();
  await pickSkills(page, 'Pick Locks', 'Palming');
  await expect(getDialog(page)).toContainText('3 of 4 selections left');
  for (const name of ['Rogue', 'Physical', '+2 P.P.'])
    await getButton(page, `More ${name}`).click();
  await expect(getButton(page, 'More Medical')).toBeDisabled();
  await clickClose(page);
  await advanceToLevelFive(page, async (level) => {
    if (level !== 3) return;
    await getButton(page, 'One kind').click();
    await getButton(page, 'More Rogue').click();
  });
  // Three selections, and an assumed P.P. of 10 with its trade.
  await expect(getButton(page, `Rogue: Hard ${30 + 20 + 12}%`)).toBeVisible();
  await fillSearch(page, 'pick locks');
  await getButton(page, 'Pick Locks by Rogue 77%').tap();
  await expect(getResultStatus(page)).toContainText('needed 77 or less');
  await expectRecordCount(page, 'log', 1);
});
