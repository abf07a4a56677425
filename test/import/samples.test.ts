import { describe, expect, test } from 'vitest';
import { findByKey, formatPartLabel } from '../../src/core/character/skill';
import { hashNameToId } from '../../src/core/id';
import { computeBookRating } from '../../src/core/rules/by-the-book';
import {
  getCounterMaxima,
  getMoveBonuses,
  getSkillRatings,
  importSheet,
  readSheetFixture,
} from './import-helpers';

type Expected = {
  name: string;
  level: number;
  attributes: Record<string, number>;
  skills: Record<string, number[]>;
  d20?: Record<string, number>;
  counters?: Record<string, number>;
  damage?: Record<string, string>;
};
const samples = Object.entries<Expected>(JSON.parse(readSheetFixture('expected.json')));

const TEXT_TRANSFORMS: Record<string, (text: string) => string> = {
  'as it is': (text) => text,
  'from Windows': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'double spaced': (text) => text.replaceAll('\n', '\n\n'),
  'with no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'with doubled spaces': (text) => text.replaceAll(' ', '  '),
  'in capitals': (text) => text.toUpperCase(),
  'in lower case': (text) => text.toLowerCase(),
};

describe.each(samples.filter(([file]) => /txt$|md$/.test(file)))('%s', (file, expected) => {
  test.each(Object.entries(TEXT_TRANSFORMS))('%s', async (_, transform) => {
    const { character } = await importSheet(transform(readSheetFixture(file)));
    expect(character.name.toLowerCase()).toBe(expected.name.toLowerCase());
    expect(character.level).toBe(expected.level);
    const definedAttributes = Object.entries(character.attributes).filter(
      ([, value]) => value !== null,
    );
    expect(Object.fromEntries(definedAttributes)).toEqual(expected.attributes);
    const partRatings = character.skills.flatMap((skill) =>
      skill.parts.map(
        (part) =>
          [formatPartLabel(skill, part), computeBookRating(character, skill, part)] as const,
      ),
    );
    expect(partRatings).toHaveLength(Object.values(expected.skills).flat().length);
    for (const [name, values] of Object.entries(expected.skills)) {
      expect(
        partRatings.filter(([label]) => label.includes(name)).map(([, value]) => value),
      ).toEqual(values);
    }
    expect(getMoveBonuses(character)).toMatchObject(expected.d20 ?? {});
    expect(getCounterMaxima(character)).toEqual(expected.counters ?? {});
    expect(character.weapons.map(({ damage }) => damage.split(' ')[0])).toEqual(
      Object.values(expected.damage ?? {}),
    );
  });
});

test('imports a stat block with lines wrapped by a PDF', async () => {
  const { character } = await importSheet(readSheetFixture('pdf-wrapped.txt'));
  expect(character).toMatchObject({
    level: 5,
    className: 'Wilderness Scout',
    attributes: { pp: 14 },
  });
  expect(getSkillRatings(character)).toEqual({
    'Wilderness Survival': [70],
    Prowl: [55],
    'Land Navigation': [67],
    'Boats: Motor, Race & Hydrofoil': [75],
    'Identify Plants & Fruits': [60],
    'Track & Trap Animals': [60, 70],
    'Language: American': [80],
    'Language: Euro': [80],
    'Language: Gobblely': [80],
    'W.P. Energy Rifle': [],
    'Hand to Hand: Basic': [],
  });
  expect(getMoveBonuses(character)).toMatchObject({ Strike: 2, Dodge: 2, Poison: 2, Magic: 1 });
  expect(getCounterMaxima(character)).toEqual({ 'Hit points': 33, 'S.D.C.': 40, Huntsman: 45 });
});

test('imports a wiki page with spells, armour and W.P. bonuses', async () => {
  const { character, questions } = await importSheet(readSheetFixture('homebrew-wiki.md'));
  expect(JSON.stringify(character)).not.toContain('Sam');
  // A wizard's sheet is not detected as Rifts, so Cook gets no default percentage.
  expect(getSkillRatings(character)).toMatchObject({ Cook: [], 'Language: Western': [70] });
  expect(findByKey(character.skills, 'Swimming')).toBeUndefined();
  expect(findByKey(character.skills, 'Language: Elven')?.native).toBe(true);
  expect(findByKey(character.skills, 'W.P. Sword')?.weaponBonuses).toEqual([
    { to: 'strike', amount: 2 },
    { to: 'parry', amount: 1 },
  ]);
  expect(getMoveBonuses(character)).toMatchObject({
    Strike: 1,
    Parry: 3,
    Dodge: 2,
    Psionics: 0,
    Pain: 2,
  });
  expect(getCounterMaxima(character)).toEqual({
    'Hit points': 24,
    'Soft leather': 20,
    'P.P.E.': 1020,
  });
  expect(character.weapons).toMatchObject([
    {
      name: 'Long sword',
      damage: '2D6+1',
      bonuses: [{ to: 'strike', amount: 1 }],
      proficiencyId: hashNameToId('W.P. Sword'),
    },
    { name: 'Short bow', damage: '1D6', range: 340, kind: 'ranged' },
  ]);
  expect(JSON.stringify(questions)).toContain('Pick Locks');
  expect(character.powers.at(-1)).toMatchObject({ name: 'Fire Bolt', dice: '4D6' });
});

test('maps pasted cells by column header, and prefers the sheet’s base and gain to the catalogue’s', async () => {
  expect(
    getSkillRatings((await importSheet(readSheetFixture('pasted-cells.txt'))).character),
  ).toEqual({
    Prowl: [50],
    Cardsharp: [30 + 3 + 10],
    Boxing: [],
    Glassblowing: [62],
  });
});
