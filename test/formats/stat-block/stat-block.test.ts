import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLANK_CHARACTER } from '../../../src/catalog/blank-character';
import { CATALOG } from '../../../src/catalog/catalog';
import { applyLevelUp, createLevelDraft } from '../../../src/core/advancement/level-up';
import type { Character } from '../../../src/core/character/character';
import {
  GEAR_LIST_NAMES,
  INITIATIVE_ID,
  NO_GEAR,
  STRIKE_ID,
} from '../../../src/core/character/gear';
import { createCounter, createWeapon } from '../../../src/core/character/gear-factories';
import { findById, hashNameToId } from '../../../src/core/id';
import { formatStatBlock } from '../../../src/formats/stat-block/format-stat-block';
import { parseStatBlock } from '../../../src/formats/stat-block/parse-stat-block';
import { getSkillRatings, importSheet, readSheetFixture } from '../../import/import-helpers';
import { anyCharacter, SEEDED_RUNS } from '../../support/arbitrary';
import { JUICER, MAGE, NIGHTBANE, PILOT } from '../../support/party';

const compareByName = (a: { name: string }, b: { name: string }) => (a.name < b.name ? -1 : 1);
const gainOneLevel = (character: Character) => applyLevelUp(character, createLevelDraft(character));

function getBookValues(character: Character) {
  const { name, className, level, attributes, perception, skills } = character;
  return {
    ...{ name, className, level, attributes, perception },
    moves: character.moves
      .toSorted(compareByName)
      .map((move) => [move.name, move.kind, move.bonus, move.against, move.critical]),
    weapons: character.weapons.map(
      ({ name, kind, damage, range, rangeUnit, bonuses, proficiencyId }) => ({
        ...{ name, kind, damage, range, rangeUnit, bonuses },
        proficiency: findById(skills, proficiencyId)?.name,
      }),
    ),
    powers: character.powers.map(({ name, dice }) => [name, dice]),
    counters: character.counters.map(({ name, max, spent }) => [name, max, spent]),
    chances: character.chances.map(({ name, percent }) => [name, percent]),
    ratings: getSkillRatings(character),
    nextRatings: getSkillRatings(gainOneLevel(character)),
    skills: character.skills.map(({ name, native, parts, weaponBonuses }) => [
      name,
      native,
      parts.map((part) => part.name),
      weaponBonuses,
    ]),
  };
}

async function expectBookValuesRoundTrip(character: Character) {
  const parsed = await importSheet(formatStatBlock(character));
  expect(getBookValues(parsed.character)).toEqual(getBookValues(character));
  expect(parsed.questions).toEqual([]);
}

test('formats a character as the expected stat block text', async () => {
  const { character } = await importSheet(
    'Name: Wren\nLevel 5\nIQ 12\nSpd 9\nProwl 55\nWP Sword +2 strike\nParry +3\nSword 2D6\nHP 18/24',
  );
  expect(formatStatBlock(character)).toBe(`Name: Wren
Level 5
I.Q. 12, Spd 9

By-the-book skills:
Prowl 55% (+5%)
W.P. Sword (+2 strike)

Combat:
Parry: +3

Weapons:
Sword: 2D6 (melee; with W.P. Sword)

Counters:
Hit points: 18/24`);
});

test('round-trips every catalogue skill', () =>
  expectBookValuesRoundTrip({ ...BLANK_CHARACTER, level: 7, skills: CATALOG }));

test.each(['homebrew-wiki.md', 'npc-inline.txt', 'pdf-wrapped.txt'])(
  'round-trips %s',
  async (file) => expectBookValuesRoundTrip((await importSheet(readSheetFixture(file))).character),
);

test.each([
  'Lock Picking',
  'Level 9',
  'Combat:',
  'Art (native)',
  'a 50% (+5%)',
  '"Doc"; x',
  'A: 3 | B',
  ' Cook',
])('round-trips the ambiguous name %j', async (name) => {
  const { character } = await importSheet('Level 3\nGlassblowing 50%\nSword 2D6');
  const skills = character.skills.map((skill) => ({ ...skill, name }));
  const weapons = character.weapons.map((weapon) => ({ ...weapon, name }));
  await expectBookValuesRoundTrip({ ...character, name, className: name, skills, weapons });
});

