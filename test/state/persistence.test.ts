import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseBackup } from '../../src/formats/backup/backup';
import { FORMAT_VERSION } from '../../src/formats/migrations/current-version';
import type { App } from '../../src/state/app';
import { createDamagedRecordFile } from '../../src/state/backups';
import { findSavedCharacter, saveCharacter } from '../../src/state/characters';
import { dispatch, flushCommands, setSetting } from '../../src/state/commands';
import { savePreviewedCharacter, saveScannedCharacter } from '../../src/state/linked-characters';
import { startApp } from '../../src/state/start';
import { listTasks } from '../../src/state/tasks';
import { getRecord } from '../../src/store/workspace';
import { makeCharacter } from '../support/characters';
import {
  cacheEntries,
  closeBrowser,
  createTab,
  hangConnections,
  openBrowser,
  openTab,
  readStoredIds,
  readStoredRecord,
  rejectWrites,
  restartTab,
  syncTab,
  waitForTicks,
  writeStoredRecord,
} from '../support/tab';
import { readV1Fixture } from '../support/version-1';
import { createBackupText, createTask, getCharacterNames, restoreParts, toRecord } from './helpers';

const ANN = makeCharacter({ id: 'ann', name: 'Ann' });
const BO = makeCharacter({ id: 'bo', name: 'Bo' });

let tab: App;
beforeEach(() => {
  openBrowser();
  tab = createTab();
});
afterEach(closeBrowser);

const readStoredCharacter = (id) => readStoredRecord(tab, 'characters', id);

test('a command is committed once waitToCommit resolves', async () => {
  const { promise, resolve } = Promise.withResolvers();
  tab = await openTab({ waitToCommit: () => promise });
  saveCharacter(tab, ANN);
  await waitForTicks(30);
  expect(await readStoredCharacter('ann')).toBeUndefined();
  resolve();
  await vi.waitFor(() => expect(tab.store.pending.value).toEqual([]), 10_000);
  expect((await readStoredCharacter('ann')).data).toEqual(ANN);
});

test('a failed write stays pending, and is retried with the next write', async () => {
  tab = await openTab();
  const allowWrites = rejectWrites();
  saveCharacter(tab, ANN);
  expect(await flushCommands(tab)).toBe(false);
  expect(findSavedCharacter(tab, 'ann')).toEqual(ANN);
  expect(await readStoredCharacter('ann')).toBeUndefined();
  allowWrites();
  saveCharacter(tab, BO);
  expect(await flushCommands(tab)).toBe(true);
  expect((await readStoredCharacter('ann')).data).toEqual(ANN);
});

test('a restore that cannot be written changes nothing, and does not block later commands', async () => {
  tab = await openTab();
  rejectWrites(({ id }) => id === 'ann');
  expect(
    await restoreParts(tab, { characters: [toRecord(ANN)], tasks: [toRecord(createTask())] }),
  ).toBe(false);
  expect([getCharacterNames(tab), listTasks(tab)]).toEqual([[], []]);
  saveCharacter(tab, BO);
  expect(await flushCommands(tab)).toBe(true);
  expect([await readStoredIds(tab, 'characters'), await readStoredIds(tab, 'tasks')]).toEqual([
    ['bo'],
    [],
  ]);
});

test('a load that times out is reported as failed, not as empty', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  hangConnections(2);
  const started = startApp(tab, async () => {});
  await vi.runAllTimersAsync();
  await started;
  expect([tab.persistence.loadStatus.value, tab.isFirstRun.value]).toEqual(['failed', false]);
});

