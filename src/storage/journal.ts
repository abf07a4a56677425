import { uniq, uniqBy } from 'es-toolkit';
import type { Database, Transaction } from './database';
import { type RecordKey, readRecords } from './records';

// Every write transaction appends one entry to the journal. From it, a tab or the second copy
// learns which records changed since its own position, whatever messages it missed.

type Revision = { databaseId: string; revision: number };

/** A state of the database. */
export type Position = Revision & {
  /** The states of lost databases whose records this one has recovered. */
  origins?: Revision[];
  /** The last commands stored. They outlive a lost journal, so that a retry is still skipped. */
  recentCommandIds?: string[];
};

type JournalEntry = Position & { keys: RecordKey[]; commandIds: string[] };

const MAX_JOURNAL_ENTRIES = 1000;
const MAX_RECENT_COMMANDS = 50;

const toPosition = ({ databaseId, revision, origins, recentCommandIds }: Position): Position => ({
  databaseId,
  revision,
  origins,
  recentCommandIds,
});

/** Whether the state at `position` includes every change up to `other`. */
export const includesPosition = (position: Position, other: Position) =>
  [position, ...(position.origins ?? [])].some(
    (known) => known.databaseId === other.databaseId && known.revision >= other.revision,
  );

/** The highest revision of each database that any of `positions` includes. */
export const mergeOrigins = (positions: Position[]): Revision[] =>
  uniqBy(
    positions
      .flatMap(({ databaseId, revision, origins = [] }) => [{ databaseId, revision }, ...origins])
      .sort((a, b) => b.revision - a.revision),
    ({ databaseId }) => databaseId,
  );

/** Undefined for a database that is new, was lost, or is of an older version. */
export async function readLatestPosition(transaction: Transaction): Promise<Position | undefined> {
  const cursor = await transaction.objectStore('journal').openCursor(null, 'prev');
  return cursor ? toPosition(cursor.value) : undefined;
}

export const getLatestPosition = (database: Database) =>
  database.runTransaction(readLatestPosition, {});

/** Returns the records changed after `since`, or undefined if the journal does not contain `since`. */
export async function readChangesSince(transaction: Transaction, since: Position) {
  const journal = transaction.objectStore('journal');
  const [first, ...later]: JournalEntry[] = await journal.getAll(
    IDBKeyRange.lowerBound(since.revision),
  );
  if (first?.databaseId !== since.databaseId || first.revision !== since.revision) return;
  return {
    position: toPosition(later.at(-1) ?? first),
    changes: await readRecords(transaction, uniq(later.flatMap(({ keys }) => keys))),
  };
}

/** The `origins` that a database was created from, and the `keys` in which it may differ from them. */
export type Fork = { origins: Revision[]; keys: RecordKey[] };

/** Undefined if the journal no longer holds its first entry. */
export async function readFork(database: Database): Promise<Fork | undefined> {
  const entries: JournalEntry[] = await database.run((connection) => connection.getAll('journal'));
  if (entries[0]?.revision !== 1) return;
  return { origins: entries[0].origins ?? [], keys: uniq(entries.flatMap(({ keys }) => keys)) };
}

export const isCommandStored = async (transaction: Transaction, commandId: string) =>
  (await transaction.objectStore('journal').index('commandId').getKey(commandId)) !== undefined;

/** Appends the entry that follows `position`, and returns its position. */
export async function appendJournalEntry(
  transaction: Transaction,
  position: Position,
  entry: Pick<JournalEntry, 'keys' | 'commandIds'>,
): Promise<Position> {
  const journal = transaction.objectStore('journal');
  const next = toPosition({
    ...position,
    revision: position.revision + 1,
    recentCommandIds: [...(position.recentCommandIds ?? []), ...entry.commandIds].slice(
      -MAX_RECENT_COMMANDS,
    ),
  });
  await Promise.all([
    journal.put({ ...next, ...entry }),
    journal.delete(next.revision - MAX_JOURNAL_ENTRIES),
  ]);
  return next;
}
