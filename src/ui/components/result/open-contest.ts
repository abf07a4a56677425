import { getContestStart } from '../../../core/roll/contest-start';
import type { LogEntry } from '../../../core/roll/log-entry';
import { findRollerHandle } from '../../../state/roller-handle';
import { app } from '../../app';
import { openScreen } from '../../navigation';

/** Opens the choice of an opponent for the die that `entry` rolled. */
export function openContest(entry: LogEntry) {
  const start = getContestStart(entry);
  const subject = findRollerHandle(app, entry);
  if (start && subject) openScreen('contest', { ...start, subject });
  else app.showNotice({ text: `${entry.rollerName} is no longer here.` });
}
