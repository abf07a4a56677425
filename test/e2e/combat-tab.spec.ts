import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { JUICER, MAGE, NIGHTBANE, PILOT } from '../support/party';
import { formatViolations } from './axe';
import {
  getButton,
  getDialog,
  getResultStatus,
  getTileNames,
  launchInCombatTab,
  openTileOptions,
} from './page-helpers';

test.use({ viewport: { width: 390, height: 844 } });

async function tapButtons(page, ...names) {
  for (const name of names) await getButton(page, name).tap();
}

async function expectButtons(page, ...names) {
  for (const name of names) await expect(getButton(page, name)).toBeVisible();
}

test('the pilot’s forms, counters, moves and first weapons need no scrolling', async ({ page }) => {
  await launchInCombatTab(page, PILOT);
  await tapButtons(page, 'Power armor');
  await expect(getButton(page, 'Power armor')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('banner')).toContainText('Power armor');
  for (const name of [
    'On foot',
    'Main body 770 of 770',
    'Hit points 31 of 31',
    'Actions 9 of 9',
    'Initiative +2',
    'Dodge +9',
    'Pull punch +7',
    'Rail Gun: strike +4',
    'Rail Gun: damage 3D6x10 M.D.',
    'Rail Gun: shots 1000 of 1000',
    'Punch: strike +6',
    'Power Punch: strike +6',
  ])
    await expect(getButton(page, name)).toBeInViewport({ ratio: 0.99 });
  await expect(getButton(page, 'Head 290 of 290')).toBeHidden();
  await tapButtons(page, 'Main body: locations', 'Head 290 of 290', '9', 'Take 9');
  await expectButtons(page, 'Head 281 of 290', 'Main body 770 of 770');
});

test('a melee of eight attacks takes the Juicer nine taps', async ({ page }) => {
  await launchInCombatTab(page, JUICER);
  await tapButtons(page, 'Initiative +6');
  for (let remainingActions = 7; remainingActions >= 0; remainingActions--) {
    await tapButtons(page, 'Energy Rifle: strike +2');
    await expectButtons(page, `Actions ${remainingActions} of 8`);
  }
  await expect(getResultStatus(page)).toContainText('M.D.');
  await tapButtons(page, 'Energy Rifle: shots 2 of 10', 'Reload', 'Initiative +6');
  await expectButtons(page, 'Energy Rifle: shots 10 of 10', 'Actions 8 of 8');
  await tapButtons(page, 'Pulse Rifle: burst', 'Pulse Rifle: strike +1');
  await expectButtons(
    page,
    'Pulse Rifle: shots 27 of 30',
    'Pulse Rifle: damage 1D6x10 M.D.',
    'Vibro-Sword: parry +12',
  );
});

test('damage overflows to the next counter, a counter can exceed its maximum, and Rest restores all', async ({
  page,
}) => {
  await launchInCombatTab(page, MAGE);
  await tapButtons(page, 'Fire Ball 10 P.P.E.', 'S.D.C. 18 of 18', '2', '5');
  await expect(getDialog(page)).toContainText('S.D.C. 18 → 0, Hit points 32 → 25');
  await tapButtons(page, 'Take 25', 'I.S.P. 28 of 28', '4', '0', 'Set to 40');
  await expectButtons(
    page,
    'Hit points 25 of 32',
    'P.P.E. 154 of 164',
    'I.S.P. 40 of 28',
    'Staff: kind?',
  );
  await tapButtons(page, 'Rest', 'Recover');
  await expectButtons(page, 'Hit points 32 of 32', 'P.P.E. 164 of 164');
});

test('a variable cost is prompted for on tap, and a pinned power is listed first', async ({
  page,
}) => {
  await launchInCombatTab(page, NIGHTBANE);
  await tapButtons(page, 'Morphus', 'Shadow Blast ? P.P.E.', '4');
  await expect(getDialog(page)).toContainText('4D4');
  await tapButtons(page, 'Roll +3');
  await expectButtons(page, 'P.P.E. 114 of 118');
  await openTileOptions(page, 'Doorway 10 P.P.E.');
  await expectButtons(page, 'Edit');
  await tapButtons(page, '★ Pin', 'Close');
  await expect.poll(async () => (await getTileNames(page))[0]).toBe('Doorway 10 P.P.E.');
});

test('a character without counters shows none and can still attack', async ({ page }) => {
  const weapons = JUICER.weapons.map((weapon) => ({ ...weapon, ammoId: null }));
  await launchInCombatTab(page, { ...JUICER, weapons, counters: [] });
  await tapButtons(page, 'Energy Rifle: strike +2');
  await expect(getResultStatus(page)).toContainText('M.D.');
  await expect(page.getByRole('button', { name: /\d of \d|^Rest$/ })).toHaveCount(0);
});

for (const colorScheme of ['light', 'dark'] as const)
  test(`the tab passes axe, and fits 320 px at 200% text: ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await launchInCombatTab(page, { ...JUICER, powers: MAGE.powers, forms: PILOT.forms });
    await tapButtons(page, 'Plate armor: locations');
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .include('.fight')
      .analyze();
    expect(formatViolations(violations)).toEqual([]);
    await page.setViewportSize({ width: 320, height: 568 });
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const layoutViolations = await page.locator('.fight button').evaluateAll((buttons) =>
      buttons
        .filter((element) => {
          const { width, height, right } = element.getBoundingClientRect();
          return (
            Math.min(width, height) < 44 || right > 320 || element.scrollWidth > element.clientWidth
          );
        })
        .map(({ textContent }) => textContent),
    );
    expect(layoutViolations).toEqual([]);
  });
