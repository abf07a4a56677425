import { expect, test } from 'vitest';
import { matchShortName, matchSkill } from '../../src/catalog/match';
import { suggestTotal, supplySuggestedTotals } from '../../src/catalog/missing-totals';
import { lacksTotal } from '../../src/core/character/skill';
import { buildWeaponCheck } from '../../src/core/combat/weapons';
import { sumTerms } from '../../src/core/rating/term';
import { buildCharacter } from '../../src/import/builder/build-character';
import { addSkillTotalQuestions } from '../../src/import/builder/questions';
import { parseAsKind } from '../../src/import/reparse';
import { parseSingleSheet } from '../../src/import/text/parse-text';
import { getErrorMessage } from '../support/error-message';

const parseSheet = (text) => addSkillTotalQuestions(parseSingleSheet(text));
const buildFromText = (text) => buildCharacter(parseSheet(text)).value;
const createSheet = (...fields) => ({ text: '', annotations: [{ spans: [], fields }] });
const buildFromFields = (...fields) => buildCharacter(createSheet(...fields)).value;
const createMoveField = (name, bonus, form) => ({ kind: 'move', name, isSave: false, bonus, form });
const createWeaponField = (name, overrides) => ({
  kind: 'weapon',
  name,
  damage: '1D6',
  ...overrides,
});

test.each([
  ['wild surv', 'Wilderness Survival'],
  ['camo', 'Camouflage'],
  ['det ambush', 'Detect Ambush'],
  ['surv wild', undefined],
  ['cam', undefined],
  ['detect', undefined],
])('resolves the abbreviation %s to %s', (shortName, name) =>
  expect(matchShortName(shortName)?.name).toBe(name),
);

test('a skill from another game keeps its name and inherits the traits of its Rifts equivalent', () => {
  expect(matchSkill('Use and recognize poison')).toMatchObject({
    name: 'Use & Recognize Poison',
    categories: ['Medical'],
  });
  expect(matchSkill('Trap Construction').opposedBy).toContain('Trap/Mine Detection');
});

test.each([
  ['Elbow', {}, 'melee'],
  ['Short bow', {}, 'ranged'],
  ['Laser sword', {}, 'melee'],
  ['KX-44', { range: 2000 }, 'ranged'],
  ['Throwing knife', {}, 'thrown'],
  ['Old Faithful', {}, null],
])('infers the weapon kind of %s', (name, overrides, kind) =>
  expect(buildFromFields(createWeaponField(name, overrides)).weapons[0].kind).toBe(kind),
);

test('treats a melee weapon’s bonuses as totals, and a gun’s bonus as its own', () => {
  const bonuses = [
    { to: 'strike', amount: 4 },
    { to: 'parry', amount: 6 },
    { to: 'throw', amount: 5 },
  ];
  const character = buildFromFields(
    createMoveField('Strike', 3),
    createMoveField('Parry', 5),
    createWeaponField('Dagger', { bonuses }),
    createWeaponField('Rifle', { bonuses: bonuses.slice(0, 1) }),
  );
  const [dagger, rifle] = character.weapons;
  expect(bonuses.map(({ to }) => sumTerms(buildWeaponCheck(character, dagger, to).terms))).toEqual([
    4, 6, 5,
  ]);
  expect(sumTerms(buildWeaponCheck(character, rifle, 'strike').terms)).toBe(4);
});

test('strips the damage bonus from a melee formula that already includes it', () => {
  const { weapons } = buildFromFields(
    { kind: 'damageBonus', value: 4 },
    createWeaponField('Sword', { damage: '2D6+4' }),
    createWeaponField('Pistol', { damage: '2D6+4' }),
  );
  expect(weapons.map(({ damage }) => damage)).toEqual(['2D6', '2D6+4']);
});

