import { expect, test } from 'vitest';
import { findByKey } from '../../../src/core/character/skill';
import { buildCharacter } from '../../../src/import/builder/build-character';
import {
  getCounterMaxima,
  getMoveBonuses,
  getSkillRatings,
  listDisplayedValues,
  unwrapResult,
} from '../import-helpers';
import { importFromFile, importFromText, readFixtureBytes } from '../input-helpers';

const importExport = (sections: object) =>
  importFromText(JSON.stringify({ core: { character_level: 5, iq: 10 }, ...sections }));

test('takes combat values from the hand to hand row', async () => {
  const { character } = await importFromFile(readFixtureBytes('roll20-export.json'));
  expect(getMoveBonuses(character)).toEqual({
    Perception: 0,
    Initiative: 0,
    Strike: 1,
    Parry: 2,
    Dodge: 2,
  });
  expect(getCounterMaxima(character)).toEqual({ 'Hit points': 29, Actions: 5 });
  expect(findByKey(character.skills, 'W.P. Staff')?.weaponBonuses).toEqual([
    { to: 'strike', amount: 2 },
    { to: 'parry', amount: 2 },
  ]);
});

test('derives the total and learnedAt in an older export that lacks them', async () => {
  const skills = [{ name: 'Prowl', base: '25', perlevel: 5, bonus: 10, level: '2', total: '' }];
  const { character } = await importExport({ skills });
  expect(character.skills[0]?.learnedAt).toBe(4);
  expect(getSkillRatings(character)).toEqual({ Prowl: [25 + 5 + 10] });
});

test('imports an all-zero skill row without a percentage', async () => {
  const skills = [{ name: 'Boxing', base: 0, perlevel: 0, bonus: 0, total: 4 }];
  expect(getSkillRatings((await importExport({ skills })).character)).toEqual({ Boxing: [] });
});

test('imports worn armour, fighting style, attribute bonuses, saves and powers', async () => {
  const { character } = await importFromFile(readFixtureBytes('files/roll20-headhunter.json'));
  expect(getMoveBonuses(character)).toMatchObject({
    Strike: 2 + 4,
    Parry: 3 + 4,
    Magic: 2,
    Psionics: 1,
  });
  expect(listDisplayedValues(character)).toContain('Crusader 61 of 95');
  expect(getCounterMaxima(character)).toEqual({
    Actions: 5,
    'Hit points': 40,
    'S.D.C.': 20,
    'P.P.E.': 7,
    Crusader: 95,
  });
  expect(character.powers).toMatchObject([{ name: 'Sense Supernatural' }]);
});

test('imports robot combat as a form, and adds a chosen modifier row to every form', async () => {
  const { sheet, character } = await importFromFile(
    readFixtureBytes('files/roll20-rpa-first.json'),
  );
  expect(getMoveBonuses(character)).toMatchObject({ Parry: 3 + 4 });
  expect(character.forms).toMatchObject([{ name: 'Glitter Boy' }]);
  const annotations = sheet.annotations.map((annotation) =>
    annotation.choices?.[0].label === 'Add Boxing'
      ? { spans: annotation.spans, fields: annotation.choices[0].fields }
      : annotation,
  );
  const boxer = unwrapResult(buildCharacter({ ...sheet, annotations }));
  expect(getMoveBonuses(boxer)).toMatchObject({ Parry: 3 + 4 + 2 });
  expect(getCounterMaxima(boxer)).toMatchObject({ Actions: 6, 'S.D.C.': 31 });
  expect(boxer.attributes.ps).toBe(22);
  expect(getMoveBonuses(boxer.forms[0])).toMatchObject({ Parry: 3 + 4 + 2 + 2 });
});

test('groups skill modifier rows into one question, and asks none about weapons', async () => {
  const modifiers = [
    { name: 'Boxing', mod_ps: 2 },
    { name: 'Knife', damage: '1D6' },
    { name: 'Wrestling', mod_ps: 2 },
    { name: 'Club', damage: '2D4' },
    { name: 'Superhuman Strength', mod_ps: 10 },
  ];
  const { sheet } = await importFromFile(
    JSON.stringify({ core: { character_level: 2 }, modifiers }),
  );
  expect(sheet.annotations.flatMap(({ choices }) => choices?.[0].label ?? [])).toEqual([
    'Add Boxing, Wrestling',
    'Add Superhuman Strength',
  ]);
});
