import { describe, expect, test } from 'vitest';
import { getCounterMaxima, getSkillRatings, listDisplayedValues } from '../import-helpers';
import { importFromText } from '../input-helpers';

// Every layout describes the same character: Wren, level 3, I.Q. 12, Prowl 45% and Cook 60%.
const LAYOUTS = {
  'title rows':
    'Character Sheet,,\n,,\nName,Wren,\nLevel,3,\nIQ,12,\nSkill,Total\nProwl,45\nCook,60',
  'attributes on the left':
    'Name,Wren,,Skill,Total\nLevel,3,,Prowl,45\nIQ,12,,Cook,60\nME,,,,\nPlayer,Sam,,,',
  'attributes on the right': 'Skill,%,Level,3\nProwl,45,IQ,12\nCook,60,Name,Wren',
  'an attribute table with no gap':
    'Wren,,,\nAttribute,Value,Skill,Base,Per level,Bonus\nIQ,12,Prowl,25,5,10\nLevel,3,Cook,35,5,15',
  'an attribute table on the right':
    'Wren\nSkill,Total,Stat,Value\nProwl,45,IQ,12\nCook,60,Level,3',
  'two tables': 'Wren\nLevel,3,IQ,12\nO.C.C. Skills,%,,Secondary Skills,%\nProwl,45,,Cook,60',
  'two tables, totals first': 'Wren\nLevel,3,IQ,12\n%,Skill,%,Skill\n45,Prowl,60,Cook',
  'a table that starts lower':
    'Wren\nLevel,3,IQ,12\nSkill,Total\nProwl,45,,Skill,Base,Total\n,,,Cook,35,60',
  'labels over values': 'Player,Name,Level,IQ,ME\nSam,Wren,3,12\nSkill,Total\nProwl,45\nCook,60',
  'one row for the character': 'Name,Level,IQ,Prowl,Cook\nWren,3,12,45,60',
  'no header': 'Name,Wren,Player,Sam\nLevel,3,,Prowl,45\nIQ,12,Cook,60',
  'merged cells': ',Name:,,Wren\n,Level:,,3\n,IQ:,,12\n,Skill,,,Total\n,Prowl,,,45\n,Cook,,,60',
  'a category as the header': 'Wren\nLevel,3,IQ,12\nRogue,Base,Total\nProwl,25,45\nCook,35,60',
  'categories and notes':
    'Wren\nLevel,3,IQ,12\nCategory,Skill,Total,Notes\nRogue,Prowl,45,"quiet,\nmostly"\nDomestic,Cook,60,',
  'gear below':
    'Wren\nLevel,3,IQ,12\nSkill,Total\nProwl,0.45\nCook,60.00%\nItem,Weight\nRope,0.5\nFlare,0.25',
  'a sum at the foot': 'Wren\nLevel,3,IQ,12\nSkill,%\nProwl,45\nCook,60\nTotal,105',
  'names last': 'Wren\nLevel,3,IQ,12\nTotal,Base,Skill\n45,25,Prowl\n60,35,Cook',
  'a row of units': 'Wren\nLevel,3,IQ,12\nSkill,Total,Base\n,%,%\nProwl,45,25\nCook,60,35',
  'a code fence': '```csv\nWren\nLevel,3,IQ,12\nSkill,%\nProwl,45\nCook,60\n```',
  'a digit in the header': 'Wren\nLevel,3,IQ,12\nSkill,Lvl 1,Total\nProwl,25,45\nCook,35,60',
  'a broken formula': 'Wren\nLevel,3,IQ,12\nSkill,Base,Bonus,Total\nProwl,25,10,#DIV/0!\nCook,,,60',
  'a column for growth so far':
    'Wren\nLevel,3,IQ,12\nSkill,Base,Level bonus,OCC\nProwl,25,10,10\nCook,35,10,15',
};

describe.each([',', ';', '\t'])('separated by %j', (separator) => {
  test.each(Object.entries(LAYOUTS))('%s', async (_, csv) => {
    const { character } = await importFromText(csv.replaceAll(',', separator));
    expect(character).toMatchObject({ name: 'Wren', level: 3, attributes: { iq: 12, me: null } });
    expect(getSkillRatings(character)).toEqual({ Prowl: [45], Cook: [60] });
    expect(JSON.stringify(character)).not.toContain('Sam');
  });
});

