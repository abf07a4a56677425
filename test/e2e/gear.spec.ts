import { expect, test } from '@playwright/test';
import * as player from './page-helpers';

test('typed lines add gear, and a weapon can be corrected, removed and restored', async ({
  page,
}) => {
  const getLastButton = (name) => page.getByRole('button', { name, exact: true }).last();
  const getField = (name) => page.getByRole('textbox', { name, exact: true });
  const lineField = getField('Type a weapon, power or number');
  await page.goto('./');
  for (const name of ['Try a sample', 'Combat', 'Set up']) await getLastButton(name).click();
  for (const text of ['hp 31', 'Zapper 3D6 M.D., 20 shots, +2', 'Club 2D']) {
    await lineField.fill(text);
    await lineField.press('Enter');
  }
  await expect(getField('Hit points')).toHaveValue('31');
  await expect(lineField).toHaveValue('Club 2D');
  await lineField.fill('Bonker 2D4');
  await lineField.press('Enter');
  await getLastButton('In hand').click();
  await expect(getLastButton('Bonker In hand · 2D4 · W.P. not chosen')).toBeVisible();

  const zapperButton = getLastButton(
    'Zapper Gun or bow · 3D6 M.D. · 20 shots · +2 · W.P. not chosen',
  );
  await zapperButton.click();
  await getField('Damage').fill('3D');
  await expect(getField('Damage')).toHaveAttribute('aria-invalid', 'true');
  await getLastButton('Remove Zapper').click();
  await expect(zapperButton).toBeHidden();
  await getLastButton('Undo: removing Zapper').click();
  await expect(zapperButton).toBeVisible();
});

for (const [label, text] of [
  ['Actions', '4'],
  ['Type a weapon, power or number', 'attacks 4'],
])
  test(`actions typed in “${label}” also add the Initiative move that refills them`, async ({
    page,
  }) => {
    const clickButton = (name) => player.getButton(page, name).click();
    await player.launchWithCharacter(page);
    for (const name of ['Combat', 'Set up']) await clickButton(name);
    await player.getField(page, label).fill(text);
    await player.getField(page, label).press('Enter');
    for (const name of ['Close', 'Actions 4 of 4', 'Take 1']) await clickButton(name);
    await expect(page.getByText('Actions 4 → 3.')).toBeVisible();
    await clickButton('Initiative +0');
    await expect(player.getButton(page, 'Actions 4 of 4')).toBeVisible();
  });

test('a weapon is linked to its W.P., or the player is asked', async ({ page }) => {
  const clickButtons = async (...names) => {
    for (const name of names) await player.getButton(page, name).last().click();
  };
  await player.launchWithCharacter(page, 'Ann\nlevel 1\nProwl 40%\nW.P. Sword (+2 strike)');
  await clickButtons('Combat', 'Set up');
  const lineField = player.getField(page, 'Type a weapon, power or number');
  for (const text of ['Katana 2D6', 'Machete 1D8', 'Club 1D6']) {
    await lineField.fill(text);
    await lineField.press('Enter');
  }
  await expect(page.getByText('Which W.P. does Club use?')).toBeVisible();
  await clickButtons('No W.P.', 'Close');
  await expect(player.getButton(page, 'Katana: strike +2')).toBeVisible();
  await clickButtons('Machete: W.P.?', 'W.P. Sword', 'Close');
  await expect(player.getButton(page, 'Machete: strike +2')).toBeVisible();
  await expect(player.getButton(page, 'Club: strike +0')).toBeVisible();
  await expect(page.getByText('W.P.?')).toBeHidden();
});
