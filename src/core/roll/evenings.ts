import type { LogEntry } from './log-entry';

/** A longer interval between two consecutive log entries separates two evenings. */
const MAX_GAP_MS = 6 * 60 * 60 * 1000;

/** Splits `entries` into evenings and keeps their order. The calendar date is ignored. */
export function groupByEvening<Entry extends Pick<LogEntry, 'timestamp'>>(entries: Entry[]) {
  const evenings: [Entry, ...Entry[]][] = [];
  for (const entry of entries) {
    const evening = evenings.at(-1);
    const previous = evening?.at(-1);
    // The difference has either sign, because the clock may have been set back.
    if (evening && previous && Math.abs(previous.timestamp - entry.timestamp) <= MAX_GAP_MS)
      evening.push(entry);
    else evenings.push([entry]);
  }
  return evenings;
}
