import { readFileSync } from 'node:fs';
import * as pdfjs from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { buildCharacter } from '../../../src/import/builder/build-character';
import { parseSheetsFromFile } from '../../../src/import/parse-input';
import { listDisplayedValues } from '../import-helpers';
import { createPdf } from './create-pdf';

const parseBytes = (bytes, loadLibrary = async () => pdfjs) =>
  parseSheetsFromFile(new File([bytes], 'sheet.pdf'), loadLibrary);

/** Returns every number of the character in `pages`, by name. */
async function importPdf(...pages) {
  const [sheet] = (await parseBytes(await createPdf(pages))).value;
  const { name, level, attributes, skills, moves, counters, weapons } = buildCharacter(sheet).value;
  return Object.fromEntries([
    ['name', name],
    ['level', level],
    ...Object.entries(attributes).filter(([, value]) => value !== null),
    ...skills.map(({ name, parts }) => [name, parts[0]?.total]),
    ...moves.map(({ name, bonus }) => [name, bonus]),
    ...counters.map(({ name, max }) => [name, max]),
    ...weapons.map(({ name, damage }) => [name, damage]),
  ]);
}

const labelBeside = (x, y, label, value) => [
  [x, y, label],
  [x + 90, y, { value }],
];
const labelAbove = (x, y, label, value) => [
  [x, y - 13, label],
  [x, y, { value }],
];
const labelBelow = (x, y, label, value) => [
  [x, y + 13, label],
  [x, y, { value }],
];
const createColumn = (x, top, entries, createEntry = labelBeside) =>
  Object.entries(entries).flatMap(([label, value], index) =>
    createEntry(x, top + 16 * index, label, value),
  );
const HEAD = [...labelBeside(40, 40, 'Name', 'Mara'), ...labelBeside(300, 40, 'Level', '3')];

test.each([
  ['beside', labelBeside],
  ['above', labelAbove],
  ['below', labelBelow],
])(
  'pairs values with labels %s them, and an empty field takes no value',
  async (_, createEntry) => {
    const rows = [
      { Name: 'Mara', Level: '3' },
      { 'I.Q.': '14', 'M.E.': '', 'P.S.': '19' },
      { 'Hit Points': '22', 'S.D.C.': '31', Parry: '+4' },
    ];
    const page = rows.flatMap((row, rowIndex) =>
      Object.entries(row).flatMap(([label, value], index) =>
        createEntry(40 + 180 * index, 60 + 32 * rowIndex, label, value),
      ),
    );
    expect(await importPdf(page)).toEqual({
      name: 'Mara',
      level: 3,
      iq: 14,
      ps: 19,
      'Hit points': 22,
      'S.D.C.': 31,
      Parry: 4,
    });
  },
);

test('reads columns side by side one after the other', async () => {
  const page = [
    ...HEAD,
    [40, 80, 'Skills'],
    ...createColumn(40, 96, { Prowl: '45', Cook: '50', Swimming: '60' }),
    [300, 80, 'Saving Throws'],
    ...createColumn(300, 96, { Magic: '+2', Psionics: '+1', Insanity: '+3' }),
  ];
  expect(await importPdf(page)).toEqual({
    name: 'Mara',
    level: 3,
    Prowl: 45,
    Cook: 50,
    Swimming: 60,
    Magic: 2,
    Psionics: 1,
    Insanity: 3,
  });
});

test('reads tables of fields under their heads, on several pages', async () => {
  const createTable = (rows) =>
    rows.flatMap((row, rowIndex) =>
      row.map((text, index) => [
        40 + 120 * index,
        60 + 15 * rowIndex,
        rowIndex ? { value: text } : text,
        110,
      ]),
    );
  const skills = createTable([
    ['Skill', 'Base', 'Per Level', 'Total'],
    ['Prowl', '25', '5', '45'],
    ['Cook', '', '5', '50'],
    ['', '', '', ''],
  ]);
  const weapons = createTable([
    ['Weapon', 'Damage', 'Range'],
    ['Axe', '2D6', ''],
    ['', '', ''],
  ]);
  expect(await importPdf(HEAD, skills, weapons)).toEqual({
    name: 'Mara',
    level: 3,
    Prowl: 45,
    Cook: 50,
    Axe: '2D6',
  });
});

test('reads a table beside two columns of labelled fields, and a table below them', async () => {
  const skills = [
    ['Skill', '+%/lvl', '%'],
    ['Prowl', '5', '45'],
    ['Cook', '5', '50'],
    ['Swimming', '5', '60'],
  ].flatMap((row, rowIndex) =>
    row.map((text, index) => [
      380 + 70 * index,
      80 + 16 * rowIndex,
      rowIndex ? { value: text } : text,
    ]),
  );
  const weapons = [
    [40, 190, 'Weapon'],
    [250, 190, 'Damage'],
    [40, 205, { value: 'Axe' }, 190],
    [250, 205, { value: '2D6' }],
    [40, 221, { value: '' }, 190],
    [250, 221, { value: '' }],
  ];
  const page = [
    ...HEAD,
    ...createColumn(40, 80, { 'I.Q.': '14', 'M.E.': '11', 'M.A.': '9' }),
    ...createColumn(210, 80, { 'Hit Points': '22', Strike: '+2', Parry: '+4' }),
    ...skills,
    ...weapons,
  ];
  expect(await importPdf(page)).toEqual({
    name: 'Mara',
    level: 3,
    iq: 14,
    me: 11,
    ma: 9,
    'Hit points': 22,
    Strike: 2,
    Parry: 4,
    Prowl: 45,
    Cook: 50,
    Swimming: 60,
    Axe: '2D6',
  });
});

