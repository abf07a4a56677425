import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from '../../../src/catalog/catalog';
import { removeDanglingReferences } from '../../../src/core/character/references';
import { hashNameToId } from '../../../src/core/id';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { getEquivalentRolls } from '../../../src/core/rating/substitute-rolls';
import { sumTerms } from '../../../src/core/rating/term';
import {
  migrateAndValidate,
  migrateRecord,
  migrateSettingRecord,
} from '../../../src/formats/migrations/migrate';
import { parseV1RequestLabel } from '../../../src/formats/migrations/v1/migrate-labels';
import { findV1TableSkill } from '../../../src/formats/migrations/v1/skill-table';
import { SEEDED_RUNS } from '../../support/arbitrary';
import { anyVersion1Character } from '../../support/arbitrary-version-1';
import { getRatingByName, makeCharacter } from '../../support/characters';
import { getErrorMessage } from '../../support/error-message';
import { readV1Fixture, V1_ZOE, ZOE } from '../../support/version-1';

const V1_BACKUP = JSON.parse(readV1Fixture('backup.json'));
const migrateWithOverrides = (overrides) =>
  migrateAndValidate('character', 1, { ...V1_ZOE, ...overrides }).value;

test('migrates any valid character to a valid one with unique ids and no dangling references', async () => {
  const property = fc.property(anyVersion1Character, (v1Character) => {
    const migrated = migrateAndValidate('character', 1, v1Character).value;
    expect(migrateAndValidate('character', 3, migrated).value).toEqual(migrated);
    expect(removeDanglingReferences(migrated)).toEqual(migrated);
    const listParts = ({ skills }) => skills.flatMap((skill) => skill.parts);
    const lists = [
      migrated.skills,
      listParts(migrated),
      migrated.moves,
      migrated.weapons,
      migrated.powers,
      migrated.counters,
      migrated.chances,
    ];
    const v1Lists = [
      v1Character.skills,
      listParts(v1Character),
      v1Character.d20s,
      v1Character.weapons,
      v1Character.dice,
      v1Character.counters,
      v1Character.flats,
    ];
    expect(lists.map((list) => new Set(list.map(({ id }) => id)).size)).toEqual(
      v1Lists.map(({ length }) => length),
    );
  });
  await fc.assert(property, { ...SEEDED_RUNS, numRuns: 300 });
});

test('converts a pin to its request and drops a pin whose target no longer exists', () => {
  const pins = {
    Perception: { kind: 'perception', id: '' },
    'P.S.': { kind: 'attribute', id: 'ps' },
    'Rogue: Hard': { kind: 'category', id: 'Rogue', tier: 'Hard' },
    'Knots: splice': { kind: 'skill', id: hashNameToId('Knots: splice') },
    'Language: Elven: Easy': { kind: 'skill', id: hashNameToId('Language: Elven'), tier: 'Easy' },
    Magic: { kind: 'move', id: hashNameToId('Magic') },
    'Dart: damage': { kind: 'weapon', id: hashNameToId('Dart'), use: 'damage' },
    'Dart: feint': { kind: 'weapon', id: hashNameToId('Dart'), use: 'feint' },
    'Fire ball': { kind: 'power', id: hashNameToId('Fire ball') },
    'Hit points': { kind: 'counter', id: hashNameToId('Hit points') },
    'Charm/impress': { kind: 'chance', id: hashNameToId('Charm/impress') },
  };
  const { pins: requests } = migrateWithOverrides({
    pins: ['Swimming', 'Axe: strike', ...Object.keys(pins)],
  });
  expect(requests).toEqual(Object.values(pins));
});

test('converts names in choices and selections to ids', () => {
  const knifeId = hashNameToId('W.P. Knife');
  expect(migrateWithOverrides().levels[0].choices).toEqual([
    { kind: 'specialize', skillId: hashNameToId('Knots') },
    { kind: 'pick', skillId: knifeId, pick: 'feint' },
    { kind: 'bonus', skillId: knifeId, pick: 'strike', amount: 2 },
    { kind: 'selection', selection: { kind: 'category', id: 'Rogue' } },
    { kind: 'points', partId: hashNameToId('Knots: splice'), amount: 3 },
  ]);
  const selections = ['+2 Spd', '+10 S.D.C.', 'Language: Elven', 'Language: Gone'];
  expect(
    migrateWithOverrides({ training: { ...V1_ZOE.training, selections } }).training.selections,
  ).toEqual([
    { kind: 'trade', id: 'spd' },
    { kind: 'trade', id: 'sdc' },
    { kind: 'language', id: hashNameToId('Language: Elven') },
  ]);
});

test('infers the kind of a counter from its name', () => {
  const names = ['H.P.', 'S.D.C.', 'Armour', 'P.P.E.', 'Ammunition', 'Luck'];
  const { counters } = migrateWithOverrides({
    counters: names.map((name) => ({ name, max: 9, spent: 0 })),
  });
  expect(counters.map(({ kind }) => kind)).toEqual([
    'hitPoints',
    'sdc',
    'mdc',
    'ppe',
    'ammo',
    'other',
  ]);
});

