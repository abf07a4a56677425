import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { LevelDraftSchema } from '../../src/core/advancement/level-up';
import { CharacterSchema } from '../../src/core/character/character';
import { StoredFightSchema } from '../../src/core/fight/fight';
import { LogEntrySchema } from '../../src/core/roll/log-entry';
import { TaskSchema } from '../../src/core/roll/task';
import { parseBackup } from '../../src/formats/backup/backup';
import { createQrAssembler } from '../../src/formats/link/multipart-qr';
import { parseLink } from '../../src/formats/link/parse-link';
import { migrateRecord, migrateSettingRecord } from '../../src/formats/migrations/migrate';
import { V2_LINK_DICTIONARY } from '../../src/formats/migrations/v2/link-defaults';
import { V2_LINK_SHAPES } from '../../src/formats/migrations/v2/link-shapes';
import { buildCharacter } from '../../src/import/builder/build-character';
import { findUnusedFields } from '../support/unused-fields';
import { readV2Fixture } from '../support/version-2';
import {
  listFoeRecords,
  upgradeBackup,
  upgradeCharacter,
  upgradeLogEntry,
  upgradeRecords,
  upgradeSettingRecord,
  upgradeTask,
} from '../support/version-3';

// Users have links, backups and databases like these fixtures. The fixtures and the hash never
// change: if a test here fails, the change needs a new format version. See "Changing a format" in
// docs/formats.md.

const database = JSON.parse(readV2Fixture('database.json'));
const expectedRecords = {
  characters: upgradeRecords(database.characters, upgradeCharacter),
  tasks: upgradeRecords(database.tasks, upgradeTask),
  log: upgradeRecords(database.log, upgradeLogEntry),
};
const listStoreData = (store) => expectedRecords[store].map(({ data }) => data);
const ZOE = listStoreData('characters').at(-1);

const migrateSetting = (id) =>
  migrateSettingRecord(database.settings.find((record) => record.id === id)).value;
const getSettingData = (id) => migrateSetting(id).settings[0].data;

test('parses a v2 character link', async () => {
  expect((await parseLink(readV2Fixture('character-link.txt'))).value).toEqual({ character: ZOE });
});

test('parses a v2 rules link', async () => {
  expect((await parseLink(readV2Fixture('rules-link.txt'))).value).toEqual({ rules: ZOE.rules });
});

test('assembles a multipart QR code scanned in reverse order', async () => {
  const codes = readV2Fixture('code-loop.txt').split(/\r?\n/);
  const assemblerResults = codes.toReversed().map(createQrAssembler());
  expect(assemblerResults[0]).toEqual({ receivedCount: 1, count: codes.length });
  expect((await parseLink(assemblerResults.at(-1))).value).toEqual({ character: ZOE });
});

test('parses a v2 backup', () => {
  const text = readV2Fixture('backup.json');
  expect(parseBackup(text).value).toEqual(upgradeBackup(JSON.parse(text)));
});

test.each(['characters', 'tasks', 'log'])('migrates every record of %s', (store) => {
  expect(database[store]).not.toEqual([]);
  expect(database[store].map((record) => migrateRecord(store, record).value)).toEqual(
    expectedRecords[store],
  );
});

test.each(database.settings)('migrates the setting $id', (record) => {
  expect(migrateSettingRecord(record).value).toEqual({
    settings: [upgradeSettingRecord(record)],
    foes: listFoeRecords([record]),
  });
});

test('stores each foe of the fight as a valid record of its own', () => {
  const { settings, foes } = migrateSetting('fight');
  expect(settings[0].data).toMatchObject({
    melee: 2,
    namedCombatants: [{ name: 'The ferryman' }],
    foeIds: ['foe0000001', 'foe0000002'],
  });
  expect(foes).toMatchObject([
    { id: 'foe0000001', data: { name: 'Bandit 1' } },
    { id: 'foe0000002', data: { name: 'Bandit 2' } },
  ]);
  expect(migrateRecord('foes', foes[0]).value).toEqual(foes[0]);
});

test('builds the character from the corrected sheet in the review setting', () => {
  const { value } = buildCharacter(getSettingData('review').sheets[0]);
  expect(value).toMatchObject({ name: 'Brannoc', level: 2, attributes: { iq: 11, ps: 18 } });
  expect(value.skills.find(({ key }) => key === 'Climbing').parts).toMatchObject([
    { total: 50 },
    { total: 40 },
  ]);
});

test('builds the character from the base of a sheet in the review setting', () => {
  const { value } = buildCharacter(getSettingData('review').sheets[1]);
  expect(value).toMatchObject({ name: 'Wren', level: 3, attributes: { iq: 14 } });
});

test('the fixtures cover every version 2 field and enum value', () => {
  const addedFields = [
    'lineage',
    'owner',
    'ownerId',
    'isUndone',
    'effects',
    'restCounterIds',
    'rangedHitTarget',
    'isAimed',
    'needsTotal',
    'isForeign',
    'gainedIqBonus',
    'isNew',
    'hasNoProficiency',
    'includesProficiency',
    'pairedId',
    'effect',
    'extraRolls',
    'tally',
    'exchange',
    'endedEffects',
    'actedIds',
    'isFresh',
    'isCalled',
  ];
  const listUncoveredFields = (schema, data) =>
    findUnusedFields(schema, data).filter((name) => !addedFields.includes(name));
  const draft = getSettingData(`level-up-${ZOE.id}`);
  const [form] = ZOE.forms;
  expect(
    listUncoveredFields(CharacterSchema, { ...ZOE, forms: [{ ...form, skillBonuses: [] }] }),
  ).toEqual(['skillBonuses']);
  expect(listUncoveredFields(CharacterSchema, ZOE)).toEqual([]);
  // Version 3 added these. A task has a `request` too, so they are not in `addedFields`.
  expect(listUncoveredFields(v.array(LogEntrySchema), listStoreData('log'))).toEqual([
    'request',
    'rule',
    'otherPairings',
  ]);
  expect(listUncoveredFields(StoredFightSchema, getSettingData('fight'))).toEqual([]);
  // Tasks and drafts share the request, skill and choice schemas with a character, so check their
  // combined coverage.
  const combinedSchema = v.tuple([CharacterSchema, v.array(TaskSchema), LevelDraftSchema]);
  expect(listUncoveredFields(combinedSchema, [ZOE, listStoreData('tasks'), draft])).toEqual([]);
});

test('the v2 link shapes, dictionary and default values are unchanged', () => {
  const names = [
    ...V2_LINK_DICTIONARY,
    '',
    'Zoë 雀 🎲',
    'Language: Marsh',
    'Lore: Eels',
    'W.P. Oar',
    'Auto dodge',
  ];
  // JSON replacer that represents each computed default by its result for every entry of `names`.
  const sampleFunctions = (key, value) =>
    typeof value === 'function'
      ? names.map((name) =>
          key === 'getDefaults' ? value(name) : value({ name, key: name }, { key: 'A' }),
        )
      : value;
  // The hash was recorded under earlier names of these `Shape` properties, which no link contains.
  const serialized = JSON.stringify([V2_LINK_SHAPES, V2_LINK_DICTIONARY], sampleFunctions)
    .replaceAll('"defaultValue":', '"usual":')
    .replaceAll('"template":', '"model":')
    .replaceAll('"keyField":', '"after":')
    .replaceAll('"getDefaults":', '"of":');
  expect(createHash('sha256').update(serialized).digest('hex')).toBe(
    'd1e1e19dac031cf02d422ae18fd3aacf0b23394e6d4deed1f01487e9f46af547',
  );
});
