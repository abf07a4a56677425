import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildCharacter } from '../../src/import/builder/build-character';
import { parseDamageBonusLine, parseGearLine } from '../../src/import/gear-line';
import { parseSingleSheet } from '../../src/import/text/parse-text';
import { importSheet, listDisplayedValues } from './import-helpers';

const HEAD = 'Name: Ode\nLevel 2\n';
const CSV_HEAD = 'Name,Ode,,,\nLevel,2,,,\n,,,,\n';

// biome-ignore format: a table reads best with one row to a line
test.each([
  [`${HEAD}Bite – 1D6 S.D.C. Claw – 2D4 M.D. Tail Slap – 3D6 M.D.`, ['Bite: damage 1D6', 'Claw: damage 2D4 M.D.', 'Tail Slap: damage 3D6 M.D.']],
  [`${HEAD}Punch 1D4 M.D. Bonuses: +1 to strike, +2 to dodge.`, ['Punch: damage 1D4 M.D.', 'Strike +1', 'Dodge +2']],
  [`${HEAD}Hand to Hand: Basic Number of Attacks: Four`, ['Actions 4 of 4']],
  [`${HEAD}| Stat | Score | Note | Bonus |\n| P.B. | 20 | charm/impress | 50% |\n| Dodge | +2 | Disarm | +1 |`, ['Charm/impress 50%', 'Dodge +2', 'Disarm +1']],
  ['Night Roads™ Wiki\nIda Marsh\nLevel 2\nCook 40%', ['Name: Ida Marsh']],
  ['Nickname: Moth\nLevel 2\nCook 40%', ['Name: Moth']],
  ['Name: Ida\nNickname: Moth\nLevel 2\nCook 40%', ['Name: Ida']],
  ['Old Tam keeps the inn (3rd level Vagabond, I.Q. 9, M.E. 8, M.A. 12, P.S. 14, P.P. 7. 21 Hit Points).', ['Level 3', 'PS 14', 'Hit points 21 of 21']],
  ['Notes\nThe dice gave IQ 11, ME 12, MA 13, PS 14, and Spd 15 for her.', ['IQ 11', 'Spd 15']],
  [`${HEAD}Magic/Curses: +2\nMagic Ritual (16) +1\nRestrain Punch: 3`, ['Magic +2', 'Curses +2', 'Rituals +1', 'Pull punch +3']],
  [`${HEAD}P.P.E.: 3D6 Natural Abilities: glide 40%, burrow 35%`, ['Glide 40%', 'Burrow 35%']],
  [`${HEAD}Spells\nSpark (2)\nHand to Hand: Expert\nAttacks per melee: 5\nKick 2D4`, ['Actions 5 of 5', 'Kick: damage 2D4']],
  [`${HEAD}Weapons:\nShort-Range Blaster 2D6 − 2\nKick 2D4 (counts as two attacks), Body flip 1D8`, ['Short-Range Blaster: damage 2D6-2', 'Body flip: damage 1D8']],
  [`${HEAD}Weapons:\nRifle 4D6 - 20 shots`, ['Rifle: damage 4D6', 'Rifle: shots 20 of 20']],
  [`${HEAD}Bonuses: +1 to save vs Possession. 12 or higher saves.`, ['Possession +1']],
    [`${HEAD}Saves: +1 vs magic, +2 vs\npsionics (needs 12)`, ['Magic +1', 'Psionics +2']],
    [`${CSV_HEAD}Skill,Total\nProwl,７０％`, ['Prowl 70%']],
    [`${HEAD}Weapons\nClaw — 2D6 Bite — 3D6\nLong Range Rifle 4D6`, ['Claw: damage 2D6', 'Bite: damage 3D6', 'Long Range Rifle: damage 4D6']],
  [`${HEAD}Weapons:\nBite 1D6 M.D. Bonuses: +3 to strike, +4 to dodge`, ['Strike +3', 'Dodge +4']],
  [`${CSV_HEAD}Skill,Percent 1,Percent 2\nClimbing,65,50`, ['Climbing: climb 65%', 'Climbing: rappel 50%']],
  [`${CSV_HEAD}Weapon,Damage,Shots Left,Shots Max\nPistol,2D6,12,20`, ['Pistol: shots 12 of 20']],
    [`${HEAD}Skills\nProwl (25%+5%) 45%\nCook (35% + 5%)\t50%`, ['Prowl 45%', 'Cook 50%']],
  [`${HEAD}Climbing 70%`, ['Climbing: climb 70%', 'Climbing: rappel 60%']],
  [`${CSV_HEAD}Skill,%,Second %\nClimbing,70,45`, ['Climbing: rappel 45%']],
  [`${CSV_HEAD}Skill,Level 1,Level 2,Level 3\nCook,40,47,54`, ['Level 2', 'Cook 47%']],
  [`${CSV_HEAD}Strike,1\n,\nWeapon,Damage,Total Strike,Ammo\nAxe,2D6,2,\nPistol,3D6,1,4/9`, ['Axe: strike +2', 'Pistol: strike +1', 'Pistol: shots 4 of 9']],
  [`${CSV_HEAD}Skill,Base,Total\nProwl,#REF!,45`, ['Prowl 45%']],
])('reads %j', async (text, expected) => {
  expect(listDisplayedValues((await importSheet(text)).character)).toEqual(expect.arrayContaining(expected));
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  [`${HEAD}Cook 40%\nPsionics: I.S.P.: P.E. x 2.`, /^P\.E\./],
    [`${HEAD}Cook 40%\nMagic: None Psionics: I.S.P.: 2D6 + M.E.`, /^None/],
  [`${HEAD}Natural Abilities: resistant to fire 50%, glide 60%`, /^Resistant/],
  [`${CSV_HEAD}Skill,Total,Known?\nProwl,45,x\nCook,35,`, /^Cook/],
  [`${HEAD}Cook 40%\nNatural A.R. 9`, /^S\.D\.C\./],
  [`${CSV_HEAD}Known,Skill,Base,Total\nyes,Prowl,25,35\nno,Cook,35,`, /^Cook/],
  ['Name,Ode,\nLevel,2,goes up at 4000 XP\nCook,40,', /^Experience/],
])('invents nothing from %j', async (text, pattern) => {
  const values = listDisplayedValues((await importSheet(text)).character);
  expect(values).toContain('Level 2');
  expect(values.filter((value) => pattern.test(value))).toEqual([]);
});