test.each([
  [0, 70],
  [1, 70],
  [1, 98],
])('a Domestic skill with %i extra selections keeps its total of %i', (extraSelections, total) => {
  const cook = findV1TableSkill('Cook');
  const parts = [{ ...cook.parts[0], total, maybeCapped: total === 98 }];
  const rules = { ...V1_ZOE.rules, on: [] };
  expect(
    getRatingByName(
      migrateWithOverrides({ rules, skills: [{ ...cook, extraSelections, parts }] }),
      'Cook',
    ),
  ).toBe(total);
});

test.each([
  ['', null],
  ['Perception', { kind: 'perception', id: '' }],
  ['I.Q.', { kind: 'attribute', id: 'iq' }],
  ['Climbing: rappel', { kind: 'skill', id: hashNameToId('Climbing: rappel') }],
  ['Pilot Related: Easy', { kind: 'category', id: 'Pilot Related', tier: 'Easy' }],
  ['Language: Elven: Hard', { kind: 'skill', id: hashNameToId('Language: Elven'), tier: 'Hard' }],
  ['Prowl (untrained)', { kind: 'default', id: 'Prowl' }],
  ['Prowl by Rogue', { kind: 'category', id: 'Rogue', task: 'Prowl' }],
  ['Navigate by Stars', { kind: 'skill', id: hashNameToId('Navigate by Stars') }],
  ['Lock: Hard', { kind: 'skill', id: hashNameToId('Lock: Hard') }],
])('converts the task button label "%s" to its request', (button, request) => {
  expect(
    migrateAndValidate('task', 1, { ...V1_BACKUP.tasks[0].data, button }).value.workers[0]
      ?.request ?? null,
  ).toEqual(request);
});

test('a migrated log entry keeps its version 1 outcome', () => {
  const [entry] = V1_BACKUP.log;
  const check = {
    ...entry.roll.ask.checks[0],
    method: 'under',
    sides: 100,
    terms: [{ label: 'Base', value: 110 }],
    modifier: -40,
    isUncapped: false,
    countsSuccesses: true,
  };
  const ask = { kind: 'party', label: 'Prowl', checks: [check, check, check] };
  const { roll } = migrateAndValidate('logEntry', 1, {
    ...entry,
    roll: { ask, dice: [59, 20, 58] },
  }).value;
  expect(roll.outcomes).toMatchObject([
    { needed: 58, success: false, successes: 0, isExact: false },
    { needed: 58, success: true, successes: 2, isExact: false },
    { needed: 58, success: true, successes: 6, isExact: true },
  ]);
  expect(roll.ranks).toEqual([3, 2, 1]);
});

test('takes editedAt from savedAt only for a version 1 record', () => {
  const record = { id: ZOE.id, savedAt: 7, deleted: false };
  const getEditedAt = (overrides) =>
    migrateRecord('characters', { ...record, ...overrides }).value.data.editedAt;
  expect(getEditedAt({ version: 1, data: V1_ZOE })).toBe(7);
  expect(getEditedAt({ version: 2, data: { ...ZOE, editedAt: 3 } })).toBe(3);
});

test.each([
  [`${ZOE.id}@1798765200000`, true, true],
  [`${ZOE.id}@1798765200000`, false, false],
  ['other@1798765200000', true, false],
])('the record %s with deleted: %s is accepted as a revision: %s', (id, deleted, isRevision) => {
  expect(migrateRecord('characters', { id, version: 2, savedAt: 7, deleted, data: ZOE }).ok).toBe(
    isRevision,
  );
});

test('reports a newer version, and rejects data that does not match its version', () => {
  const migrateSetting = (id, version, data) =>
    migrateSettingRecord({ id, version, savedAt: 7, deleted: false, data });
  expect(getErrorMessage(migrateRecord('log', { version: 4 }))).toMatch(/newer version/);
  expect(getErrorMessage(migrateSetting('vibration', 4, true))).toMatch(/newer version/);
  expect(migrateAndValidate('character', 1, ZOE).error.code).toBe('invalidField');
  expect(migrateAndValidate('character', 2, V1_ZOE).error.code).toBe('invalidField');
  expect(migrateSetting('level-up-zoe', 1, {}).error.code).toBe('invalidField');
  expect(migrateSetting('level-up-zoe', 1, null)).toEqual({
    ok: true,
    value: { settings: [], foes: [] },
  });
});

test('a migrated untrained task rolls against the attribute of its skill', () => {
  const testCharacter = makeCharacter({ enabled: ['attributeChecks'], pp: 20, iq: 10 });
  const [{ request }] = getEquivalentRolls(
    testCharacter,
    parseV1RequestLabel('Prowl (untrained)'),
    CATALOG,
  );
  expect(sumTerms(buildSkillCheck(testCharacter, request).terms)).toBe(60);
});
