import { isolateName } from '../../../core/isolate-name';
import type { LogEntry } from '../../../core/roll/log-entry';
import { summarizeLogEntry } from './summarize';
import { joinTruthy } from './summary';

export const formatAdjustment = ({ adjustedFrom }: LogEntry) =>
  adjustedFrom && `Adjusted; was: ${adjustedFrom}`;

/** Formats `entry` as one line of plain text. A line break in a name becomes a space. */
export function formatChatLine(entry: LogEntry) {
  const { roll, rollerName, isUndone } = entry;
  // A contest's sentence already starts with the roller's name.
  const isRollerNamed = roll.spec.kind === 'contest' && !!roll.spec.checks[0].owner;
  return joinTruthy(
    ' ',
    !isRollerNamed && `${isolateName(rollerName)} ·`,
    summarizeLogEntry(entry).sentence,
    isUndone && 'Undone.',
    formatAdjustment(entry),
  ).replace(/[\s\p{Cc}]+/gu, ' ');
}
