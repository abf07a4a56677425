import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseBackup } from '../../src/formats/backup/backup';
import { parseLink } from '../../src/formats/link/parse-link';
import { migrateRecord, migrateSettingRecord } from '../../src/formats/migrations/migrate';
import {
  V1_CHARACTER_SHAPE,
  V1_LINK_DICTIONARY,
} from '../../src/formats/migrations/v1/link-shapes';
import { V1LogEntrySchema } from '../../src/formats/migrations/v1/log-schema';
import {
  V1CharacterSchema,
  V1DraftSchema,
  V1TaskSchema,
} from '../../src/formats/migrations/v1/schemas';
import skillTable from '../../src/formats/migrations/v1/skills.txt?raw';
import { findUnusedFields } from '../support/unused-fields';
import { EXPECTED, readV1Fixture, V1_ZOE } from '../support/version-1';
import { upgradeBackup } from '../support/version-3';

// Users have links, backups and databases like these fixtures. If a test here fails, fix the
// migration: the fixtures never change. expected.json holds their version 2 form.

const expected = upgradeBackup(EXPECTED);
const ZOE = expected.characters.at(-1).data;
const database = JSON.parse(readV1Fixture('database.json'));
const draft = database.settings.find(({ id }) => id.startsWith('level-up-'));

test('parses a v1 character link and sets editedAt to 0', async () => {
  const { value } = await parseLink(readV1Fixture('character-link.txt'));
  expect(value).toEqual({ character: { ...ZOE, editedAt: 0 } });
});

test('parses a v1 rules link', async () => {
  expect((await parseLink(readV1Fixture('rules-link.txt'))).value).toEqual({ rules: ZOE.rules });
});

test('parses a v1 backup and evaluates its logged rolls by the v1 rules', () => {
  expect(parseBackup(readV1Fixture('backup.json')).value).toEqual(expected);
});

test('migrates the records of every store', () => {
  const migrateStore = (store) =>
    database[store].flatMap((record) => migrateRecord(store, record).value ?? []);
  expect(migrateStore('characters')).toEqual(expected.characters);
  expect(migrateStore('tasks')).toEqual(expected.tasks);
  expect(
    database.settings.flatMap((record) => migrateSettingRecord(record).value.settings),
  ).toEqual(expected.settings);
  expect(migrateStore('log').map(({ data }) => data)).toEqual(expected.log);
});

test('the fixtures cover every schema field and enum value', () => {
  expect(findUnusedFields(V1CharacterSchema, { ...V1_ZOE, flats: [], perception: 0 })).toEqual(
    expect.arrayContaining(['flats', 'perception']),
  );
  const categories = new Set(V1_ZOE.training.classSkills.flatMap(({ categories }) => categories));
  // Category values are covered by `training.classSkills`, so skills need not cover them again.
  const listUncoveredFields = (schema, data) =>
    findUnusedFields(schema, data).filter((name) => !categories.has(name));
  expect(listUncoveredFields(V1CharacterSchema, V1_ZOE)).toEqual([]);
  const listUncoveredInRecords = (records, schema) =>
    listUncoveredFields(
      v.array(schema),
      records.map(({ data }) => data).filter((data) => v.is(schema, data)),
    );
  expect(listUncoveredInRecords(database.tasks, V1TaskSchema)).toEqual([]);
  expect(listUncoveredInRecords(database.log, V1LogEntrySchema)).toEqual([]);
  expect(Object.keys(draft.data)).toEqual(Object.keys(V1DraftSchema.entries));
});

const computeSha256 = (text) => createHash('sha256').update(text).digest('hex');

test('the skill table that links depend on is unchanged', () => {
  // Git may check the file out with CRLF line endings, which the app also accepts.
  expect(computeSha256(skillTable.replaceAll('\r\n', '\n'))).toBe(
    'd4344043708add3f897ea685b65d2855937fa933b4260d70a3313e3fe6c2c0fd',
  );
});

test('the v1 link shapes and dictionary are unchanged', () => {
  expect(computeSha256(JSON.stringify([V1_CHARACTER_SHAPE, V1_LINK_DICTIONARY]))).toBe(
    'a284066711cadff010bbdd8a024ddf2826b5e511a036629c4108bbccbe53e1da',
  );
});
