import { expect, test } from 'vitest';
import { getErrorMessage } from '../../support/error-message';
import { getSkillRatings, listDisplayedValues } from '../import-helpers';
import { importFromFile, parseFileContent, readFixtureBytes } from '../input-helpers';
import { createXlsx, createZip } from './create-xlsx';

const createMainTab = (name: string, iq: number) => [
  ['Name', name],
  ['Level', 3],
  ['IQ', iq, 'ME', 10, 'MA', 9],
];

test('parses fractions, formulas and empty cells', async () => {
  const skillsTab = [
    ['Skill', 'Base', 'Per level', 'Total'],
    ['Prowl', 0.25, 0.05, { formula: 'B2+C2*6', value: 0.25 + 0.05 * 6 }],
    ['Cook', null, null, 100],
    ['Swimming', 0.5, 0.05, 1.05],
    ['Dance', 0.3, 0.05, null],
  ];
  const { character } = await importFromFile(
    createXlsx({ Main: createMainTab('Wren', 11), Skills: skillsTab }),
  );
  expect(character).toMatchObject({ name: 'Wren', level: 3 });
  expect(getSkillRatings(character)).toEqual({
    Prowl: [55],
    Cook: [100],
    Swimming: [105],
    Dance: [40],
  });
});

test('skips and reports a lookup tab, and splits off a second character', async () => {
  const { character, sheets } = await importFromFile(
    createXlsx({
      Cover: [['Made by a fan']],
      Wren: [...createMainTab('Wren', 11), ['Prowl', 45]],
      Lookup: [['Swimming', 50]],
      Tick: [...createMainTab('Tick', 9), ['Cook', 60]],
    }),
  );
  expect(getSkillRatings(character)).toEqual({ Prowl: [45] });
  expect(sheets).toHaveLength(2);
  expect(sheets[1].text).toContain('left out: Lookup');
});

test.each([
  [/Word/, createZip({ 'word/document.xml': '<a/>' })],
  [/archive/, createZip({ 'notes.txt': 'Prowl 45' })],
  [/4 MB unpacked/, createXlsx({ Bomb: ' '.repeat(5_000_000) })],
  [/500,000 cells/, createXlsx({ Far: '<row r="99999"><c r="XFD99999"><v>1</v></c></row>' })],
  [/empty/, createXlsx({ Blank: [] })],
  [/damaged/, createXlsx({ Cut: [['Prowl', 45]] }).slice(0, 200)],
])('rejects a workbook with an error matching %s', async (expectedError, bytes) => {
  expect(getErrorMessage(await parseFileContent(bytes))).toMatch(expectedError);
});

test('parses a cell displayed as 205% as 205', async () => {
  const { character } = await importFromFile(readFixtureBytes('files/pct205.xlsx'));
  expect(getSkillRatings(character)).toMatchObject({ Cook: [205], Dance: [200] });
  expect(listDisplayedValues(character)).toContain('M.D.C. 1200 of 1200');
});

test('parses a LibreOffice workbook with a formula, percentages and a date', async () => {
  const { character } = await importFromFile(readFixtureBytes('files/libreoffice.xlsx'));
  expect(getSkillRatings(character)).toEqual({ Prowl: [45], Cook: [205] });
  expect(listDisplayedValues(character)).toEqual(
    expect.arrayContaining(['Hit points 12 of 30', 'Laser Rifle: shots 20 of 20']),
  );
});

const SKILLS = [
  ['Skill', 'Total'],
  ['Prowl', 45],
];

test.each([
  ['', SKILLS],
  ['Wren', [['Wren'], ['Level 3'], ...SKILLS]],
  ['Wren', [['Name', 'Wren'], ...SKILLS]],
])('moves a cover tab to the notes and sets the name to "%s"', async (name, mainTab) => {
  const frontTab = [['Campaign Roster'], ['Printed in 2024']];
  const { character, sheets } = await importFromFile(
    createXlsx({ Front: frontTab, Main: mainTab }),
  );
  expect(sheets).toHaveLength(1);
  expect(character.name).toBe(name);
  expect(character.notes).toContain('Campaign Roster\nPrinted in 2024');
  expect(getSkillRatings(character)).toEqual({ Prowl: [45] });
});

test.each([[[['Name', 'Wren']]], [[['Wren'], ['Level 3']]]])(
  'does not treat a first tab with character data as a cover',
  async (frontTab) =>
    expect((await importFromFile(createXlsx({ Front: frontTab, SKILLS }))).character.name).toBe(
      'Wren',
    ),
);

test.each([',', '\t'])('parses numbers in scientific notation', async (separator) => {
  const text = 'Name,Wren\nLevel,3\n\nSkill,Base,Per level,Level learned\nProwl,2.5E+01,5,2E+00';
  const { character } = await importFromFile(text.replaceAll(',', separator));
  expect(getSkillRatings(character)).toEqual({ Prowl: [30] });
});
