import { afterEach, beforeEach, expect, test } from 'vitest';
import { MAX_LOG_ENTRIES } from '../../src/core/limits';
import { createDatabase, type Database } from '../../src/storage/database';
import { readLastOpen } from '../../src/storage/last-open';
import { iterateLog, trimLog } from '../../src/storage/log';
import { parseRecordKey, readRecords, writeRecords } from '../../src/storage/records';
import {
  closeBrowser,
  openBrowser,
  readStoredIds,
  readStoredRecord,
  rejectWrites,
} from '../support/tab';

let database: Database;
beforeEach(() => {
  openBrowser();
  database = createDatabase();
});
afterEach(closeBrowser);

/** Writes each value of `dataByKey` as the data of its record, in one transaction. */
function writeData(dataByKey) {
  const changes = new Map(
    Object.entries(dataByKey).map(([key, data]) => [key, { id: parseRecordKey(key).id, data }]),
  );
  return database.runTransaction((transaction) => writeRecords(transaction, changes), {});
}
const readData = async (storeName, id) =>
  (await readStoredRecord({ database }, storeName, id))?.data;

test('a read-modify-write is atomic across tabs', async () => {
  const other = createDatabase();
  const incrementCounter = ({ runTransaction }) =>
    runTransaction(async (transaction) => {
      const existing = (await readRecords(transaction, ['settings/n'])).get('settings/n');
      await writeRecords(
        transaction,
        new Map([['settings/n', { id: 'n', data: (existing?.data ?? 0) + 1 }]]),
      );
    }, {});
  await Promise.all([database, other, database, other, other, database].map(incrementCounter));
  expect(await readData('settings', 'n')).toBe(6);
});

test.each(['a', 'b', 'c'])('a transaction is rolled back if record %s fails', async (failingId) => {
  await writeData({ 'characters/a': 'old' });
  rejectWrites(({ id }) => id === failingId);
  await expect(
    writeData({ 'characters/a': 'new', 'tasks/b': 'new', 'foes/c': 'new' }),
  ).rejects.toThrow();
  expect([
    await readData('characters', 'a'),
    await readData('tasks', 'b'),
    await readData('foes', 'c'),
  ]).toEqual(['old', undefined, undefined]);
});

test('isFirstRun is true only when no character is stored, regardless of lastOpenId', async () => {
  expect(await readLastOpen(database)).toEqual({ isFirstRun: true });
  await writeData({ 'settings/pasteDraft': 'Ann' });
  expect(await readLastOpen(database)).toEqual({ isFirstRun: true });
  await writeData({ 'characters/a': 'Ann' });
  expect(await readLastOpen(database)).toEqual({ record: undefined, isFirstRun: false });
  await writeData({ 'settings/lastOpenId': 'a' });
  expect((await readLastOpen(database)).record.data).toBe('Ann');
});

test.each([-1, 0, 1, 2])(
  'trimming a log of MAX_LOG_ENTRIES + %i entries keeps the newest',
  async (excessCount) => {
    const ids = Array.from(
      { length: MAX_LOG_ENTRIES + excessCount },
      (_, index) => `${100_000 + index}`,
    );
    await database.runTransaction(
      (transaction) => Promise.all(ids.map((id) => transaction.objectStore('log').put({ id }))),
      { timeoutMs: 60_000 },
    );
    await trimLog(database);
    const expectedIds = ids.slice(-MAX_LOG_ENTRIES);
    expect(await readStoredIds({ database }, 'log')).toEqual(expectedIds);
    expect((await Array.fromAsync(iterateLog(database))).map(({ id }) => id)).toEqual(
      expectedIds.toReversed(),
    );
  },
);