test('a form stores only overrides, using the base character’s ids', () => {
  const createProwlField = (rating, form) => ({
    kind: 'skill',
    name: 'Prowl',
    totals: [rating],
    form,
  });
  const { forms, moves } = buildFromFields(
    createMoveField('Strike', 1),
    createMoveField('Strike', 6, 'Wolf'),
    createMoveField('Strike', 1, 'Bat'),
    createProwlField(40),
    createProwlField(55, 'Wolf'),
  );
  expect(forms).toMatchObject([
    {
      name: 'Wolf',
      moves: [{ id: moves[0].id, bonus: 6 }],
      skillBonuses: [{ to: 'Prowl', amount: 15 }],
    },
  ]);
});

test('one total for a double skill sets the second at its usual distance', () =>
  expect(buildFromText('Climbing 70%').skills[0].parts.map((part) => part.total)).toEqual([
    70, 60,
  ]));

test('conflicting totals for one skill raise a question and set no value', () => {
  const sheet = parseSheet('Level 2\nProwl 40%\nProwl 55%');
  expect(
    sheet.annotations.flatMap(({ choices = [] }) => choices.map(({ label }) => label)),
  ).toEqual(['Prowl 40%', 'Prowl 55%']);
  expect(buildCharacter(sheet).value).toMatchObject({
    skills: [],
    notes: 'Prowl 40%\nProwl 55%',
  });
});

test('a non-Rifts skill with no total is listed as missing and has no parts until answered', () => {
  const sheet = parseSheet('O.C.C.: Thief (Palladium Fantasy)\nSkills\nCook\nHeraldry\nBoxing');
  const character = buildCharacter(sheet).value;
  expect(
    character.skills
      .filter(lacksTotal)
      .map((skill) => [skill.name, suggestTotal(character, skill)]),
  ).toEqual([
    ['Cook', 35],
    ['Heraldry', undefined],
  ]);
  expect(supplySuggestedTotals(character).skills.map(({ parts }) => parts.length)).toEqual([
    1, 0, 0,
  ]);
  expect(buildCharacter(sheet).value.skills.map(({ parts }) => parts)).toEqual([[], [], []]);
  sheet.annotations.push(...createSheet({ kind: 'skill', name: 'Cook', totals: [50] }).annotations);
  expect(buildCharacter(sheet).value.skills[0].parts).toMatchObject([{ total: 50 }]);
  expect(
    buildCharacter(parseSheet('O.C.C.: Juicer\nSkills\nCook')).value.skills.filter(lacksTotal),
  ).toEqual([]);
});

test('notes contain the unparsed text with the player’s name redacted', () =>
  expect(
    buildFromText(
      'Name: Mara\nPlayer: Pat Example\nAge:\nWeapons\nShort bow 1D6, rate of fire 4\n\nDrawn by pat example',
    ).notes,
  ).toBe('Short bow: rate of fire 4\nDrawn by'));

test.each([' (Pat Example)', ' [Pat Example]', ' - Pat Example', ', Pat Example'])(
  'strips the player credit "%s" from the name and class',
  (credit) =>
    expect(
      buildFromText(`Name: Mara${credit}\nO.C.C.: Juicer${credit}\nPlayer: Pat Example\nProwl 45%`),
    ).toMatchObject({ name: 'Mara', className: 'Juicer' }),
);

test('keeps a character name that only overlaps the player’s name', () =>
  expect(buildFromText('Name: Pat Stone - the Grey\nPlayer: Pat\nProwl 45%').name).toBe(
    'Pat Stone - the Grey',
  ));

test('redacts the player’s name and handle separately from the notes', () =>
  expect(
    buildFromText(
      'Name: Mara\nPlayer: Pat Example (@patex)\nProwl 45%\n\nDrawn by patex\nAsk Pat Example',
    ).notes,
  ).toBe('Drawn by\nAsk'));

test.each([
  [`Prowl 45%\n${'A long tale. '.repeat(9000)}`, /characters of notes/],
  ['Hello there', /No skills/],
])(
  'returns an error for a sheet with oversized notes or no stats (case %#)',
  (text, expectedError) =>
    expect(getErrorMessage(buildCharacter(parseSheet(text)))).toMatch(expectedError),
);

