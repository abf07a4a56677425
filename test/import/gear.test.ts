import { expect, test } from 'vitest';
import { importSheet, listDisplayedValues } from './import-helpers';

const importGearLines = (lines) => importSheet(`Dessa\nLevel 4\n${lines}`);

test('imports an armour’s current M.D.C. as spent points', async () => {
  const { character } = await importGearLines('Armor: Bushman EBA, M.D.C. 60 (currently 47)');
  expect(character.counters).toMatchObject([{ kind: 'mdc', max: 60, spent: 13 }]);
});

test('a grenade has no parry button, and an aimed bonus adds to the default +2', async () => {
  const { character } = await importGearLines(
    'Weapons:\nPlasma grenade (5D6 MD)\nLaser Pistol - 1D6 MD, +2 aimed',
  );
  expect(character.weapons).toMatchObject([
    { name: 'Plasma grenade' },
    { kind: 'ranged', fireModes: [{ bonus: 2 + 2 }] },
  ]);
  expect(listDisplayedValues(character).join()).not.toContain('parry');
});

test('imports a percentage vs coma/death as a bonus', async () => {
  expect(listDisplayedValues((await importGearLines('+5% vs coma/death')).character)).toContain(
    'Coma/death +5%',
  );
});