test('reads only the ticked skills', async () => {
  const createEntry = (x, y, label, value) => [
    [x, y, { isTicked: label !== 'Cook' }],
    ...labelBeside(x + 14, y, label, value),
  ];
  const page = [
    ...HEAD,
    [40, 80, 'Skills'],
    ...createColumn(40, 96, { Prowl: '45', Swimming: '60' }, createEntry),
    ...createColumn(300, 96, { Cook: '35' }, createEntry),
  ];
  expect(await importPdf(page)).toEqual({ name: 'Mara', level: 3, Prowl: 45, Swimming: 60 });
});

test('a printed skill with an empty field is no skill', async () => {
  const page = [
    ...HEAD,
    [40, 80, 'Skills'],
    ...createColumn(40, 96, { Prowl: '45', Cook: '', Swimming: '60' }),
  ];
  expect(await importPdf(page)).toEqual({ name: 'Mara', level: 3, Prowl: 45, Swimming: 60 });
});

test('pairs values with labels after them', async () => {
  const labelAfter = (x, y, label, value) => [
    [x, y, { value }, 30],
    [x + 36, y, label],
  ];
  const page = [
    ...HEAD,
    ...createColumn(40, 80, { 'I.Q.': '14', 'M.E.': '9' }, labelAfter),
    ...createColumn(160, 80, { Prowl: '45', Cook: '50' }, labelAfter),
  ];
  expect(await importPdf(page)).toEqual({
    name: 'Mara',
    level: 3,
    iq: 14,
    me: 9,
    Prowl: 45,
    Cook: 50,
  });
});

test('reads a table whose column of names has no title', async () => {
  const createEntry = (x, y, label, [current, max]) => [
    ...labelBeside(x, y, label, current),
    [x + 160, y, { value: max }],
  ];
  const page = [
    ...HEAD,
    [130, 80, 'Current'],
    [200, 80, 'Max'],
    ...createColumn(40, 96, { 'Hit Points': ['12', '30'], 'S.D.C.': ['', '40'] }, createEntry),
  ];
  expect(await importPdf(page)).toEqual({ name: 'Mara', level: 3, 'Hit points': 30, 'S.D.C.': 40 });
});

test('omits a printed skill whose field is empty, unless it is ticked', async () => {
  const createEntry = (x, y, label, value) => [
    ...labelBeside(x, y, label, value),
    [x + 153, y, '%'],
  ];
  const page = [
    ...HEAD,
    [40, 80, 'Skills'],
    ...createColumn(54, 96, { Prowl: '45', 'Cook (35%+5%)': '', Swimming: '' }, createEntry),
    [40, 128, { isTicked: true }],
  ];
  expect(Object.keys(await importPdf(page))).toEqual(['name', 'level', 'Prowl', 'Swimming']);
});

test('reads a field of several lines under its heading', async () => {
  expect(
    await importPdf([...HEAD, ...labelAbove(40, 100, 'Skills', 'Prowl 45%\nCook 50%')]),
  ).toEqual({ name: 'Mara', level: 3, Prowl: 45, Cook: 50 });
});

test('reads plain text in two columns', async () => {
  const columns = [
    ['Name: Mara', 'Level 3', 'Skills', 'Prowl 45', 'Cook 50'],
    ['Hit Points: 22', 'Weapons', 'Axe 2D6', 'Knife 1D6', 'Club 2D4'],
  ];
  const page = columns.flatMap((lines, index) =>
    lines.map((line, row) => [40 + 260 * index, 60 + 12 * row, line]),
  );
  expect(await importPdf(page)).toEqual({
    name: 'Mara',
    level: 3,
    Prowl: 45,
    Cook: 50,
    'Hit points': 22,
    Axe: '2D6',
    Knife: '1D6',
    Club: '2D4',
  });
});

test.each([
  ['pdfHasNoText', () => createPdf([[]])],
  ['pdfHasPassword', () => createPdf([HEAD], 'secret')],
  ['pdfTooLong', () => createPdf(Array(41).fill([]))],
  ['pdfCorrupt', () => '%PDF-1.7 and nothing more'],
])('refuses a file with %s', async (code, createBytes) => {
  expect((await parseBytes(await createBytes())).error).toEqual({ code });
});

const listFixtureValues = async (name) =>
  listDisplayedValues(
    buildCharacter((await parseBytes(readFileSync(`test/fixtures/sheets/${name}`))).value[0]).value,
  );

test('a text sheet that LibreOffice exported gives the values of its source', async () => {
  expect(await listFixtureValues('libreoffice-writer.pdf')).toEqual(
    await listFixtureValues('forum-post.txt'),
  );
});

test('reads a table that LibreOffice exported, with clipped titles and empty cells', async () => {
  expect(await listFixtureValues('libreoffice-calc.pdf')).toEqual(
    expect.arrayContaining(['Prowl 55%', 'Cardsharp 45%', 'Boats: Moto 65%']),
  );
});

test('reports a browser that cannot run the library', async () => {
  expect((await parseBytes('%PDF-1.7', () => Promise.reject(new SyntaxError()))).error).toEqual({
    code: 'pdfReaderUnsupported',
  });
});
