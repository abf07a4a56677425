import { expect, test } from '@playwright/test';
import {
  clickClose,
  getBreakdownButton,
  getButton,
  getDialog,
  getField,
  getResultStatus,
  launchWithCharacter,
  openTileOptions,
} from './page-helpers';

const SHEET = `Mara
level 1
I.S.P.: 30
Bonuses: +2 to save vs psionics, +10% to save vs coma/death
detect ambush 40, prowl 55`;

test('a per-roll modifier applies to that roll only, and the copied log includes it and the manual die', async ({
  page,
}) => {
  await launchWithCharacter(page, SHEET);
  await openTileOptions(page, 'Prowl 55%');
  await getButton(page, 'This roll -10').click();
  await getField(page, 'My own die').fill('50');
  await getButton(page, 'Use my die').click();
  await expect(getBreakdownButton(page)).toContainText('own die');
  await expect(getButton(page, 'Prowl 55%')).toBeVisible();
  await getButton(page, 'Log').click();
  await getButton(page, 'Copy as text').click();
  await expect(getField(page, 'Log as text')).toHaveValue(/Failure\. Modifier -10\. Own die\.$/);
});

test('a contest asks which side is hiding when the skills do not determine it', async ({
  page,
}) => {
  await launchWithCharacter(page, SHEET);
  await openTileOptions(page, 'Detect Ambush 40%');
  await getButton(page, 'Contest').click();
  await getField(page, 'Their rating').fill('55');
  await expect(getButton(page, 'Roll the contest')).toBeDisabled();
  await getButton(page, 'They do').click();
  await expect(getDialog(page).last()).toContainText('Lose 33%');
  await expect(getButton(page, 'Roll the contest')).toBeEnabled();
});

test('Coma/death and a psionic save prompt before rolling, and the dice tray accepts manual dice', async ({
  page,
}) => {
  await launchWithCharacter(page, SHEET);
  await getButton(page, 'Combat').click();
  await getButton(page, 'Coma/death +10%').click();
  await expect(getButton(page, 'Roll')).toBeDisabled();
  await getField(page, 'The treatment’s chance, %').fill('60');
  await getButton(page, 'Roll 70%').click();
  await expect(getResultStatus(page)).toContainText('needed 70 or less');
  await getButton(page, 'Psionics +2').click();
  await getButton(page, '12').click();
  await expect(getButton(page, 'Roll +2')).toBeVisible();
  await clickClose(page);
  await getButton(page, 'Psionics +2').click();
  await expect(getResultStatus(page)).toContainText('needed 12 or more');
  await getButton(page, 'Dice tray').click();
  await getField(page, 'Formula').fill('2D6+4');
  await getField(page, 'My own dice').fill('3 5');
  await getButton(page, 'Roll').click();
  await expect(getResultStatus(page)).toContainText('Total 12. Own die.');
});
