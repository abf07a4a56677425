import type { LogEntry } from '../core/roll/log-entry';
import type { StoredRecord } from '../formats/migrations/current-version';
import { migrateAndValidate } from '../formats/migrations/migrate';
import type { Database } from '../storage/database';
import { iterateLog, type LogWrite } from '../storage/log';
import { applyCommands } from './command';
import type { Store } from './store';

export function parseLogRecord({ version, data }: StoredRecord) {
  const entry = migrateAndValidate('logEntry', version, data);
  return entry.ok ? entry.value : undefined;
}

/** Applies `write` to `entries`, which are newest first. Applying it twice changes nothing more. */
export function applyLogWrite(entries: LogEntry[], write: LogWrite): LogEntry[] {
  if (write.type === 'append')
    return entries.some(({ id }) => id === write.entry.id) ? entries : [write.entry, ...entries];
  if (write.type === 'update')
    return entries.map((entry) =>
      entry.id === write.entryId ? { ...entry, ...write.fields } : entry,
    );
  if (write.type === 'rewrite') return entries.flatMap((entry) => write.transform(entry) ?? []);
  const ids = new Set(entries.map(({ id }) => id));
  return [...entries, ...write.entries.filter(({ id }) => !ids.has(id)).reverse()];
}

/**
 * Reads the newest `count` entries, of one character or of all, with those that are still pending.
 * `isComplete` is false if the database could not be read.
 */
export async function readLog(
  { store, database }: { store: Store; database: Database },
  count: number,
  characterId?: string,
) {
  const { logWrites } = applyCommands(store.confirmedSource, store.pending.peek());
  const isRequested = (entry?: Partial<LogEntry>) =>
    !characterId || entry?.characterId === characterId;
  const stored: LogEntry[] = [];
  let isComplete = true;
  try {
    for await (const record of iterateLog(database)) {
      const entry = isRequested(record.data as LogEntry) && parseLogRecord(record);
      if (entry && stored.push(entry) === count) break;
    }
  } catch {
    isComplete = false;
  }
  return {
    entries: logWrites.reduce(applyLogWrite, stored).filter(isRequested).slice(0, count),
    isComplete,
  };
}
