import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { deleteDB } from 'idb';
import { vi } from 'vitest';
import { type App, createApp } from '../../src/state/app';
import { loadInitialCharacter } from '../../src/state/launch';
import { createSession } from '../../src/state/session';
import { startApp } from '../../src/state/start';
import { createDatabase, DATABASE_NAME } from '../../src/storage/database';
import { readLastOpen } from '../../src/storage/last-open';
import { createSecondCopy } from '../../src/storage/second-copy';
import { runRollJob } from '../../src/worker/job';

// Simulates a browser in Node: one database, one Cache Storage and any number of tabs. A tab
// commits only when it is synchronized, and broadcast messages are queued until `deliverMessages`,
// so that a test controls how stale each tab is.

const channelsByTab = new Map<App, { onmessage: (() => unknown) | null }>();
const unreadChannels = new Set();
/** The body of each Cache Storage entry, by URL. */
export const cacheEntries = new Map<string, string>();

const cache = {
  match: async (url) => (cacheEntries.has(url) ? new Response(cacheEntries.get(url)) : undefined),
  put: async (url, response) => void cacheEntries.set(url, await response.text()),
  delete: async (url) => cacheEntries.delete(url),
  keys: async () => [...cacheEntries.keys()].map((url) => ({ url })),
};

function createChannel() {
  const channel = {
    onmessage: null,
    postMessage() {
      for (const other of channelsByTab.values()) if (other !== channel) unreadChannels.add(other);
    },
  };
  return channel;
}

/** Delivers the queued messages, and resolves when every handler has finished. */
export async function deliverMessages() {
  const recipients = [...unreadChannels];
  unreadChannels.clear();
  for (const channel of recipients) await channel.onmessage?.();
}

export const dropMessages = () => unreadChannels.clear();

/** Starts with empty storage and no tab. */
export function openBrowser() {
  cacheEntries.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('location', { hash: '', pathname: '/', search: '' });
  vi.stubGlobal('history', { replaceState: () => Object.assign(location, { hash: '' }) });
}

export async function closeBrowser() {
  vi.restoreAllMocks();
  vi.useRealTimers();
  for (const tab of [...channelsByTab.keys()]) await killTab(tab);
}

const resolveRollInProcess = async (spec, manualDice = []) =>
  runRollJob({ id: 0, spec, manualDice });

/** Creates a tab that has not read storage yet. */
export function createTab(roller = resolveRollInProcess) {
  const channel = createChannel();
  const tab = createApp(createSession(roller), {
    database: createDatabase(),
    channel,
    secondCopy: createSecondCopy({ open: async () => cache }, navigator.locks),
  });
  channelsByTab.set(tab, channel);
  return tab;
}

/** Creates a tab and runs the launch sequence in it. The default `waitToCommit` never resolves. */
export async function openTab({ roller, waitToCommit = () => new Promise(() => {}) } = {}) {
  const tab = createTab(roller);
  await loadInitialCharacter(tab, readLastOpen(tab.database));
  await startApp(tab, waitToCommit);
  return tab;
}

/** Commits the pending commands of `tab`, reads other tabs' commits and updates the second copy. */
export async function syncTab({ persistence }: App) {
  await persistence.synchronize();
  await persistence.waitForSecondCopy();
}

/** Commits every tab's commands, then delivers the resulting messages. */
export async function syncAllTabs() {
  for (const tab of channelsByTab.keys()) await syncTab(tab);
  await deliverMessages();
}

/** Disconnects `tab`. Its pending commands are lost. */
export async function killTab(tab: App) {
  unreadChannels.delete(channelsByTab.get(tab));
  channelsByTab.delete(tab);
  tab.dismissNotice();
  await tab.persistence.waitForSecondCopy();
}

export async function closeTab(tab: App) {
  await syncTab(tab);
  await killTab(tab);
}

export async function restartTab(tab: App) {
  await closeTab(tab);
  return openTab();
}

/** Deletes IndexedDB and keeps Cache Storage, as Chromium can after a kill in mid-write. */
export const deleteDatabase = () => deleteDB(DATABASE_NAME);

export async function wipeSiteData() {
  await deleteDatabase();
  cacheEntries.clear();
}

export const readStoredRecord = ({ database }, storeName, id) =>
  database.run((connection) => connection.get(storeName, id));

export const readStoredIds = ({ database }, storeName) =>
  database.run((connection) => connection.getAllKeys(storeName));

/** Writes `record` without validation and without a journal entry. */
export const writeStoredRecord = ({ database }, storeName, record) =>
  database.run((connection) => connection.put(storeName, record));

/**
 * Makes `put` throw QuotaExceededError for records that match `shouldReject`. Returns a function
 * that restores it.
 */
export function rejectWrites(shouldReject = (_record) => true) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (record) {
    if (shouldReject(record)) throw new DOMException('The disk is full.', 'QuotaExceededError');
    return put.call(this, record);
  });
  return () => spy.mockRestore();
}

/**
 * Delays the `success` event of the next `count` calls to `indexedDB.open` until the returned
 * function is called.
 */
export function hangConnections(count) {
  const open = indexedDB.open.bind(indexedDB);
  const { promise: released, resolve: release } = Promise.withResolvers();
  const spy = vi.spyOn(indexedDB, 'open');
  for (let index = 0; index < count; index++)
    spy.mockImplementationOnce((...args) => {
      const request = open(...args);
      const addListener = request.addEventListener.bind(request);
      request.addEventListener = (type, listener) =>
        addListener(
          type,
          type === 'success' ? (event) => released.then(() => listener(event)) : listener,
        );
      return request;
    });
  return release;
}

/** Waits for `count` event loop iterations. A database write takes several. */
export async function waitForTicks(count) {
  for (let tick = 0; tick < count; tick++) await new Promise(setImmediate);
}