describe.each([
  ['damaged', { version: FORMAT_VERSION, data: { name: 'Half a record' } }],
  ['newer', { version: 99, data: ANN }],
])('a %s record', (_, fields) => {
  const record = { id: 'ann', savedAt: 1, deleted: false, ...fields };
  const key = 'characters/ann';
  beforeEach(async () => {
    await writeStoredRecord(tab, 'characters', record);
    await writeStoredRecord(tab, 'characters', toRecord(BO));
    tab = await openTab();
  });

  test('is listed with its error, and the other records load', () => {
    expect(getCharacterNames(tab)).toEqual(['Bo']);
    expect([...tab.persistence.damaged.value]).toEqual([
      [key, { record, error: expect.objectContaining({ code: expect.any(String) }) }],
    ]);
  });

  test.each([
    ['a restore', () => restoreParts(tab, { characters: [toRecord(ANN)] })],
    ['a scanned link', () => saveScannedCharacter(tab, ANN)],
    [
      'a previewed link',
      () => {
        tab.setActiveCharacter(ANN, true);
        return savePreviewedCharacter(tab);
      },
    ],
  ])('is not overwritten by %s with its id', async (_, saveAnn) => {
    await saveAnn();
    tab = await restartTab(tab);
    expect(getCharacterNames(tab)).toEqual(['Ann', 'Bo']);
    expect(await readStoredCharacter('ann')).toEqual(record);
  });

  test('is exported as it is stored, alone and in a backup', async () => {
    for (const text of [
      await createDamagedRecordFile(tab, key).text(),
      await createBackupText(tab),
    ])
      expect(parseBackup(text).value.unreadable).toMatchObject([{ store: 'characters', record }]);
  });

  test('is removed from the database and the second copy', async () => {
    await syncTab(tab);
    expect([...cacheEntries.values()].join()).toContain(record.data.name);
    dispatch(tab, [{ type: 'removeDamagedRecord', key }]);
    await syncTab(tab);
    expect(tab.persistence.damaged.value.size).toBe(0);
    expect(await readStoredIds(tab, 'characters')).toEqual(['bo']);
    expect([...cacheEntries.values()].join()).not.toContain(record.data.name);
  });
});

test('a corrupt setting can be overwritten', async () => {
  await writeStoredRecord(tab, 'settings', { id: 'wakeLock' });
  tab = await openTab();
  setSetting(tab, 'wakeLock', true);
  await syncTab(tab);
  expect((await readStoredRecord(tab, 'settings', 'wakeLock')).data).toBe(true);
});

const V1_RECORDS = JSON.parse(readV1Fixture('database.json')).characters;

test('a load migrates version 1 records in storage, and leaves a corrupt one unchanged', async () => {
  for (const record of V1_RECORDS) await writeStoredRecord(tab, 'characters', record);
  tab = await openTab();
  for (const original of V1_RECORDS) {
    const { id, deleted, savedAt, data } = original;
    const migrated = { id, deleted, savedAt, version: FORMAT_VERSION, data: { name: data.name } };
    if (id === 'lost000001') expect(await readStoredCharacter(id)).toEqual(original);
    else {
      expect(await readStoredCharacter(id)).toMatchObject(migrated);
      expect(await readStoredCharacter(id)).toEqual(getRecord(tab.store, 'characters', id));
    }
  }
});

test('version 1 records load on a full disk, and stay unchanged in storage', async () => {
  const wren = V1_RECORDS.find(({ id }) => id === 'wren000001');
  await writeStoredRecord(tab, 'characters', wren);
  rejectWrites();
  tab = await openTab();
  expect(getCharacterNames(tab)).toEqual(['Wren']);
  expect(await readStoredCharacter(wren.id)).toEqual(wren);
});

test('each replaced version is kept as a revision, even within one millisecond', async () => {
  tab = await openTab();
  vi.spyOn(Date, 'now').mockReturnValue(5000);
  for (const level of [1, 2, 2, 3])
    saveCharacter(tab, { ...ANN, level, lineage: [{ deviceId: 'other', count: level }] });
  await syncTab(tab);
  const records = await Promise.all(
    (await readStoredIds(tab, 'characters')).map(readStoredCharacter),
  );
  expect(records.map(({ id, deleted, data }) => [id, deleted, data.level])).toEqual([
    ['ann', false, 3],
    ['ann@5000', true, 1],
    ['ann@5001', true, 2],
  ]);
});
