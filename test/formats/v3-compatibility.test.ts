import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { mapValues, omit } from 'es-toolkit';
import * as v from 'valibot';
import { afterEach, describe, expect, test } from 'vitest';
import { LevelDraftSchema } from '../../src/core/advancement/level-up';
import { CharacterSchema } from '../../src/core/character/character';
import { buildCombatRoll } from '../../src/core/combat/combat-roll';
import { getExchangeOutcome } from '../../src/core/fight/exchange';
import { hashNameToId } from '../../src/core/id';
import { buildSkillCheck } from '../../src/core/rating/checks';
import { LogEntrySchema } from '../../src/core/roll/log-entry';
import { getTaskProgress, TaskSchema } from '../../src/core/roll/task';
import { getSharedCharacter, parseBackup } from '../../src/formats/backup/backup';
import { createQrAssembler } from '../../src/formats/link/multipart-qr';
import { parseLink } from '../../src/formats/link/parse-link';
import { migrateRecord, migrateSettingRecord } from '../../src/formats/migrations/migrate';
import { V2_LINK_DICTIONARY } from '../../src/formats/migrations/v2/link-defaults';
import { V3_LINK_SHAPES } from '../../src/formats/migrations/v3/link-shapes';
import { SETTINGS, toLevelDraftId } from '../../src/formats/settings';
import { buildCharacter } from '../../src/import/builder/build-character';
import { parseSheetsFromText } from '../../src/import/parse-input';
import { findSavedCharacter } from '../../src/state/characters';
import { applyStep, findStep } from '../../src/state/history';
import { createDraftHandle } from '../../src/state/review-draft';
import { COLLECTIONS } from '../../src/storage/database';
import { getHistorySchema, STACKS_ID } from '../../src/store/history';
import { listRecords } from '../../src/store/workspace';
import {
  cacheEntries,
  closeBrowser,
  createTab,
  openBrowser,
  openTab,
  syncTab,
  writeStoredRecord,
} from '../support/tab';
import { findUnusedFields } from '../support/unused-fields';

// Users have links, backups and databases like these fixtures. The fixtures and the hash never
// change: if a test here fails, the change needs a new format version. See "Changing a format" in
// docs/formats.md.

const readProjectFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const readFixture = (name) => readProjectFile(`test/fixtures/v3/${name}`).trim();

const database = JSON.parse(readFixture('database.json'));
const UNREADABLE_IDS = ['lost000001', 'lost000002'];
const listValidRecords = (store) =>
  database[store].filter(({ id }) => !UNREADABLE_IDS.includes(id));
const listStoreData = (store) => listValidRecords(store).map(({ data }) => data);
const getStoredData = (store, id) => database[store].find((record) => record.id === id).data;

/** Has every field that a link carries, and every switch on. */
const ZOE = getStoredData('characters', 'zoe0000001');
/** Plays by the book, and is in a fight with three effects. */
const PELL = getStoredData('characters', 'pell000001');

const sumTerms = ({ terms }) => terms.reduce((sum, { value }) => sum + value, 0);

const getRating = (character, label) =>
  sumTerms(buildSkillCheck(character, { kind: 'skill', id: hashNameToId(label) }));

const buildSpec = (character, kind, name) =>
  buildCombatRoll(character, { kind, id: hashNameToId(name) }).spec;

const getBonus = (character, kind, name) => sumTerms(buildSpec(character, kind, name).checks[0]);

function getRemainingAmount({ counters }, name) {
  const { max, spent } = counters.find((counter) => counter.name === name);
  return max - spent;
}

