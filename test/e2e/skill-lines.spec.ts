import { expect, test } from '@playwright/test';
import { clickClose, getButton, getField, launchWithCharacter, openMenuItem } from './page-helpers';

test('skills are entered a line at a time', async ({ page }) => {
  await launchWithCharacter(page, 'Ash\nlevel 1\nprowl 25');
  await openMenuItem(page, 'Edit');
  const lineField = getField(page, 'Type a skill');
  await lineField.click();
  for (const text of ['swim 65', 'climbing 60/50, prowl 40', 'pick 45, cook 50/40']) {
    await expect(lineField).toHaveValue('');
    await page.keyboard.type(`${text}\n`);
  }
  await getButton(page, 'Pick Locks').click();
  await expect(page.getByRole('alert')).toContainText('Cook has 1 percentage');
  await expect(lineField).toHaveValue('cook 50/40');
  await expect(lineField).toBeFocused();
  await clickClose(page);
  for (const name of ['Swimming 65%', 'Climbing: rappel 50%', 'Prowl 40%', 'Pick Locks 45%'])
    await expect(getButton(page, name)).toBeVisible();
});
