import { expect, test } from 'vitest';
import { createForm, createWeapon } from '../../../src/core/character/gear-factories';
import { addSkill } from '../../../src/core/character/skill-edits';
import {
  linkProficiencies,
  needsProficiencyChoice,
} from '../../../src/core/combat/proficiency-matching';
import { buildWeaponCheck } from '../../../src/core/combat/weapons';
import { findById } from '../../../src/core/id';
import { getCheckBonus } from '../../../src/core/roll/check';
import { importSheet } from '../../import/import-helpers';
import { getListedSkill, makeCharacter } from '../../support/characters';
import { gainLevel, makePickChoice } from '../../support/levels';

const SWORD = createWeapon('Long sword', { kind: 'melee' });
const SWORD_PROFICIENCY = getListedSkill('W.P. Sword');

/** Returns the name of the weapon's W.P., "ask" or "none". */
const getLinkStatus = (character, weapon = character.weapons[0]) =>
  findById(character.skills, weapon.proficiencyId)?.name ??
  (needsProficiencyChoice(character, weapon) ? 'ask' : 'none');
const learnSkill = (before, skill) => linkProficiencies(before, addSkill(before, skill));

test.each([
  ['Katana', 'melee', '2D6', ['Sword', 'Knife'], 'W.P. Sword'],
  ['Rifle', 'ranged', '3D6 M.D.', ['Rifles', 'Energy Rifle'], 'W.P. Energy Rifle'],
  ['Rifle', 'ranged', '4D6', ['Rifles', 'Energy Rifle'], 'W.P. Rifles'],
  ['Sword staff', 'melee', '2D6', ['Sword', 'Staff'], 'ask'],
  ['Balanced dagger', 'melee', '1D6', ['Spear'], 'ask'],
  ['NG-57', 'ranged', '2D4 M.D.', ['Energy Pistol'], 'ask'],
  ['Vibro-claws', 'melee', '2D6 M.D.', ['Knife'], 'ask'],
  ['Punch', 'melee', '1D4', ['Sword'], 'none'],
  ['Katana', 'melee', '2D6', [], 'none'],
])('a new %s (%s, %s) with %j: %s', (name, kind, damage, names, expected) => {
  const before = makeCharacter({ skills: names.map((name) => getListedSkill(`W.P. ${name}`)) });
  const weapons = [createWeapon(name, { kind, damage })];
  expect(getLinkStatus(linkProficiencies(before, { ...before, weapons }))).toBe(expected);
});

test('a new W.P. is linked to the weapons of the character and of its forms', () => {
  const before = makeCharacter({
    weapons: [SWORD],
    forms: [createForm('Suit', { weapons: [SWORD] })],
  });
  const after = learnSkill(before, SWORD_PROFICIENCY);
  expect([after, ...after.forms].map(({ weapons }) => getLinkStatus(after, weapons[0]))).toEqual([
    'W.P. Sword',
    'W.P. Sword',
  ]);
});

test('the pick of a W.P. learned at a level applies to an owned weapon', () => {
  const after = gainLevel(
    makeCharacter({ enabled: ['weaponPicks'], weapons: [SWORD] }),
    [makePickChoice('W.P. Sword', 'strike')],
    { newSkills: [SWORD_PROFICIENCY] },
  );
  expect(getCheckBonus(buildWeaponCheck(after, after.weapons[0], 'strike'))).toBe(1);
});

test('a weapon with hasNoProficiency is never linked, and only a new match asks again', () => {
  const before = makeCharacter({ weapons: [{ ...SWORD, hasNoProficiency: true }] });
  expect(
    [getListedSkill('W.P. Axe'), SWORD_PROFICIENCY].map((skill) =>
      getLinkStatus(learnSkill(before, skill)),
    ),
  ).toEqual(['none', 'ask']);
});

test('an unrelated edit does not link a stored weapon', () => {
  const before = makeCharacter({ weapons: [SWORD], skills: [SWORD_PROFICIENCY] });
  expect(getLinkStatus(learnSkill(before, getListedSkill('W.P. Axe')))).toBe('ask');
});

test('an import links only an unambiguous weapon', async () => {
  const { character } = await importSheet(
    'Ann\nlevel 1\nW.P. Sword, W.P. Staff\nWeapons: Katana (2D6), Sword staff (2D6)',
  );
  expect(character.weapons.map((weapon) => getLinkStatus(character, weapon))).toEqual([
    'W.P. Sword',
    'ask',
  ]);
});

test.each([
  ['+4 strike', 'a total', 4],
  ['+1 strike', 'its own bonus', 1 + 2 + 2],
])('choosing the W.P. of an imported weapon with %s, %s, gives %i', async (bonus, _, expected) => {
  const { character: before } = await importSheet(
    `Ann\nW.P. Sword (+2 strike)\n+2 to strike\nMace 2D4 (${bonus})`,
  );
  const proficiencyId = before.skills[0].id;
  const after = linkProficiencies(before, {
    ...before,
    weapons: [{ ...before.weapons[0], proficiencyId }],
  });
  expect(getCheckBonus(buildWeaponCheck(after, after.weapons[0], 'strike'))).toBe(expected);
});
