import 'fake-indexeddb/auto';
import { setImmediate } from 'node:timers/promises';
import { IDBFactory } from 'fake-indexeddb';
import { deleteDB } from 'idb';
import { vi } from 'vitest';
import { createApp } from '../../src/state/app';
import { createSession } from '../../src/state/session';
import { startApp } from '../../src/state/start';
import { COLLECTIONS, createDatabase, DATABASE_NAME } from '../../src/storage/database';
import { createSecondCopy } from '../../src/storage/second-copy';
import { runRollJob } from '../../src/worker/job';

// One origin in Node: IndexedDB, Cache Storage, Web Locks and a BroadcastChannel, with fault
// injection for each tab. A tab commits only when it synchronizes, so a test controls the order.

const waitForever = () => new Promise(() => {});

/** Calls `onCall(name)` before each request made through `target`, its object stores or their indexes. */
const interceptRequests = (target, onCall) =>
  new Proxy(target, {
    get(_, name) {
      if (typeof target[name] !== 'function') return target[name];
      return (...parameters) => {
        if (['transaction', 'objectStore', 'index'].includes(name))
          return interceptRequests(target[name](...parameters), onCall);
        onCall(`database.${name}`);
        const request = target[name](...parameters);
        // The caller never awaits it if `onCall` throws for the next request.
        request?.catch?.(() => {});
        return request;
      };
    },
  });

/** `entries` maps each URL to its body. `runCall(name, operation)` wraps every call. */
function createCacheStorage(entries, runCall) {
  const cache = {
    match: (url) =>
      runCall('cache.match', () => {
        const body = entries.get(url);
        return body && { json: async () => JSON.parse(body) };
      }),
    async put(url, response) {
      const body = await response.text();
      await runCall('cache.put', () => entries.set(url, body));
    },
    delete: (url) => runCall('cache.delete', () => entries.delete(url)),
    keys: () => runCall('cache.keys', () => [...entries.keys()].map((url) => ({ url }))),
  };
  return { open: () => runCall('cache.open', () => cache) };
}

export function createBrowser() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('location', { hash: '', pathname: '/', search: '' });
  vi.stubGlobal('history', { replaceState() {} });
  const cacheEntries = new Map();
  const liveTabs = new Set();
  const inspector = createDatabase();
  let lockQueue = Promise.resolve();
  let activeCount = 0;

  function trackActivity(promise) {
    activeCount++;
    return promise.finally(() => activeCount--);
  }

  async function waitUntilIdle() {
    do await setImmediate();
    while (activeCount);
  }

  function createTab() {
    const connection = createDatabase();
    const openTransactions = new Set();
    const killed = Promise.withResolvers();
    const tab = {
      /** Called with the name of each storage call, before it runs. It may throw or kill the tab. */
      onStorageCall: undefined,
      /** `retried`: the next commit lands and runs again. `failed`: it lands and rejects. */
      lostAcknowledgement: undefined,
      hasUnreadMessage: false,
      isKilled: false,
      /** Aborts the open transactions and releases the lock. None of the tab's promises settles afterwards. */
      kill() {
        tab.isKilled = true;
        liveTabs.delete(tab);
        tab.app.dismissNotice();
        for (const transaction of openTransactions)
          try {
            transaction.abort();
          } catch {
            // It has already committed.
          }
        killed.resolve();
      },
      /** Resolves when `promise` does, or when the tab is killed. */
      raceWithKill: (promise) => Promise.race([promise, killed.promise]),
      async synchronize() {
        await tab.raceWithKill(tab.app.persistence.synchronize());
        await waitUntilIdle();
      },
    };

    function beforeCall(name) {
      if (!tab.isKilled) tab.onStorageCall?.(name);
      if (tab.isKilled) throw new Error(`${name} was called in a killed tab`);
    }

    const settleUnlessKilled = (promise) =>
      trackActivity(promise).finally(() => tab.isKilled && waitForever());

    async function runTransaction(operation, options) {
      let hasWritten = false;
      const attemptTransaction = () =>
        connection.runTransaction(async (transaction) => {
          openTransactions.add(transaction);
          transaction.done.catch(() => {}).then(() => openTransactions.delete(transaction));
          const result = await operation(
            interceptRequests(transaction, (name) => {
              hasWritten ||= name === 'database.put';
              beforeCall(name);
            }),
          );
          beforeCall('database.commit');
          return result;
        }, options);
      const result = await attemptTransaction();
      beforeCall('database.acknowledge');
      const fault = hasWritten && tab.lostAcknowledgement;
      if (!fault) return result;
      tab.lostAcknowledgement = undefined;
      if (fault === 'failed') throw new Error('The transaction committed, but was reported failed');
      return attemptTransaction();
    }

    const database = {
      run: (operation) =>
        settleUnlessKilled(connection.run((idb) => operation(interceptRequests(idb, beforeCall)))),
      runTransaction: (...parameters) => settleUnlessKilled(runTransaction(...parameters)),
    };
    const cacheStorage = createCacheStorage(cacheEntries, (name, operation) =>
      settleUnlessKilled(
        setImmediate().then(() => {
          beforeCall(name);
          return operation();
        }),
      ),
    );
    const locks = {
      request(_name, callback) {
        const result = lockQueue.then(() => tab.raceWithKill(callback()));
        lockQueue = result.catch(() => {});
        return settleUnlessKilled(result);
      },
    };
    tab.channel = {
      onmessage: null,
      postMessage() {
        for (const other of liveTabs) other.hasUnreadMessage ||= other !== tab;
      },
    };
    const session = createSession(async (spec, manualDice = []) =>
      runRollJob({ id: 0, spec, manualDice }),
    );
    const secondCopy = createSecondCopy(cacheStorage, locks);
    tab.app = createApp(session, { database, channel: tab.channel, secondCopy });
    liveTabs.add(tab);
    return tab;
  }

  /** `configure(tab)` runs before the first storage call. */
  async function openTab(configure) {
    const tab = createTab();
    configure?.(tab);
    await tab.raceWithKill(startApp(tab.app, waitForever));
    await waitUntilIdle();
    return tab;
  }

  /** Delivers the queued messages to all tabs concurrently. */
  async function deliverMessages() {
    for (const tab of liveTabs)
      if (tab.hasUnreadMessage) {
        tab.hasUnreadMessage = false;
        tab.channel.onmessage();
      }
    await waitUntilIdle();
  }

  const readStore = (name) => inspector.run((idb) => idb.getAll(name));

  async function readRecords() {
    const stores = await Promise.all(COLLECTIONS.map(readStore));
    return new Map(
      stores.flatMap((records, index) =>
        records.map((record) => [`${COLLECTIONS[index]}/${record.id}`, record]),
      ),
    );
  }

  return {
    ...{ openTab, waitUntilIdle, deliverMessages, readStore, readRecords, cacheEntries },
    dropMessages() {
      for (const tab of liveTabs) tab.hasUnreadMessage = false;
    },
    readSecondCopy: () =>
      createSecondCopy(
        createCacheStorage(cacheEntries, async (_name, operation) => operation()),
        { request: (_name, callback) => callback() },
      ).read(),
    wipeDatabase: () => deleteDB(DATABASE_NAME),
    async close() {
      for (const tab of liveTabs) tab.kill();
      await waitUntilIdle();
    },
  };
}
