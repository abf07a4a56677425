import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

/** The object stores whose records are all held in memory. */
export const COLLECTIONS = ['settings', 'characters', 'foes', 'tasks', 'history'] as const;
export type Collection = (typeof COLLECTIONS)[number];

// All sites on an origin share its storage, so the name must not be a common word.
export const DATABASE_NAME = 'tens-roller';
// Raised with the format, so that a tab of an older release cannot open the database.
const DATABASE_VERSION = 3;
const TIMEOUT_MS = 2500;

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

const openDatabase = (onClosed: () => void) =>
  openDB(DATABASE_NAME, DATABASE_VERSION, {
    upgrade(database, _oldVersion, _newVersion, transaction) {
      for (const name of [...COLLECTIONS, 'log'])
        if (!database.objectStoreNames.contains(name))
          database.createObjectStore(name, { keyPath: 'id' });
      transaction.objectStore('log').createIndex('entryId', 'data.id');
      database
        .createObjectStore('journal', { keyPath: 'revision' })
        .createIndex('commandId', 'commandIds', { multiEntry: true });
    },
    blocking: onClosed,
    terminated: onClosed,
  });

/** Creates one tab's connection to IndexedDB. It opens at the first operation. */
export function createDatabase() {
  let connection: Promise<IDBPDatabase> | undefined;

  function disconnect() {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  }

  type Operation<Value> = (database: IDBPDatabase) => Promise<Value>;

  const attemptOperation = <Value>(operation: Operation<Value>, timeoutMs: number) =>
    new Promise<Value>((resolve, reject) => {
      let hasTimedOut = false;
      const timer = setTimeout(() => {
        hasTimedOut = true;
        reject(new Error(`IndexedDB operation timed out after ${timeoutMs} ms`));
      }, timeoutMs);
      connection ??= openDatabase(disconnect);
      connection
        .then((database) => (hasTimedOut ? undefined : operation(database).then(resolve)))
        .catch(reject)
        .finally(() => clearTimeout(timer));
    });

  /**
   * WebKit loses or hangs connections after a period in the background, so a failed `operation`
   * is retried once on a new connection. It must be idempotent.
   */
  const run = <Value>(operation: Operation<Value>, timeoutMs = TIMEOUT_MS) =>
    attemptOperation(operation, timeoutMs).catch(() => {
      disconnect();
      return attemptOperation(operation, timeoutMs);
    });

  /** Runs `operation` in one transaction over every object store. Resolves once it is on disk. */
  const runTransaction = <Value>(
    operation: (transaction: Transaction) => Promise<Value>,
    { timeoutMs, durability }: { timeoutMs?: number } & IDBTransactionOptions,
  ) =>
    run(async (database) => {
      const names = [...database.objectStoreNames];
      const transaction = database.transaction(names, 'readwrite', { durability });
      // A request that throws before it starts, as on a full disk, does not abort by itself.
      const result = operation(transaction).catch((error) => {
        transaction.abort();
        throw error;
      });
      return (await Promise.all([result, transaction.done]))[0];
    }, timeoutMs);

  return { run, runTransaction };
}

export type Database = ReturnType<typeof createDatabase>;