test('an unbalanced quote does not consume the following cells', async () => {
  const { character } = await importFromText('Name\t"Ace" Malone\nNotes\t"tall\nHP\t20');
  expect(character.name).toBe('"Ace" Malone');
  expect(getCounterMaxima(character)).toEqual({ 'Hit points': 20 });
});

test('parses decimal commas', async () => {
  const { character } = await importFromText('sep=;\nSkill;Total\nProwl;0,45\nCook;60,00%');
  expect(getSkillRatings(character)).toEqual({ Prowl: [45], Cook: [60] });
});

test('parses a table with 20,000 empty rows to its end', async () => {
  const { character } = await importFromText(
    `Skill,Total\nProwl,45\n${',,,,,,,,,\n'.repeat(20_000)}Cook,60`,
  );
  expect(getSkillRatings(character)).toEqual({ Prowl: [45], Cook: [60] });
});

test.each([
  [
    'Combat,HtH,P.P.,Skills,Total\nAttacks,5,,1,6\nStrike,2,2,,4\nParry,3,2,3,8\n,,,,\nAttribute,Rolled,Bonus,Total,\nP.S.,14,7,21,',
    ['Actions 6 of 6', 'Strike +4', 'Parry +8', 'PS 21'],
  ],
  [
    ',Current,Max,,\nHit Points,12,30,,\n,,,,\nSkill,Base %,Current Level,+%/Lvl,Current %\nProwl,25,3,5,45',
    ['Hit points 12 of 30', 'Prowl 45%'],
  ],
  [
    'Weapon,Damage (M.D.),Range,Payload\nKX-44,3D6,2000,20',
    ['KX-44: damage 3D6 M.D.', 'KX-44: shots 20 of 20'],
  ],
  ['Armor,Current,Max\nHuntsman,30,45', ['Huntsman 30 of 45']],
  ['Save,Bonus\nMagic,2\nPain,3', ['Magic +2', 'Pain +3']],
  [
    '[table][tr][th]Skill[/th][th]Base[/th][th]Total[/th][/tr]\n[tr][td][b]Prowl[/b][/td][td]25[/td][td]45[/td][/tr][/table]',
    ['Prowl 45%'],
  ],
  [
    '{| class="wikitable"\n! Skill !! Base !! Total\n|-\n| [[Prowl]]\n| 25\n| align="right" | 45\n|}',
    ['Prowl 45%'],
  ],
  ['| Skill | Total |\n|---|---|\n| Prowl | 45 |\nStrike: +3', ['Prowl 45%', 'Strike +3']],
])('parses the table %j', async (table, expectedValues) => {
  const { character } = await importFromText(`Name: Mara\n${table}`);
  expect(listDisplayedValues(character)).toEqual(expect.arrayContaining(expectedValues));
});

test('a power table gives costs and dice', async () => {
  const { sheet } = await importFromText('Spell,P.P.E.,Damage\nSpark,7,4D6 M.D.');
  expect(sheet.annotations.flatMap(({ fields }) => fields)).toEqual([
    { kind: 'power', name: 'Spark', pool: 'ppe', cost: 7, dice: '4D6 M.D.' },
  ]);
});

test('does not parse a date as a total', async () => {
  const { character } = await importFromText('Name,Mara\nSkill,Total\nProwl,45\nClimbing,Oct-45');
  expect(getSkillRatings(character)).toEqual({ Prowl: [45] });
});

test.each([
  'Name,Level,IQ\nWren,3,12\nTick,4,9',
  'Name,Wren\nSkill,Total\nProwl,45\n\nName,Tick\nSkill,Total\nProwl,60',
])('splits %j into two characters', async (csv) => {
  const { sheets } = await importFromText(csv);
  expect(sheets.map(({ annotations }) => annotations[0].fields)).toMatchObject([
    [{ text: 'Wren' }],
    [{ text: 'Tick' }],
  ]);
});

test('skips a row with an unparseable addend and no total', async () => {
  const { character } = await importFromText(
    'Skill,Base,Level learned\nProwl,25,1\nCook,35,2 or 3',
  );
  expect(getSkillRatings(character)).toEqual({ Prowl: [25] });
});
