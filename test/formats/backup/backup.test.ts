import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_BACKUP_BYTES } from '../../../src/core/limits';
import {
  EMPTY_BACKUP,
  parseBackup,
  readBackupFile,
  serializeBackup,
} from '../../../src/formats/backup/backup';
import { anyCharacter, SEEDED_RUNS } from '../../support/arbitrary';
import { makeCharacter } from '../../support/characters';
import { getErrorMessage } from '../../support/error-message';
import { readV1Fixture } from '../../support/version-1';
import { readV2Fixture } from '../../support/version-2';
import { upgradeBackup } from '../../support/version-3';

const createRecord = (data) => ({ id: data.id, version: 3, savedAt: 5, deleted: false, data });
const createBackup = (...characters) => ({
  ...EMPTY_BACKUP,
  characters: characters.map(createRecord),
});
const wren = makeCharacter({ id: 'w', name: 'Wren' });
const tom = makeCharacter({ id: 't', name: 'Tom' });
const SMALL_BACKUP_TEXT = serializeBackup(createBackup(wren));

test('round-trips every store', () => {
  const backup = upgradeBackup(JSON.parse(readV2Fixture('backup.json')));
  expect(backup.foes).not.toEqual([]);
  expect(parseBackup(serializeBackup(backup)).value).toEqual(backup);
});

test('round-trips any valid character', async () => {
  const property = fc.property(anyCharacter, (original) => {
    expect(parseBackup(serializeBackup(createBackup(original))).value).toEqual(
      createBackup(original),
    );
  });
  await fc.assert(property, SEEDED_RUNS);
});

test('rejects a backup truncated at any length', () => {
  for (let length = 0; length < SMALL_BACKUP_TEXT.length; length++) {
    const includesFormatId = length >= '{"format":"tens-backup"'.length;
    expect(getErrorMessage(parseBackup(SMALL_BACKUP_TEXT.slice(0, length)))).toMatch(
      includesFormatId ? /cut short/ : /not a Tens backup/,
    );
  }
});

test('reports a newer version regardless of the content', () => {
  expect(getErrorMessage(parseBackup('{"format":"tens-backup","version":4}'))).toMatch(
    /newer version/,
  );
});

test.each([
  ['"version":3', '"version":"3"'],
  ['"version":3', '"version":0'],
  ['"tasks":[]', '"tasks":7'],
])('rejects a file with %s changed to %s', (searchText, replacement) => {
  expect(getErrorMessage(parseBackup(SMALL_BACKUP_TEXT.replace(searchText, replacement)))).toMatch(
    /damaged/,
  );
});

test.each([
  ['"level":1', '"level":100'],
  ['"level":1', '"level":1e999'],
  ['"level":1', '"level":1.5'],
  ['"perception":0', '"perception":-1e300'],
  ['"savedAt":5', '"savedAt":9007199254740993'],
  ['"id":"w"', '"id":"other"'],
  ['"id":"w","version":3', '"id":"w","version":4'],
])(
  'reports and preserves a record with %s changed to %s, and loads the other records',
  (searchText, replacement) => {
    const text = serializeBackup(createBackup(wren, tom)).replace(searchText, replacement);
    expect(parseBackup(text).value).toEqual({
      ...createBackup(tom),
      unreadable: [{ store: 'characters', record: JSON.parse(text).characters[0] }],
      damaged: ['the character “Wren”'],
    });
  },
);

test('preserves an invalid v1 record with version set to 1', () => {
  const file = JSON.parse(readV1Fixture('backup.json'));
  file.tasks[0].data.goal = 0;
  const { unreadable } = parseBackup(JSON.stringify(file)).value;
  expect(unreadable.at(-1)).toEqual({ store: 'tasks', record: { ...file.tasks[0], version: 1 } });
});

test('lists invalid settings, log entries and non-records in damaged, and does not serialize them', () => {
  const settings = [{ ...createRecord({ level: 0 }), id: 'levelDraft:w' }];
  const { value } = parseBackup(
    serializeBackup({ ...EMPTY_BACKUP, tasks: [null], settings, log: [{}, 7] }),
  );
  expect(value).toEqual({
    ...EMPTY_BACKUP,
    damaged: ['a task', 'the setting “levelDraft:w”', '2 rolls in the log'],
  });
  expect(serializeBackup(value)).toBe(serializeBackup(EMPTY_BACKUP));
});

test('reports and preserves an invalid foe, and loads the other foes', () => {
  const foes = [{ ...wren, level: 0 }, tom].map(createRecord);
  expect(parseBackup(serializeBackup({ ...EMPTY_BACKUP, foes })).value).toEqual({
    ...EMPTY_BACKUP,
    foes: [foes[1]],
    unreadable: [{ store: 'foes', record: foes[0] }],
    damaged: ['the foe “Wren”'],
  });
});

test('moves the second record with a duplicate id to unreadable', () => {
  const duplicate = { ...wren, name: 'Twin' };
  expect(parseBackup(serializeBackup(createBackup(wren, duplicate))).value).toEqual({
    ...createBackup(wren),
    unreadable: [{ store: 'characters', record: createRecord(duplicate) }],
    damaged: ['the character “Twin”'],
  });
});

test('there is no limit on the number of records', () => {
  const settings = Array.from({ length: 10_001 }, (_, index) => ({
    ...createRecord({ level: 2, selectionsEarned: 0, choices: [], newSkills: [] }),
    id: `levelDraft:${index}`,
  }));
  expect(parseBackup(serializeBackup({ ...EMPTY_BACKUP, settings })).value.settings).toEqual(
    settings,
  );
});

test('drops __proto__ as a key and keeps it as a string value', () => {
  const pollutedText = SMALL_BACKUP_TEXT.replaceAll('{"', '{"__proto__":{"polluted":1},"');
  const { value } = parseBackup(pollutedText);
  expect(JSON.stringify(value)).toBe(JSON.stringify(parseBackup(SMALL_BACKUP_TEXT).value));
  expect(value.characters[0].data.polluted).toBeUndefined();
  expect({}.polluted).toBeUndefined();
  const protoNamedBackup = createBackup(makeCharacter({ id: '__proto__', name: '__proto__' }));
  expect(parseBackup(serializeBackup(protoNamedBackup)).value).toEqual(protoNamedBackup);
});

test('parses a file with a BOM and CRLF line endings', async () => {
  const text = `\ufeff${JSON.stringify(JSON.parse(SMALL_BACKUP_TEXT), null, 2).replaceAll('\n', '\r\n')}`;
  expect((await readBackupFile(new File([text], 'backup.json'))).value).toEqual(createBackup(wren));
});

test('rejects a file over MAX_BACKUP_BYTES without reading it', async () => {
  expect(getErrorMessage(await readBackupFile({ size: MAX_BACKUP_BYTES + 1 }))).toMatch(/300 MB/);
});
