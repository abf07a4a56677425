import type { LogEntry } from '../../../core/roll/log-entry';
import { formatChatLine } from '../../components/result/chat-line';

// These two avoid `Intl`, whose first use would delay the tab's first paint.

export const formatClockTime = (timestamp: number) =>
  new Date(timestamp).toTimeString().slice(0, 5);

/** Returns a date such as `Fri 8 Jan`, with the year unless it is the current one. */
export function formatDay(timestamp: number) {
  const date = new Date(timestamp);
  const [weekday, month] = date.toDateString().split(' ');
  const year = date.getFullYear();
  return `${weekday} ${date.getDate()} ${month}${year === new Date().getFullYear() ? '' : ` ${year}`}`;
}

const formatLogLine = (entry: LogEntry) =>
  `${formatClockTime(entry.timestamp)} ${formatChatLine(entry)}`;

/** Returns one line for each of `entries`, oldest first. `entries` is newest first. */
export const formatLogText = (entries: LogEntry[]) =>
  entries.map(formatLogLine).reverse().join('\n');
