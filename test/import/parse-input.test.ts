import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CharacterSchema } from '../../src/core/character/character';
import { buildCharacter } from '../../src/import/builder/build-character';
import { convertDelimitedToGrid } from '../../src/import/spreadsheet/delimited-text';
import { getErrorMessage } from '../support/error-message';
import { getSkillRatings, readSheetFixture } from './import-helpers';
import { importFromFile, parseFileContent, readFixtureBytes } from './input-helpers';

const EXPECTED = JSON.parse(readSheetFixture('expected.json'));

test.each(['spreadsheet.csv', 'spreadsheet.xlsx', 'roll20-export.json', 'wiki-table.md'])(
  'imports %s with the expected values',
  async (file) => {
    const { name, level, attributes, skills } = EXPECTED[file.replace('xlsx', 'csv')];
    const { character } = await importFromFile(readFixtureBytes(file));
    expect(character).toMatchObject({ name, level });
    const definedAttributes = Object.entries(character.attributes).filter(
      ([, value]) => value !== null,
    );
    expect(Object.fromEntries(definedAttributes)).toEqual(attributes);
    expect(
      Object.entries(getSkillRatings(character)).filter(([, values]) => values.length),
    ).toEqual(
      Object.entries(skills).map(([part, values]) => [expect.stringContaining(part), values]),
    );
  },
);

test.each([
  ...Object.keys(EXPECTED)
    .filter((file) => /txt$|md$/.test(file))
    .map(readSheetFixture),
  'Prowl 45, Cook 60, Boxing',
  'Prowl 45,Cook 60\nDance 40,Sewing 50',
  'Wren, level 3, Prowl 45, Climbing 60, 50',
  'P.P.E.: 1,020\nProwl 45',
])('text %# is not detected as CSV', async (text) => {
  expect(await convertDelimitedToGrid(text)).toBeUndefined();
});

const toBytes = (text: string) => Uint8Array.from(text, (char) => char.charCodeAt(0));

test.each([
  [/picture/, toBytes('\x89PNG\r\n')],
  [/picture/, toBytes('\xff\xd8\xff\xe0')],
  [/\.xls,/, toBytes('\xd0\xcf\x11\xe0')],
  [/\.ods/, 'PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet'],
  [/20,000 numbers/, 'Prowl,45\n'.repeat(20_001)],
  [/50,000 words/, 'a long road\n'.repeat(16_667)],
  [/empty/, ' \n'],
  [/1 MB/, 'a'.repeat(1_000_001)],
  [/10 MB/, new Uint8Array(10_000_001)],
  [/cut short/, '{"core": {"iq": 1'],
  [/Grinning Gecko/, '{"attribs": []}'],
])('rejects a file with an error matching %s', async (expectedError, content) => {
  expect(getErrorMessage(await parseFileContent(content))).toMatch(expectedError);
});

const cellArbitrary = fc.constantFrom(
  ...'Skill Total Base Name IQ Level Prowl Boxing 45 0.45 -3 1e99 " #REF! Damage 2D6'.split(' '),
  '',
);
const csvArbitrary = fc
  .array(fc.array(cellArbitrary, { maxLength: 6 }))
  .map((rows) => rows.map((row) => row.join()).join('\n'));
const keyArbitrary = fc.constantFrom(
  'name',
  'total',
  'base',
  'level',
  'iq',
  'strike',
  'mdc',
  'perlevel',
);
const rowArbitrary = fc.dictionary(
  keyArbitrary,
  fc.oneof(cellArbitrary, fc.integer(), fc.jsonValue({ maxDepth: 1 })),
);
const rowsArbitrary = fc.array(rowArbitrary, { maxLength: 3 });
const jsonArbitrary = fc
  .record({
    core: rowArbitrary,
    skills: rowsArbitrary,
    wp: rowsArbitrary,
    h2h: rowsArbitrary,
    armor: rowsArbitrary,
  })
  .map((sheet) => JSON.stringify(sheet));
const workbook = readFixtureBytes('spreadsheet.xlsx');
const damagedXlsxArbitrary = fc
  .tuple(fc.nat(workbook.length - 1), fc.nat(255))
  .map(([index, byte]) => workbook.with(index, byte));

test.each(
  Object.entries({
    csv: csvArbitrary,
    json: jsonArbitrary,
    damagedXlsx: damagedXlsxArbitrary,
    bytes: fc.uint8Array(),
  }),
)('any %s input gives a valid character or an error', async (format, contentArbitrary) => {
  let builtCount = 0;
  const property = fc.property(contentArbitrary as fc.Arbitrary<BlobPart>, async (content) => {
    const result = await parseFileContent(content);
    for (const sheet of result.ok ? result.value : []) {
      const buildResult = buildCharacter(sheet);
      builtCount += Number(buildResult.ok);
      expect(!buildResult.ok || v.is(CharacterSchema, buildResult.value)).toBe(true);
      const spans = sheet.annotations
        .flatMap(({ spans }) => spans)
        .sort((a, b) => a.start - b.start);
      expect(spans.filter(({ start }, index) => start < spans[index - 1]?.end)).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  // Random bytes may all be rejected.
  if (format !== 'bytes') expect(builtCount).toBeGreaterThan(0);
});

test.each([
  'excel-unicode-text.txt',
  'excel-1252-apostrophe.csv',
  'stray-XFD40.xlsx',
  'stray-row1048576.xlsx',
])('imports %s', async (file) => {
  const { character } = await importFromFile(readFixtureBytes(`files/${file}`));
  expect(getSkillRatings(character)).toEqual({ Prowl: [45], 'Pick Locks': [55] });
});

test.each([
  ['excel-1252-apostrophe.csv', 'Wren’s kit'],
  ['windows-1252.txt', 'Renée'],
  ['excel-unicode-text.txt', 'Pick Locks'],
])('decodes %s to text that contains "%s"', async (fileName, expectedText) => {
  const { sheet } = await importFromFile(readFixtureBytes(`files/${fileName}`));
  expect(sheet.text).toContain(expectedText);
});

test.each(['Zoë', 'Ilka Szőke', 'Wren’s kin', 'Мара'])(
  'preserves the name %s in a short UTF-8 file',
  async (name) => {
    expect((await importFromFile(`Name: ${name}\nProwl 45%`)).character.name).toBe(name);
  },
);
