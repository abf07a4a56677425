import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from '../../src/catalog/catalog';
import { formatPartLabel } from '../../src/core/character/skill';
import { buildCharacter } from '../../src/import/builder/build-character';
import { parseSheetsFromText } from '../../src/import/parse-input';
import { getErrorMessage } from '../support/error-message';
import {
  getCounterMaxima,
  getMoveBonuses,
  getSkillRatings,
  importSheet,
  importSheets,
} from './import-helpers';

test.each([
  ['prowl 45 boxing climbing 60/50', { Prowl: [45], Boxing: [], Climbing: [60, 50] }],
  ['45% prowl, 55 pick locks', { Prowl: [45], 'Pick Locks': [55] }],
  ['prowl 45 / cook 50', { Prowl: [45], Cook: [50] }],
  ['prowl 45,cook 50', { Prowl: [45], Cook: [50] }],
  ['prowl45; cook=50', { Prowl: [45], Cook: [50] }],
  ['Prowl (45%) Cook (50%)', { Prowl: [45], Cook: [50] }],
  ['Sing: 35+10+5 = 50%', { Sing: [50] }],
  ['Art (+10%) 55%', { Art: [55] }],
  ['Prowl 45%\nHistory 50%\nCook 60%', { Prowl: [45], History: [50], Cook: [60] }],
  ['Climbing 60%\nRappelling 55%', { Climbing: [60, 55] }],
  ['Sewing 45% or 35% in armor', { Sewing: [45] }],
  ['Language: Spanish and French 60%', { 'Language: Spanish': [60], 'Language: French': [60] }],
  ['Prowl 45\nPhysical: Any, except Boxing, Climbing\nage 25', { Prowl: [45] }],
  ['Prowl 45\nSkill Bonuses: +6%\nPerception Bonus: 35%\nCharm/Impress 40%', { Prowl: [45] }],
  ['Language: Elven/Euro 60%', { 'Language: Elven': [60], 'Language: Euro': [60] }],
  ['Running +1 P.E.\nCarry 140', { Running: [] }],
  ['Prowl 25 5 10 40\nCook 50', { Cook: [50] }],
  ['Skill    Base   Total\nProwl    25     45', { Prowl: [45] }],
  ['Skill|%|Skill|%\nProwl|45|Cook|50', { Prowl: [45], Cook: [50] }],
  ['\u001b[31mProwl 45\u001b[0m', { Prowl: [45] }],
])('%j', async (text, expected) =>
  expect(getSkillRatings((await importSheet(text)).character)).toEqual(expected),
);

test.each(['(+3%)', '+3', '+3%/level', '+3% per level'])(
  'parses %s after a total as the per-level gain',
  async (gain) => {
    expect((await importSheet(`Prowl 45% ${gain}`)).character.skills[0]?.parts).toMatchObject([
      { total: 45, gain: 3 },
    ]);
  },
);

test.each(['Level 6', '6th level', 'XP Level: 6', 'Exp. Level: Six', 'lvl6', 'Level: 6th'])(
  'parses %s as level 6',
  async (text) => expect((await importSheet(text)).character.level).toBe(6),
);

test('does not assign a value to an adjacent label', async () => {
  expect(getCounterMaxima((await importSheet('41 HP 62 SDC')).character)).toEqual({
    'Hit points': 41,
    'S.D.C.': 62,
  });
  expect(getCounterMaxima((await importSheet('H.P. S.D.C. 62')).character)).toEqual({
    'S.D.C.': 62,
  });
  const { attributes } = (await importSheet('Stat|IQ|ME|MA\nValue|9||11')).character;
  expect(attributes).toMatchObject({ iq: 9, me: null, ma: 11 });
});

test('imports unnamed armour as a counter named Armour', async () => {
  expect(getCounterMaxima((await importSheet('Level 2\nArmour: 80 M.D.C.')).character)).toEqual({
    Armour: 80,
  });
});

test.each(['Name: Wren (played by Bob Smith)', 'Wren, played by Bob Smith'])(
  'omits the player’s name from the character in "%s"',
  async (line) => {
    const { character } = await importSheet(`${line}\nProwl 45`);
    expect(character.name).toBe('Wren');
    expect(JSON.stringify(character)).not.toContain('Smith');
  },
);

test('adds an Initiative move when the sheet has an actions counter', async () => {
  expect(getMoveBonuses((await importSheet('Attacks per melee: 4')).character)).toHaveProperty(
    'Initiative',
    0,
  );
});

test('strips the player’s possessive from character and weapon names', async () => {
  const { character } = await importSheet(
    "Name: Bob Smith's Wren\nPlayer: Bob Smith\nBob Smith's Knife 1D6\nWilk's laser pistol 1D6 M.D.",
  );
  expect([character, ...character.weapons].map(({ name }) => name)).toEqual([
    'Wren',
    'Knife',
    "Wilk's laser pistol",
  ]);
});

test('redacts every player in a paste from all of its characters', async () => {
  const imported = await importSheets(
    'Name: Wren\nPlayer: Bob Smith\nIQ 9\nOwes Ann Lee a pizza\n\nName: Tam\nPlayer: Ann Lee\nIQ 12\nRides with Bob Smith',
  );
  expect(imported.map(({ character }) => [character.name, character.notes])).toEqual([
    ['Wren', 'Owes a pizza'],
    ['Tam', 'Rides with'],
  ]);
});

