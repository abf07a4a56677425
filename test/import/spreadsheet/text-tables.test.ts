import { expect, test } from 'vitest';
import { convertDelimitedToGrid } from '../../../src/import/spreadsheet/delimited-text';
import {
  getCounterMaxima,
  getMoveBonuses,
  getSkillRatings,
  importSheet,
  importSheets,
} from '../import-helpers';

test.each([
  'mdc 1,200\nppe 1,050',
  '1,200 credits',
  'Prowl 45,Climbing 60,50',
  'Prowl 45,, Cook 60',
  'Rolled: 12, 14, 9',
])('%j is not detected as CSV', async (text) =>
  expect(await convertDelimitedToGrid(text)).toBeUndefined(),
);

test.each([
  'SKILL      +%/lvl   %\nProwl_____  _5_   _45_\nCook______  _5_   _60_',
  'Prowl______ _45_%\nCook_______ _60_%',
  'Skill   Base   Total\n-----   ----   -----\nProwl   25     45\nCook    35     60',
  '^ Skill ^ Base ^ Total ^\n| Prowl | 25 | 45 |\n| Cook | 35 | 60 |',
  '| Skill | Base | Total |\n\n| Prowl | 25 | 45 |\n\n| Cook | 35 | 60 |',
  '{|\n\n! Skill !! Base !! Total\n\n|-\n\n| Prowl || 25 || 45\n\n|-\n\n| Cook || 35 || 60\n\n|}',
])('parses %j as a skill table', async (text) => {
  expect(getSkillRatings((await importSheet(text)).character)).toEqual({ Prowl: [45], Cook: [60] });
});

test('parses values to the right of or below their labels', async () => {
  const { character } = await importSheet(
    'Name\tWren Ash\tOCC\tRanger\tLevel\t4\n\nAPM\tStrike\tRoll\tDmg\n5\t+2\t+3\t+1',
  );
  expect(character).toMatchObject({ name: 'Wren Ash', className: 'Ranger', damageBonus: 1 });
  expect(getMoveBonuses(character)).toMatchObject({ Strike: 2, 'Roll with impact': 3 });
  expect(getCounterMaxima(character)).toEqual({ Actions: 5 });
});

test('asks a question when a table conflicts with the surrounding text', async () => {
  const { character, questions } = await importSheet('IQ\tME\n12\t10\n\nI.Q. 14\nM.E. 10');
  expect(character.attributes).toMatchObject({ iq: null, me: 10 });
  expect(questions).toMatchObject([
    { choices: [{ fields: [{ value: 12 }] }, { fields: [{ value: 14 }] }] },
  ]);
});

test('deduplicates a named sheet pasted three times', async () => {
  expect(await importSheets('Name: Wren\nLevel 2\nIQ 12\nProwl 45\n'.repeat(3))).toHaveLength(1);
});

test.each([
  'Armor: Huntsman\nMain body 45 M.D.C., helmet 35, arms 15',
  'Huntsman armor: main body 45 MDC, helmet 35, arms 15',
])('keeps the armour name from %j in the notes', async (text) => {
  const { character } = await importSheet(`Level 2\n${text}`);
  expect(getCounterMaxima(character)).toMatchObject({ 'Main body': 45 });
  expect(character.notes).toContain('Huntsman');
});

test('prefixes parenthesized weapon details in the notes with the weapon name', async () => {
  const { character } = await importSheet(
    'Weapons:\nJA-11 rifle\nDamage: 2D6 M.D. (laser), 3D6 M.D. (ion)',
  );
  expect(character.notes).toBe('JA-11 rifle: Damage: 2D6 M.D. (laser), 3D6 M.D. (ion)');
});

test.each(['Huntsman\t45 MDC', 'Huntsman\tMain body MDC\t45', 'Huntsman\tAR 13\tSDC 45'])(
  'parses the armour row %j below a weapon table',
  async (cells) => {
    const { character } = await importSheet(
      `Weapon\tDamage\tRange\nClub\t2D4\tmelee\nArmor\t${cells}`,
    );
    expect(getCounterMaxima(character)).toEqual({ Huntsman: 45 });
  },
);