test.each([
  `${HEAD}Hit Points: 20 (Facade), 44 (Morphus)\nParry: +1 (Facade), +6 (Morphus)`,
  `${CSV_HEAD}Stat,Facade,Morphus\nHit Points,20,44\nParry,1,6`,
])('gives each form its own values in %j', async (text) => {
  const { character } = await importSheet(text);
  expect(listDisplayedValues(character)).toEqual(
    expect.arrayContaining(['Hit points 20 of 20', 'Parry +1']),
  );
  expect(listDisplayedValues({ ...character, formId: character.forms[0].id })).toEqual(
    expect.arrayContaining(['Hit points 44 of 44', 'Parry +6']),
  );
});

test('a header row stays out of the notes', async () => {
  expect((await importSheet(`${CSV_HEAD}Skill,Base,Total\nProwl,25,45`)).character.notes).toBe('');
});

test('a weapon line gives the same weapon typed and pasted', async () => {
  const details = [
    '+1 to strike',
    '+2 to parry',

    'range 90 m',
    '(counts as two attacks)',
  ];
  await fc.assert(
    fc.property(
      fc.constantFrom('Knife', 'Wilk’s 320 Laser Pistol', 'Long-Range Rifle', 'Throwing Axe'),
      fc.constantFrom('1D6', '2d6 - 1', '2D4+2', '1D4x10 M.D.', '(2D4+1)x10', '1d00'),
      fc.shuffledSubarray(details),
      fc.constantFrom([], ['6D6 burst'], ['burst']),
      (name, dice, chosenDetails, ending) => {
        const line = [`${name} ${dice}`, ...chosenDetails, ...ending].join(', ');
        const { weapons } = buildCharacter(parseSingleSheet(`Weapons:\n${line}`)).value;
        expect(weapons).toMatchObject([{ name }]);
        expect(parseGearLine(line).value.map(({ item }) => item)).toEqual(weapons);
      },
    ),
    { seed: 1 },
  );
});

test('a typed line sets the damage bonus, or the bonus against coma', () => {
  expect(['Damage +4', 'Damage 2D6', 'Parry +4'].map(parseDamageBonusLine)).toEqual([
    4,
    undefined,
    undefined,
  ]);
  expect(parseGearLine('coma +10%').value).toMatchObject([
    { item: { name: 'Coma/death', percent: 10 } },
  ]);
});