test.each([
  ['skill', 'Basket weaving 45', { name: 'Basket weaving', totals: [45] }],
  ['move', 'Leap +2', { name: 'Leap', bonus: 2, isSave: false }],
  ['save', '+3 vs curses', { name: 'Curses', bonus: 3, isSave: true }],
  ['counter', 'Gold: 212', { name: 'Gold', max: 212, counterKind: 'tally' }],
  ['weapon', 'Old Faithful 2D6', { name: 'Old Faithful', damage: '2D6' }],
  ['power', 'Doorway (10 P.P.E.)', { name: 'Doorway', cost: 10 }],
  ['form', 'Wolf', { name: 'Wolf' }],
])('parseAsKind parses text as a %s', (kind, text, expectedField) =>
  expect(parseAsKind(kind, text)).toMatchObject([expectedField]),
);

test('merges new fields into an existing form of the stat block', () => {
  const createMorphusAttribute = (attribute, value) => ({
    kind: 'attribute',
    attribute,
    value,
    form: 'Morphus',
  });
  const base = buildFromFields(
    createMorphusAttribute('ps', 26),
    createMorphusAttribute('pp', 20),
    createMoveField('Strike', 3, 'Morphus'),
  );
  const added = createSheet(
    createMorphusAttribute('ps', 40),
    createMoveField('Parry', 5, 'Morphus'),
  );
  expect(buildCharacter({ ...added, base }).value.forms).toMatchObject([
    {
      attributes: { ps: 40, pp: 20 },
      moves: [
        { name: 'Strike', bonus: 3 },
        { name: 'Parry', bonus: 5 },
      ],
    },
  ]);
});

test.each([
  ['Stone Skin (10): 10 M.D.C. per level', 10, ''],
  ['Dark Ward: 20 S.D.C. per P.P.E.', null, 'Dark Ward: 20 S.D.C. per P.P.E.'],
  ['Ice Armor (8): 2D6 M.D.C.', 8, 'Ice Armor: 2D6 M.D.C.'],
])('does not parse protection as damage: %s', (line, cost, notes) =>
  expect(buildFromText(`Name: Mara\nSpells\n${line}`)).toMatchObject({
    powers: [{ cost, dice: '' }],
    notes,
  }),
);

test.each([
  ['Spark (4): 2 M.D. per level', '2 M.D. per level'],
  ['Sting (4): damage 2 S.D.C. per level', '2 per level'],
  ['Bolt (4): 2D6 M.D.C.', '2D6 M.D.'],
  ['Shield Slam (4): 2D6 M.D.', '2D6 M.D.'],
])('does not parse damage as protection: %s', (line, dice) =>
  expect(buildFromText(`Name: Mara\nSpells\n${line}`).powers).toMatchObject([{ dice }]),
);

test.each([
  [
    'Spells\nBlast: 1D4 per P.P.E. spent, max 4 P.P.E. per level, +3 to strike',
    'Blast: 1D4 per P.P.E. spent, max 4 P.P.E. per level',
  ],
  ['Spells\nMend (10): 3D6 S.D.C. and 1D6 friends', 'Mend: 3D6 S.D.C. and 1D6 friends'],
  ['Psionics\nSense (6 I.S.P.): sounds 66%, images 58%', 'Sense: sounds 66%, images 58%'],
  ['Weapons\nRifle: 2D6 M.D., 800 ft, 20 shots per clip', 'Rifle: 20 shots per clip'],
])('keeps a partly parsed clause whole in the notes: %s', (lines, notes) =>
  expect(buildFromText(`Name: Mara\n${lines}`).notes).toBe(notes),
);

test('does not redact a single word of the player’s full name', () =>
  expect(
    buildFromText('Name: Mara\nPlayer: Bob Smith\nProwl 45%\n\nOwes Bob the Smith a horse').notes,
  ).toBe('Owes Bob the Smith a horse'));
