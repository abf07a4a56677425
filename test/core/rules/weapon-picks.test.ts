import { expect, test } from 'vitest';
import { createWeapon } from '../../../src/core/character/gear-factories';
import { getWeaponRange } from '../../../src/core/combat/weapons';
import {
  countEarnedPicks,
  getForbiddenPickReason,
  getProficiencyBonus,
} from '../../../src/core/rules/weapon-picks';
import { getListedSkill, makeCharacter } from '../../support/characters';

const createCharacterAtLevel = (level) => makeCharacter({ enabled: ['weaponPicks'], level });
const createAxeProficiency = (fields) => getListedSkill('W.P. Axe', fields);

test('6b: allows the picks strike, damage, strike and sums them by kind', () => {
  expect(getForbiddenPickReason(['strike', 'damage'], 'strike')).toBeUndefined();
  const skill = createAxeProficiency({ picks: ['strike', 'damage', 'strike'] });
  expect(
    ['strike', 'damage'].map((kind) => getProficiencyBonus(createCharacterAtLevel(3), skill, kind)),
  ).toEqual([2, 1]);
});

test('6c: rejects a consecutive repeat and a sixth pick of one kind, with the reason', () => {
  expect(getForbiddenPickReason(['strike'], 'strike')).toMatch(/before/);
  expect(getForbiddenPickReason(Array(5).fill(['strike', 'parry']).flat(), 'strike')).toMatch(
    /five times/,
  );
});

test('6d: range adds up and does not compound', () => {
  const skill = createAxeProficiency({ picks: ['range', 'strike', 'range', 'strike', 'range'] });
  const weapon = createWeapon('Hatchet', { proficiencyId: skill.id, range: 100 });
  expect(getWeaponRange({ ...createCharacterAtLevel(5), skills: [skill] }, weapon)).toBe(130);
});

test('6f: extra selections raise the level, two for one at double cost', () => {
  expect(
    [false, true].map((doubleCost) =>
      countEarnedPicks(
        createCharacterAtLevel(3),
        createAxeProficiency({ extraSelections: 3, doubleCost }),
      ),
    ),
  ).toEqual([6, 4]);
});

test('picks above a lowered level are not counted', () => {
  expect(
    getProficiencyBonus(
      createCharacterAtLevel(2),
      createAxeProficiency({ picks: ['strike', 'damage', 'strike'] }),
      'strike',
    ),
  ).toBe(1);
});
