import { readAttack } from '../core/fight/exchange';
import { findById } from '../core/id';
import { groupByEvening } from '../core/roll/evenings';
import type { LogEntry } from '../core/roll/log-entry';
import { getModifierScale, NO_MODIFIERS } from '../core/roll/modifiers';
import { listRolledFaces, type RollSpec } from '../core/roll/roll';
import { applyLogWrite, readLog } from '../store/log';
import { getSetting } from '../store/workspace';
import type { App } from './app';
import { dispatch } from './commands';

const RECENT_ENTRY_COUNT = 9;
const INITIAL_EVENING_READ_COUNT = 240;

/** Keeps the newest `RECENT_ENTRY_COUNT` log entries in memory, including those of other tabs. */
export function trackRecentLogEntries(app: App) {
  const { recentLogEntries, store, persistence } = app;
  async function reloadEntries() {
    const lastWrites = store.lastLogWrites.peek();
    const { entries } = await readLog(app, RECENT_ENTRY_COUNT);
    // `entries` may lack the writes of a command that was dispatched during the read.
    if (lastWrites === store.lastLogWrites.peek()) recentLogEntries.value = entries;
    else await reloadEntries();
  }
  persistence.externalChangeCount.subscribe(reloadEntries);
  store.lastLogWrites.subscribe((writes) => {
    recentLogEntries.value = writes
      .reduce(applyLogWrite, recentLogEntries.peek())
      .slice(0, RECENT_ENTRY_COUNT);
  });
}

/**
 * Reads all entries of the evening that contains `entryId`, newest first, of one character or of
 * all. `isComplete` is false if the database could not be read.
 */
export async function readEvening(app: App, entryId: string, characterId?: string) {
  for (let count = INITIAL_EVENING_READ_COUNT; ; count *= 5) {
    const { entries, isComplete } = await readLog(app, count, characterId);
    const evenings = groupByEvening(entries);
    const evening = evenings.find((candidate) => findById(candidate, entryId));
    // The oldest evening that was read may continue past `count`.
    if (entries.length < count || (evening && evening !== evenings.at(-1)))
      return { entries: evening ?? [], isComplete };
  }
}

/** Evaluates the same dice again under a changed `spec`. `previousVerdict` is what the log then quotes. */
export async function adjustLoggedRoll(
  app: App,
  entry: LogEntry,
  spec: RollSpec,
  previousVerdict: string,
) {
  const roll = { ...entry.roll, ...(await app.roller(spec, listRolledFaces(entry.roll))) };
  const fields = { roll, adjustedFrom: entry.adjustedFrom ?? previousVerdict };
  const open = getSetting(app.store, 'exchange');
  const exchange =
    open?.id === entry.id && open.exchange && !open.exchange.taken
      ? { ...open.exchange, ...readAttack(roll) }
      : undefined;
  const adjusted = { ...entry, ...fields, ...(exchange && { exchange }) };
  if (app.displayedEntry.peek()?.id === entry.id) {
    app.displayedEntry.value = adjusted;
    const [check] = spec.checks;
    if (check && spec.kind !== 'party')
      app.setRepeatModifiers({ ...NO_MODIFIERS, [getModifierScale(check)]: check.modifier });
  }
  dispatch(app, [
    { type: 'updateLogEntry', entryId: entry.id, fields },
    { type: 'adjustTaskCheck', entry: adjusted },
    ...(exchange
      ? [
          { type: 'setSetting', id: 'exchange', value: adjusted } as const,
          { type: 'updateExchange', entryId: entry.id, fields: {} } as const,
        ]
      : []),
  ]);
  return adjusted;
}