describe('opening the fixtures', () => {
  test('parses a v3 character link', async () => {
    expect((await parseLink(readFixture('character-link.txt'))).value).toEqual({ character: ZOE });
  });

  test('parses a v3 rules link', async () => {
    expect((await parseLink(readFixture('rules-link.txt'))).value).toEqual({ rules: ZOE.rules });
  });

  test('assembles a multipart QR code scanned in reverse order', async () => {
    const payloads = readFixture('multipart-qr.txt').split(/\r?\n/);
    const results = payloads.toReversed().map(createQrAssembler());
    expect(results[0]).toEqual({ receivedCount: 1, count: 3 });
    expect((await parseLink(results.at(-1))).value).toEqual({ character: ZOE });
  });

  test('parses a v3 backup', () => {
    const text = readFixture('backup.json');
    const contents = omit(JSON.parse(text), ['format', 'version']);
    expect(parseBackup(text).value).toEqual({ ...contents, damaged: [] });
    expect(new Set(contents.unreadable.map(({ store }) => store))).toEqual(
      new Set(['characters', 'foes', 'tasks']),
    );
  });

  test('parses a shared character file', () => {
    expect(getSharedCharacter(parseBackup(readFixture('character-file.json')).value)).toEqual(PELL);
  });

  test('parses a stat block, which has no effects', async () => {
    const [sheet] = (await parseSheetsFromText(readFixture('stat-block.txt'))).value;
    const character = buildCharacter(sheet).value;
    for (const key of ['name', 'className', 'level', 'attributes', 'moves', 'weapons', 'powers'])
      expect(character[key], key).toEqual(PELL[key]);
    expect(character.counters).toEqual(PELL.counters);
    expect(character.skills).toMatchObject([
      { key: 'Prowl' },
      { key: 'Language: Spanish', native: false, isForeign: true },
      { key: 'W.P. Sword', weaponBonuses: [{ to: 'strike', amount: 2 }] },
      { key: 'Swimming', learnedAt: 4 },
      { key: 'Whistling', needsTotal: true },
    ]);
    expect(getRating(character, 'Prowl')).toBe(55);
    expect(getRating(character, 'Swimming')).toBe(69);
  });

  test.each(['characters', 'foes', 'tasks', 'log'])('reads every valid record of %s', (store) => {
    const records = listValidRecords(store);
    expect(records.map((record) => migrateRecord(store, record).value)).toEqual(records);
  });

  test.each(database.settings)('reads the setting $id', (record) => {
    expect(migrateSettingRecord(record).value).toEqual({ settings: [record], foes: [] });
  });
});

describe('launching with the fixtures', () => {
  afterEach(closeBrowser);

  async function launchWithDatabase() {
    openBrowser();
    const writer = createTab();
    for (const [store, records] of Object.entries(database))
      for (const record of records) await writeStoredRecord(writer, store, record);
    return openTab();
  }

  const listSortedRecords = ({ store }, collection) =>
    listRecords(store, collection).toSorted((a, b) => (a.id < b.id ? -1 : 1));

  test('loads every record of the database, and keeps the unreadable ones', async () => {
    const tab = await launchWithDatabase();
    for (const collection of COLLECTIONS)
      expect(listSortedRecords(tab, collection), collection).toEqual(listValidRecords(collection));
    expect(tab.persistence.damaged.value.size).toBe(UNREADABLE_IDS.length);
    const storeNames = await tab.database.run(async (connection) => connection.objectStoreNames);
    expect([...storeNames]).toEqual(Object.keys(database));
  });

  test('recovers every record from the second copy', async () => {
    openBrowser();
    for (const [url, body] of Object.entries(JSON.parse(readFixture('second-copy.json'))))
      cacheEntries.set(url, JSON.stringify(body));
    const tab = await openTab();
    await syncTab(tab);
    for (const store of ['characters', 'foes', 'tasks'])
      expect(listSortedRecords(tab, store)).toEqual(listValidRecords(store));
    expect(tab.activeFight.value).toMatchObject(getStoredData('settings', 'fight'));
  });

  test('redoes and undoes the stored steps', async () => {
    const tab = await launchWithDatabase();
    const applyNextStep = (direction) => applyStep(tab, direction, findStep(tab, direction));
    const getPell = () => findSavedCharacter(tab, PELL.id);
    applyNextStep('redo');
    // The step is a casting of Ember, which costs 5.
    expect(getRemainingAmount(getPell(), 'P.P.E.')).toBe(25 - 5);
    applyNextStep('undo');
    applyNextStep('undo');
    expect(getPell().effects.at(-1).pool).toEqual({ kind: 'mdc', max: 50, spent: 0 });
    while (findStep(tab, 'undo').label !== 'adding foes') applyNextStep('undo');
    expect(getPell().counters.filter(({ spent }) => spent > 0)).toEqual([]);
    expect(getPell().effects).toBeUndefined();
  });

  test('builds the character of a review, with its corrections', async () => {
    const sheet = getStoredData('settings', 'reviewDraft').sheets.at(-1);
    const tab = await launchWithDatabase();
    const { character } = createDraftHandle(tab, buildCharacter(sheet).value, sheet.corrections);
    expect(character).toMatchObject({ name: 'Ilse', className: 'Courier', level: 3 });
    // Base 40, one level of +5, and a class bonus of 10.
    expect(getRating(character, 'Gliding')).toBe(55);
    expect(getBonus(character, 'move', 'Parry')).toBe(3);
    expect(getRemainingAmount(character, 'P.P.E.')).toBe(12);
  });
});