test('keeps a character name that equals another character’s player name', async () => {
  const imported = await importSheets(
    'Name: Tam\nPlayer: Bob\nIQ 9\n\nName: Wren\nPlayer: Tam\nIQ 12',
  );
  expect(imported.map(({ character }) => character.name)).toEqual(['Tam', 'Wren']);
});

test.each([
  'Email: bob@example.com',
  'E-mail: robert.smith@mail.example.me',
  'Discord: robert.smith',
])('omits the contact line "%s" from the notes', async (line) => {
  expect((await importSheet(`Name: Wren\n${line}\nProwl 45`)).character.notes).toBe('');
});

test.each(['pat — Today at 8:47 PM', 'pat — 20:47', 'pat Yesterday at 8:47 PM'])(
  'does not merge the chat header "%s" into adjacent messages',
  async (line) => {
    const { character } = await importSheet(
      `Name: Wren\nskills are Prowl 50%, Swimming 65%, Cook 40%, WP Sword\n${line}\nvibro sword 2d6 MD`,
    );
    expect(character.weapons.map(({ name }) => name)).toEqual(['Vibro sword']);
    expect(getSkillRatings(character)).toHaveProperty(['W.P. Sword']);
    expect(JSON.stringify(character)).not.toMatch(/pat|:47/);
  },
);

test.each([
  ['• Chameleon — 6\n🗡️ Walking stick — 1d6', 'Walking stick'],
  ['Chameleon (6)\nWalking stick 1d6', 'Walking stick'],
  ['- Chameleon (6)\nShort sword 1d6', 'Short sword'],
])('parses a weapon after a spell list as a weapon: %j', async (lines, name) => {
  const { character } = await importSheet(`Name: Wren\nSpells\n${lines}`);
  expect(character).toMatchObject({ powers: [{ name: 'Chameleon' }], weapons: [{ name }] });
});

test('level defaults to 1', async () => {
  expect((await importSheet('Prowl 45')).character.level).toBe(1);
});

const toLetters = (number) => `Z${number}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]);

test.each([
  ['%PDF-1.7', /not text/],
  [Array.from({ length: 501 }, (_, n) => `Lore: ${toLetters(n)} 40%`).join('\n'), /500 skills/],
  ['a'.repeat(1_000_001), /1 MB/],
])('the error message for invalid input %# states the cause', async (text, expectedError) => {
  const result = await parseSheetsFromText(text);
  expect(getErrorMessage(result.ok ? buildCharacter(result.value[0]) : result)).toMatch(
    expectedError,
  );
});

test.each(['Level 100', 'IQ 1000'])('ignores the out-of-range value %s', async (line) => {
  const { character } = await importSheet(`Name: Wren\n${line}\nProwl 45`);
  expect(character).toMatchObject({ level: 1, attributes: { iq: null } });
});

test('moves a name over the length limit to the notes', async () => {
  const name = 'a'.repeat(121);
  expect((await importSheet(`Name: ${name}\nLevel 2`)).character.notes).toContain(name);
});

test('parses fields after 150 lines of prose', async () => {
  const prose = 'It was a long and dusty road to the burbs, they say\n'.repeat(150);
  const { character } = await importSheet(`Name: Wren\n${prose}Level 4\nCook 50`);
  expect(getSkillRatings(character)).toEqual({ Cook: [50] });
});

test('applies the column headers to all 450 rows of a table', async () => {
  const rows = Array.from({ length: 450 }, (_, n) => `Lore: A${100 + n}|25|5|10|61`);
  const { character } = await importSheet(['Skill|Base|Per level|Bonus|Total', ...rows].join('\n'));
  expect(Object.values(getSkillRatings(character))).toEqual(rows.map(() => [61]));
});

test('deduplicates a sheet pasted 2,000 times', async () => {
  const { character } = await importSheet('Prowl 45\nKnife 1D6\n'.repeat(2000));
  expect(getSkillRatings(character)).toEqual({ Prowl: [45] });
  expect(character.weapons).toHaveLength(1);
});

test('every catalogue skill round-trips, by skill name and by part labels', async () => {
  expect(CATALOG).not.toHaveLength(0);
  for (const skill of CATALOG) {
    const totals = skill.parts.map((_, index) => 61 + index);
    const byPart = skill.parts.map(
      (part, index) => `${formatPartLabel(skill, part)} ${totals[index]}%`,
    );
    for (const text of [`${skill.name} ${totals.join('/')}`, byPart.join('\n') || skill.name]) {
      expect
        .soft(getSkillRatings((await importSheet(`Name: Wren\nLevel 2\n${text}`)).character))
        .toEqual({ [skill.name]: totals });
    }
  }
});

test('any list of catalogue skills round-trips', async () => {
  const skillListArbitrary = fc.shuffledSubarray(CATALOG, { minLength: 1, maxLength: 12 });
  const property = fc.property(
    skillListArbitrary,
    fc.constantFrom('\n', ', ', '; '),
    async (skills, separator) => {
      const entries = skills.map(
        ({ name, parts }) => [name, parts.map((_, index) => 50 + index)] as const,
      );
      const text = entries
        .map(([name, totals]) => `${name} ${totals.join('/')}`.trim())
        .join(separator);
      expect(getSkillRatings((await importSheet(`Name: Wren\n${text}`)).character)).toEqual(
        Object.fromEntries(entries),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