async function createCharacterWithName(name: string): Promise<Character> {
  const { character } = await importSheet('Level 3\nGlassblowing 50%\nSword 2D6');
  const bonuses = [1, 2].map((amount) => ({ to: name, amount }));
  const skills = character.skills.map((skill) => ({ ...skill, name }));
  const weapons = character.weapons.map((weapon) => ({ ...weapon, name, bonuses }));
  return { ...character, name, className: name, skills, weapons, notes: name };
}

test.each(['Rico "Flatline" Santos', '"Doc" Holliday', 'Big "Al"', '12" blade'])(
  'writes %j without backslashes, and round-trips it',
  async (name) => {
    const character = await createCharacterWithName(name);
    expect(formatStatBlock(character)).toContain(`Name: ${name}\n`);
    expect(formatStatBlock(character)).not.toContain('\\');
    await expectBookValuesRoundTrip(character);
  },
);

test('round-trips any mix of quotation marks and punctuation', async () => {
  const unit = fc.constantFrom('"', '"', ' ', ' ', 'x', '5', '\\', ';', ':', '(', ')');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (name) => {
      fc.pre(!!name.trim());
      const character = await createCharacterWithName(name);
      const parsed = parseStatBlock(formatStatBlock(character)).character;
      expect(getBookValues(parsed)).toEqual(getBookValues(character));
      expect(parsed.notes).toBe(name);
    }),
    SEEDED_RUNS,
  );
});

test('parses the escaped quotation marks that version 2 writes', () => {
  const { character } = parseStatBlock(String.raw`Name: "Rico \"Flatline\" Santos"
By-the-book skills:
Weapons:
"12\" blade": 1D6 (melee; +1 to "a \"b\"; c")
Notes:
> "\"Run,\" he said"`);
  expect(character).toMatchObject({
    name: 'Rico "Flatline" Santos',
    weapons: [{ name: '12" blade', bonuses: [{ to: 'a "b"; c', amount: 1 }] }],
    notes: '"Run," he said',
  });
});

test('parses lines that the user added to a stat block', async () => {
  const text = formatStatBlock((await importSheet('Level 2\nProwl 45')).character);
  const { character } = await importSheet(`${text}\ncook 50\nsee you on Friday`);
  expect(getSkillRatings(character)).toEqual({ Prowl: [45], Cook: [50] });
  expect(character.notes).toBe('see you on Friday');
});

test('restores the kinds and action costs that item names imply', async () => {
  const { character } = await importSheet(
    'Level 2\nWP Sword\nSword 2D6\nStrike +1\nHP 20\n+5% vs coma/death',
  );
  const parsed = await importSheet(
    `${formatStatBlock(character)}\nDice:\nFire bolt: 4D6\nCounters:\nH.P.: 9\nLuck: 3`,
  );
  expect(parsed.character).toMatchObject({
    skills: [{ kind: 'proficiency' }],
    weapons: [{ proficiencyId: hashNameToId('W.P. Sword') }],
    moves: [{ id: STRIKE_ID, actions: 1 }],
    counters: [{ kind: 'hitPoints' }, { name: 'H.P.', kind: 'hitPoints' }, { kind: 'other' }],
    chances: [{ kind: 'bonus' }],
    powers: [{ dice: '4D6', cost: 0, actions: 0 }],
  });
});

test('assigns unique ids to items with the same name', async () => {
  const { character } = await importSheet(`By-the-book skills:
Juggle 40%/30%/20% (+5%)
JUGGLE 50% (+5%)
Prowl 45% (+5%)
Prowl 55% (+5%)
Counters:
Luck: 3
luck: 4
Luck: 5`);
  const { skills, counters } = character;
  const countUniqueIds = (items) => new Set(items.map(({ id }) => id)).size;
  expect([skills, skills.flatMap(({ parts }) => parts), counters].map(countUniqueIds)).toEqual([
    4, 6, 3,
  ]);
  expect(skills.map(({ key }) => key)).toEqual(['Juggle', 'JUGGLE', 'Prowl', 'Prowl 2']);
});

/**
 * Replaces ids with names or indexes, so that two characters compare equal if their references
 * match.
 */