describe('numbers that follow from the rules', () => {
  test('ratings by the book, with a form or an effect', () => {
    // Fever gives -10.
    expect(getRating(PELL, 'Prowl')).toBe(55 - 10);
    // Base 50, one level of +5, a class bonus of 10, and 4 for I.Q. 18.
    expect(getRating(PELL, 'Swimming')).toBe(50 + 5 + 10 + 4 - 10);
    const zoe = { ...ZOE, rules: { ...ZOE.rules, enabled: [] } };
    // Base 30, three levels of +5, a class bonus of 10, 3 for I.Q. 17, and -5 in the Heron suit.
    expect(getRating(zoe, 'Climbing: rappel')).toBe(30 + 15 + 10 + 3 - 5);
    expect(getRating({ ...zoe, formId: null }, 'Prowl')).toBe(55);
  });

  test('combat rolls, with effects', () => {
    // Stunned gives -4, and Fever -2 to saves.
    expect(getBonus(PELL, 'move', 'Parry')).toBe(3 - 4);
    expect(getBonus(PELL, 'move', 'Magic')).toBe(-2);
    // Strike +2 and W.P. Sword +2.
    expect(getBonus(PELL, 'weapon', 'Sword')).toBe(2 + 2 - 4);
    // Its own +3 and +2 for aiming. Strike does not add to a gun.
    expect(getBonus(PELL, 'weapon', 'Rifle')).toBe(3 + 2 - 4);
    expect(buildSpec(PELL, 'power', 'Ember').formula.groups).toMatchObject([
      { count: 5, sides: 6 },
    ]);
  });

  test('exchanges, and the counters that they changed', () => {
    const exchanges = listStoreData('log').flatMap(({ exchange }) => exchange ?? []);
    expect(
      exchanges.map((exchange) => [getExchangeOutcome(exchange), exchange.taken?.amount]),
    ).toEqual([
      // A strike of 13 against A.R. 13.
      ['hit', 15],
      // A natural 20 on both sides.
      ['avoided', undefined],
      // A strike of 12 against a natural A.R. of 12.
      ['hit', undefined],
      // Two rulings.
      ['missed', undefined],
      ['hit', 15],
      // A strike of 16, and a roll with impact of 16.
      ['hit', 7],
      // 12 M.D. on a pool of 10 M.D.C. per level.
      ['hit', 12],
    ]);
    expect(getRemainingAmount(PELL, 'Studded leather')).toBe(38 - 15);
    expect(getRemainingAmount(PELL, 'S.D.C.')).toBe(27 - 7);
    expect(getRemainingAmount(PELL, 'P.P.E.')).toBe(40 - 10 - 5);
    expect(getRemainingAmount(PELL, 'Gold')).toBe(212);
    expect(PELL.effects.at(-1).pool).toEqual({ kind: 'mdc', max: 50, spent: 12 });
  });

  test('a task counts the tens digit of its check', () => {
    // The die was 32.
    expect(getTaskProgress(getStoredData('tasks', 'task000006'))).toBe(3);
  });
});

