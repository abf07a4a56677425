import { afterEach, beforeEach, expect, test } from 'vitest';
import { hashNameToId } from '../../src/core/id';
import {
  addCharacter,
  deleteCharacter,
  findSavedCharacter,
  saveCharacter,
} from '../../src/state/characters';
import { adjustCounter } from '../../src/state/combat';
import { createSavedCharacterHandle } from '../../src/state/editing';
import { applyStep, findStep } from '../../src/state/history';
import { purgeCharacter } from '../../src/state/purge-character';
import { listCharacterRevisions } from '../../src/state/revisions';
import { createBrowser } from './browser';
import { createFighter } from './steps';

// Sequences of faults that a random walk reaches too rarely, or whose outcome its model lacks.

const CUIRASS_ID = hashNameToId('Cuirass');
let [browser, first, second, mara, vex] = [];

const takeHit = ({ app }, character, amount) =>
  adjustCounter(app, createSavedCharacterHandle(app, character), {
    type: 'hit',
    counterId: CUIRASS_ID,
    amount,
  });

const getSpent = ({ counters }) => counters.find(({ id }) => id === CUIRASS_ID).spent;

const readSpent = async ({ id }) =>
  getSpent((await browser.readRecords()).get(`characters/${id}`).data);

const readNames = async () =>
  (await browser.readStore('characters')).map(({ data }) => data.name).sort();

async function wipeEverything() {
  await browser.wipeDatabase();
  browser.cacheEntries.clear();
}

function failCalls(tab, failingName) {
  tab.onStorageCall = (name) => {
    if (name === failingName) throw new Error(`Injected failure of ${name}`);
  };
}

async function eraseMara(tab) {
  deleteCharacter(tab.app, mara);
  await purgeCharacter(tab.app, mara);
}

beforeEach(async () => {
  browser = createBrowser();
  first = await browser.openTab();
  for (const name of ['Mara', 'Vex']) addCharacter(first.app, createFighter(name));
  [mara, vex] = first.app.savedCharacters.value;
  await first.synchronize();
  second = await browser.openTab();
});

afterEach(() => browser.close());

test('a commit that was reported failed is not applied again after a recovery', async () => {
  takeHit(first, vex, 7);
  first.lostAcknowledgement = 'failed';
  await first.synchronize();
  await second.synchronize();
  await browser.wipeDatabase();
  await second.synchronize();
  await first.synchronize();
  expect(await readSpent(vex)).toBe(7);
});

test('a refusal is reported although its commit was retried', async () => {
  takeHit(first, vex, 7);
  await first.synchronize();
  takeHit(second, vex, 2);
  await second.synchronize();
  applyStep(first.app, 'undo', findStep(first.app, 'undo'));
  first.lostAcknowledgement = 'retried';
  await first.synchronize();
  expect(first.app.activeNotice.value.error).toEqual({ code: 'historyChanged' });
});

test('a save that replaces a version unknown to its tab can be undone', async () => {
  const linked = { ...createFighter('Ada'), id: 'linked' };
  saveCharacter(first.app, linked);
  takeHit(first, linked, 7);
  await first.synchronize();
  saveCharacter(second.app, linked);
  await second.synchronize();
  expect(await readSpent(linked)).toBe(0);
  applyStep(second.app, 'undo', findStep(second.app, 'undo'));
  await second.synchronize();
  expect(await readSpent(linked)).toBe(7);
});

test('a recovery is reported although its commit was retried', async () => {
  await browser.wipeDatabase();
  const tab = await browser.openTab((tab) => (tab.lostAcknowledgement = 'retried'));
  expect(tab.app.persistence.recoveredFrom.value).toBe('secondCopy');
});

test('an erased character stays erased when an outdated tab recovers first', async () => {
  await eraseMara(first);
  await wipeEverything();
  await second.synchronize();
  await first.synchronize();
  expect(await readNames()).toEqual(['Vex']);
  expect([...browser.cacheEntries.keys()].join()).not.toContain(mara.id);
});

test('a tab that missed two wipes does not bring back an erased character', async () => {
  await eraseMara(first);
  for (const _ of [1, 2]) {
    await wipeEverything();
    await first.synchronize();
  }
  await second.synchronize();
  expect(await readNames()).toEqual(['Vex']);
});

test('a recovery removes an erased character from a second copy that lagged', async () => {
  failCalls(first, 'cache.put');
  await eraseMara(first);
  first.onStorageCall = undefined;
  expect((await browser.readSecondCopy()).records.has(`characters/${mara.id}`)).toBe(true);
  await browser.wipeDatabase();
  await first.synchronize();
  expect((await browser.readSecondCopy()).records.has(`characters/${mara.id}`)).toBe(false);
});

test('a fork keeps both versions of a character, and clears the history', async () => {
  takeHit(first, vex, 7);
  takeHit(first, mara, 1);
  await first.synchronize();
  await wipeEverything();
  takeHit(second, vex, 2);
  await second.synchronize();
  await first.synchronize();
  const revisions = listCharacterRevisions(first.app).map(({ data }) => data);
  const versions = [findSavedCharacter(first.app, vex.id), ...revisions];
  expect(versions.map(getSpent).sort()).toEqual([2, 7]);
  expect(await readSpent(mara)).toBe(1);
  expect(await browser.readStore('history')).toEqual([]);
});

test('a second copy that was unreadable at launch is recovered afterwards', async () => {
  await browser.close();
  await browser.wipeDatabase();
  const tab = await browser.openTab((tab) => {
    tab.onStorageCall = (name) => {
      if (name !== 'cache.open') return;
      tab.onStorageCall = undefined;
      throw new Error('Injected failure of cache.open');
    };
  });
  expect(await readNames()).toEqual(['Mara', 'Vex']);
  expect(tab.app.persistence.recoveredFrom.value).toBe('secondCopy');
});

test('a wipe in the middle of a reload loses nothing', async () => {
  second.kill();
  first.onStorageCall = (name) => {
    if (name !== 'database.getAll') return;
    first.onStorageCall = undefined;
    wipeEverything();
  };
  await first.app.persistence.reload();
  expect(await readNames()).toEqual(['Mara', 'Vex']);
});

test('a record that a tab could not read is recovered from the second copy', async () => {
  let failureCount = 0;
  const tab = await browser.openTab((tab) => {
    tab.onStorageCall = (name) => {
      if (name === 'database.get' && failureCount++ < 2) throw new Error('Injected read failure');
    };
  });
  expect(tab.app.savedCharacters.value).toHaveLength(1);
  await browser.wipeDatabase();
  await tab.synchronize();
  expect(await readNames()).toEqual(['Mara', 'Vex']);
});

test('a damaged record survives a wipe', async () => {
  const record = { id: 'damaged', version: 3, savedAt: 1, deleted: false, data: { name: 7 } };
  await first.app.persistence.keepUnreadable(new Map([['characters/damaged', record]]));
  await browser.waitUntilIdle();
  await browser.close();
  await browser.wipeDatabase();
  const { app } = await browser.openTab();
  expect([...app.persistence.damaged.value.keys()]).toEqual(['characters/damaged']);
  expect((await browser.readRecords()).get('characters/damaged')).toEqual(record);
});

test('another tab updates the second copy for a tab that was killed', async () => {
  takeHit(first, vex, 7);
  first.onStorageCall = (name) => name === 'cache.open' && first.kill();
  await first.synchronize();
  await browser.deliverMessages();
  const { records } = await browser.readSecondCopy();
  expect(getSpent(records.get(`characters/${vex.id}`).data)).toBe(7);
});
