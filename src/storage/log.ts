import { MAX_LOG_ENTRIES } from '../core/limits';
import type { LogEntry } from '../core/roll/log-entry';
import { FORMAT_VERSION, type StoredRecord } from '../formats/migrations/current-version';
import type { Database, Transaction } from './database';

/** A change to the log, which is too long to hold in memory. */
export type LogWrite =
  | { type: 'append'; entry: LogEntry }
  /** Adds the entries that are missing, each at its own time. `entries` is oldest first. */
  | { type: 'import'; entries: LogEntry[] }
  | { type: 'update'; entryId: string; fields: Partial<LogEntry> }
  /** Replaces every entry by `transform(entry)`, or removes it where that is undefined. */
  | { type: 'rewrite'; transform: (entry: LogEntry) => LogEntry | undefined };

/** Migrates and validates a stored entry. Undefined if it is damaged. */
export type ParseEntry = (record: StoredRecord) => LogEntry | undefined;

const SORT_KEY_LENGTH = 9;
const PAGE_SIZE = 40;

const toRecord = (id: string, entry: LogEntry): StoredRecord => ({
  id,
  version: FORMAT_VERSION,
  savedAt: entry.timestamp,
  deleted: false,
  data: entry,
});

/** A key starts with the entry's time, raised to follow `previousKey` if the clock was set back. */
function createKey({ id, timestamp }: LogEntry, previousKey = '') {
  const previous = Number.parseInt(previousKey.slice(0, SORT_KEY_LENGTH), 36) || 0;
  return (
    Math.max(timestamp, previous + 1)
      .toString(36)
      .padStart(SORT_KEY_LENGTH, '0') + id
  );
}

export async function writeLog(transaction: Transaction, write: LogWrite, parseEntry: ParseEntry) {
  const store = transaction.objectStore('log');
  if (write.type === 'append') {
    const last = await store.openKeyCursor(null, 'prev');
    await store.put(toRecord(createKey(write.entry, last?.key as string), write.entry));
  } else if (write.type === 'import') {
    let key: string | undefined;
    const records = write.entries.map((entry) => toRecord((key = createKey(entry, key)), entry));
    await Promise.all(
      records.map(async (record) => {
        const existingKey = await store.index('entryId').getKey((record.data as LogEntry).id);
        if (!existingKey) await store.put(record);
      }),
    );
  } else if (write.type === 'update') {
    const record = await store.index('entryId').get(write.entryId);
    const entry = record && parseEntry(record);
    if (entry) await store.put(toRecord(record.id, { ...entry, ...write.fields }));
  } else {
    const records: StoredRecord[] = await store.getAll();
    await Promise.all(
      records.map(async (record) => {
        const entry = parseEntry(record);
        const changed = entry && write.transform(entry);
        if (changed !== entry)
          await (changed ? store.put(toRecord(record.id, changed)) : store.delete(record.id));
      }),
    );
  }
}

/** Yields the records newest first, read a page at a time. */
export async function* iterateLog(database: Database) {
  const keys = await database.run((connection) => connection.getAllKeys('log'));
  const kept = keys.slice(-MAX_LOG_ENTRIES);
  for (let end = kept.length; end > 0; end -= PAGE_SIZE) {
    const range = IDBKeyRange.bound(kept[Math.max(0, end - PAGE_SIZE)], kept[end - 1]);
    const page: StoredRecord[] = await database.run((connection) =>
      connection.getAll('log', range),
    );
    yield* page.reverse();
  }
}

/** Deletes the oldest records past `MAX_LOG_ENTRIES`. */
export const trimLog = (database: Database) =>
  database.run(async (connection) => {
    const lastExcessKey = (await connection.getAllKeys('log')).at(-MAX_LOG_ENTRIES - 1);
    if (lastExcessKey) await connection.delete('log', IDBKeyRange.upperBound(lastExcessKey));
  });