describe('coverage of the format', () => {
  test('the database uses every setting, field and enum value', () => {
    const schema = v.object({
      characters: v.array(CharacterSchema),
      tasks: v.array(TaskSchema),
      log: v.array(LogEntrySchema),
      settings: v.object({
        ...mapValues(SETTINGS, (setting) => setting.schema),
        [toLevelDraftId(ZOE.id)]: LevelDraftSchema,
      }),
      stacks: getHistorySchema(STACKS_ID),
      steps: v.array(getHistorySchema('')),
    });
    const data = {
      characters: [...listStoreData('characters'), ...listStoreData('foes')],
      tasks: listStoreData('tasks'),
      log: listStoreData('log'),
      settings: Object.fromEntries(database.settings.map(({ id, data }) => [id, data])),
      stacks: getStoredData('history', STACKS_ID),
      steps: listStoreData('history').filter(({ diffs }) => diffs),
    };
    expect(findUnusedFields(schema, data)).toEqual([]);
    const settings = omit(data.settings, ['recentEffects']);
    expect(findUnusedFields(schema, { ...data, settings })).toEqual(['recentEffects']);
  });

  test('the character link uses every field and enum value, except those that no link carries', () => {
    expect(findUnusedFields(CharacterSchema, ZOE)).toEqual(['effects', 'restCounterIds']);
  });

  // These stored types have no schema, so the property names come from their declarations.
  test.each([
    ['src/import/parsed-sheet.ts', getStoredData('settings', 'reviewDraft')],
    ['src/storage/journal.ts', database.journal],
    ['src/store/diff.ts', database.history],
  ])('the database uses every property and literal of the types in %s', (path, data) => {
    const declarations = readProjectFile(path)
      .replace(/\/\*[\s\S]*?\*\/\n?|\/\/.*\n/g, '')
      .match(/^(?:export )?type [\s\S]*?^$/gm)
      .join();
    const names = declarations.match(/\w+(?=\??:)|(?<=(?::|\|) ')\w+/g);
    const json = JSON.stringify(data);
    expect(names.filter((name) => !json.includes(`"${name}"`))).toEqual([]);
  });
});

describe('the frozen link tables', () => {
  test('the v3 link shapes, dictionary and default values are unchanged', () => {
    const names = [...V2_LINK_DICTIONARY, '', 'Zoë 雀 🎲', 'Language: Marsh', 'W.P. Oar'];
    // JSON replacer that represents each computed default by its result for every entry of `names`.
    const sampleFunctions = (key, value) =>
      typeof value === 'function'
        ? names.map((name) =>
            key === 'getDefaults' ? value(name) : value({ name, key: name }, { key: 'A' }),
          )
        : value;
    const serialized = JSON.stringify([V3_LINK_SHAPES, V2_LINK_DICTIONARY], sampleFunctions);
    expect(createHash('sha256').update(serialized).digest('hex')).toBe(
      '3ca36edc0c68ddb8398dc99e7f7ec4f6858224a445ad3f811a164be05d1cf027',
    );
  });

  test('they import no value from the catalogue or the rules', () => {
    const paths = new Set(['src/formats/migrations/v3/link-shapes.ts']);
    // A Set's iterator also visits the entries that are added during iteration.
    for (const path of paths)
      for (const [, specifier] of readProjectFile(path).matchAll(
        /^(?:import|export) (?!type )[^;]*? from '(\.[^'?]*)/gm,
      ))
        paths.add(posix.join(path, '..', specifier.replace(/(?<!\.ts|\.txt)$/, '.ts')));
    expect(paths).toContain('src/formats/migrations/v1/skills.txt');
    expect([...paths].filter((path) => !/migrations\/v\d\//.test(path)).sort()).toEqual([
      'src/core/id.ts',
      'src/formats/link/shape.ts',
    ]);
  });
});
