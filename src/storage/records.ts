import type { StoredRecord } from '../formats/migrations/current-version';
import { COLLECTIONS, type Collection, type Database, type Transaction } from './database';

/** Names one record of one collection. */
export type RecordKey = `${Collection}/${string}`;

/** Records by key. An undefined value is a record that was removed. */
export type RecordChanges = Map<RecordKey, StoredRecord | undefined>;

export const toRecordKey = (collection: Collection, id: string): RecordKey => `${collection}/${id}`;

export function parseRecordKey(key: RecordKey) {
  const slashIndex = key.indexOf('/');
  return { collection: key.slice(0, slashIndex) as Collection, id: key.slice(slashIndex + 1) };
}

export async function readRecords(
  transaction: Transaction,
  keys: RecordKey[],
): Promise<RecordChanges> {
  const reads = keys.map(async (key) => {
    const { collection, id } = parseRecordKey(key);
    return [key, await transaction.objectStore(collection).get(id)] as const;
  });
  return new Map(await Promise.all(reads));
}

export const writeRecords = (transaction: Transaction, changes: RecordChanges) =>
  Promise.all(
    [...changes].map(async ([key, record]) => {
      const { collection, id } = parseRecordKey(key);
      const store = transaction.objectStore(collection);
      await (record ? store.put(record) : store.delete(id));
    }),
  );

const MAX_FAILED_READS = 3;

/**
 * Passes every record, unvalidated, to `onRecord`. Characters are read one at a time, so that
 * validating many never blocks a tap. Returns the keys that could not be read.
 */
export async function scanRecords(
  database: Database,
  onRecord: (key: RecordKey, record: StoredRecord) => void,
) {
  const failedKeys: RecordKey[] = [];
  for (const collection of COLLECTIONS.filter((name) => name !== 'characters'))
    for (const record of await database.run((connection) => connection.getAll(collection)))
      onRecord(toRecordKey(collection, record.id), record);
  for (const id of await database.run((connection) => connection.getAllKeys('characters'))) {
    const key = toRecordKey('characters', `${id}`);
    const record = await database
      .run((connection) => connection.get('characters', id))
      .catch((error) => {
        // One unreadable record must not hide the rest, but a database that hangs is given up.
        if (failedKeys.push(key) === MAX_FAILED_READS) throw error;
      });
    if (record) onRecord(key, record);
  }
  return failedKeys;
}