function normalizeForComparison(source) {
  const withSortedMoves = (gear) => ({
    ...gear,
    moves: gear.moves.toSorted((a, b) => a.kind.localeCompare(b.kind)),
  });
  const [baseGear, ...forms] = [source, ...source.forms].map(withSortedMoves);
  const findIndexById = (items, id) => items.findIndex((item) => item.id === id);
  function normalizeGear(gear) {
    const counters = [gear, baseGear, ...forms].flatMap((owner) => owner.counters);
    const TARGETS_BY_FIELD = {
      ammoId: counters,
      counterId: counters,
      partOf: counters,
      pairedId: [gear, baseGear, ...forms].flatMap((owner) => owner.weapons),
      proficiencyId: source.skills,
    };
    return GEAR_LIST_NAMES.map((list) =>
      gear[list].map(({ id, fireModes, fireModeId, rangeUnit, extraRolls, ...item }) => ({
        ...item,
        ...Object.fromEntries(
          Object.entries(TARGETS_BY_FIELD).map(([key, items]) => [
            key,
            findById(items, item[key])?.name,
          ]),
        ),
        extraRolls: extraRolls?.map(({ id: _id, ...roll }) => roll),
        replaces: findIndexById(baseGear[list], id),
        role: list === 'moves' && [STRIKE_ID, INITIATIVE_ID].indexOf(id),
        rangeUnit: item.range !== null && rangeUnit,
        fireModes: fireModes?.map((fireMode) => ({ ...fireMode, id: fireMode.id === fireModeId })),
      })),
    );
  }
  const { name, className, level, attributes, perception, damageBonus, plainFormName } = source;
  return {
    ...{ name, className, level, attributes, perception, damageBonus, plainFormName },
    notes: source.notes.replace(/\r\n?/g, '\n'),
    gear: [baseGear, ...forms].map(normalizeGear),
    forms: forms.map((form) => ({ ...form, ...NO_GEAR, id: form.id === source.formId })),
  };
}

function expectFullRoundTrip(source) {
  const { character, unparsedLines } = parseStatBlock(formatStatBlock(source));
  expect(unparsedLines).toEqual([]);
  expect(normalizeForComparison(character)).toEqual(normalizeForComparison(source));
}

test('round-trips the forms, fire modes, costs and references of any character', () =>
  fc.assert(fc.property(anyCharacter, expectFullRoundTrip), { ...SEEDED_RUNS, numRuns: 150 }));

test.each([PILOT, JUICER, MAGE, NIGHTBANE])(
  'round-trips $name directly and through the text importer',
  async (source) => {
    expectFullRoundTrip(source);
    const { character } = await importSheet(formatStatBlock(source));
    expect(normalizeForComparison(character)).toEqual(normalizeForComparison(source));
  },
);

test('preserves the ammunition reference of a weapon when two counters have the same name', () => {
  const counters = [
    createCounter('Clip', { max: 10 }),
    createCounter('Clip', { id: 'b', max: 20 }),
  ];
  const text = formatStatBlock({
    ...BLANK_CHARACTER,
    counters,
    weapons: [createWeapon('Gun', { ammoId: 'b' })],
  });
  const { character, unparsedLines } = parseStatBlock(`${text}\nsee you on Friday`);
  expect(findById(character.counters, character.weapons[0].ammoId).max).toBe(20);
  expect(unparsedLines).toEqual(['see you on Friday']);
});

test('round-trips the book values of any character, before and after a level-up', async () => {
  const formulas = fc.constantFrom('', '2D6+1', '1D4x10 M.D.', 'd%');
  const property = fc.property(anyCharacter, formulas, async (generated: Character, formula) => {
    const { moves, weapons, powers, counters, chances } = generated;
    const names = [moves, weapons, powers, counters, chances].flat().map(({ name }) => name);
    fc.pre(new Set(names).size === names.length);
    await expectBookValuesRoundTrip({
      ...generated,
      rules: BLANK_CHARACTER.rules,
      levels: [],
      powers: powers.map((power) => ({ ...power, dice: formula })),
      weapons: weapons.map((weapon) => ({
        ...weapon,
        damage: formula,
        rangeUnit: weapon.range === null ? 'ft' : weapon.rangeUnit,
      })),
    });
  });
  await fc.assert(property, { ...SEEDED_RUNS, numRuns: 300 });
});

test('round-trips a tally, and a counter whose spent amount exceeds its maximum', () => {
  const counters = [
    createCounter('Gold', { kind: 'tally', max: 0, spent: -212 }),
    createCounter('Plate', { kind: 'armour', max: 35, spent: 80 }),
  ];
  const text = formatStatBlock({ ...BLANK_CHARACTER, counters });
  expect(text).toMatch(/^Gold: 212\b(?!\/)/m);
  expect(parseStatBlock(text).character.counters).toEqual(counters);
});
