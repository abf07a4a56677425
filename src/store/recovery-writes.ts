import { isEqual } from 'es-toolkit';
import type { StoredRecord } from '../formats/migrations/current-version';
import { createRandomId } from '../platform/random-id';
import type { Database } from '../storage/database';
import {
  appendJournalEntry,
  isCommandStored,
  mergeOrigins,
  type Position,
  readLatestPosition,
} from '../storage/journal';
import { type RecordChanges, type RecordKey, readRecords, writeRecords } from '../storage/records';

// The writes that put records back into the database without a command.

/** For transactions that may write every record. */
export const BULK_TIMEOUT_MS = 60_000;

/**
 * Writes `changes` in one transaction, and records that the database now includes `positions`.
 * `keys` go into the journal. Returns undefined if the database is no longer at `latest`.
 */
export function writeRecovered(
  database: Database,
  changes: RecordChanges,
  keys: RecordKey[],
  latest: Position | undefined,
  positions: Position[],
) {
  const id = createRandomId();
  const start = latest ?? { databaseId: id, revision: 0 };
  const origins = mergeOrigins([start, ...positions]).filter(
    ({ databaseId }) => databaseId !== start.databaseId,
  );
  const commandIds = [...positions.flatMap(({ recentCommandIds = [] }) => recentCommandIds), id];
  let written: Position | undefined;
  return database.runTransaction(
    async (transaction) => {
      if (await isCommandStored(transaction, id)) return written;
      if (!isEqual(await readLatestPosition(transaction), latest)) return;
      await writeRecords(transaction, changes);
      written = await appendJournalEntry(transaction, { ...start, origins }, { keys, commandIds });
      return written;
    },
    { timeoutMs: BULK_TIMEOUT_MS, durability: 'strict' },
  );
}

/** Stores `records` unparsed wherever their keys are free. The next commit lists them as damaged. */
export const addUnreadable = (database: Database, records: Map<RecordKey, StoredRecord>) =>
  database.runTransaction(async (transaction) => {
    const latest = await readLatestPosition(transaction);
    const existing = await readRecords(transaction, [...records.keys()]);
    const added = new Map([...records].filter(([key]) => !existing.get(key)));
    await writeRecords(transaction, added);
    if (latest)
      await appendJournalEntry(transaction, latest, { keys: [...added.keys()], commandIds: [] });
  }, {});
