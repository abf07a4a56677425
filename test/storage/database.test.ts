import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createDatabase, type Database } from '../../src/storage/database';
import {
  closeBrowser,
  hangConnections,
  openBrowser,
  readStoredRecord,
  waitForTicks,
  writeStoredRecord,
} from '../support/tab';

let database: Database;
beforeEach(() => {
  openBrowser();
  database = createDatabase();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(closeBrowser);

const writeSetting = (data) => writeStoredRecord({ database }, 'settings', { id: 'a', data });
const readSetting = async () => (await readStoredRecord({ database }, 'settings', 'a'))?.data;

test('retries on a new connection when the first one hangs', async () => {
  hangConnections(1);
  const pendingWrite = writeSetting(1);
  await vi.advanceTimersToNextTimerAsync();
  await pendingWrite;
  expect(await readSetting()).toBe(1);
});

test('rejects after repeated timeouts, and reconnects for the next operation', async () => {
  hangConnections(2);
  const rejection = expect(writeSetting(1)).rejects.toThrow('timed out');
  await vi.runAllTimersAsync();
  await rejection;
  const pendingWrite = writeSetting(2);
  await vi.advanceTimersToNextTimerAsync();
  await pendingWrite;
  expect(await readSetting()).toBe(2);
});

test('a timed-out connection that resumes does not overwrite later writes', async () => {
  const resumeConnections = hangConnections(1);
  const pendingWrite = writeSetting('old');
  await vi.advanceTimersToNextTimerAsync();
  await pendingWrite;
  await writeSetting('new');
  resumeConnections();
  await waitForTicks(20);
  expect(await readSetting()).toBe('new');
});

test('replaces a closed connection', async () => {
  await writeSetting(1);
  await database.run(async (connection) => connection.close());
  expect(await readSetting()).toBe(1);
});

test('closes the connection on versionchange and rejects later writes', async () => {
  await writeSetting(1);
  const newerDatabase = await openDB('tens-roller', 99);
  await expect(writeSetting(2)).rejects.toMatchObject({ name: 'VersionError' });
  expect(await newerDatabase.get('settings', 'a')).toEqual({ id: 'a', data: 1 });
});
