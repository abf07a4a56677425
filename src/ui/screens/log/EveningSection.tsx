import { useId, useLayoutEffect, useState } from 'preact/hooks';
import type { LogEntry } from '../../../core/roll/log-entry';
import { readEvening } from '../../../state/log';
import { app } from '../../app';
import { formatAdjustment } from '../../components/result/chat-line';
import { ResultCard } from '../../components/result/ResultCard';
import { summarizeLogEntry } from '../../components/result/summarize';
import { joinTruthy } from '../../components/result/summary';
import { Button } from '../../controls/Button';
import { openDialog } from '../../controls/dialog-stack';
import { openScreen } from '../../navigation';
import { EveningTextDialog } from './EveningTextDialog';
import { formatClockTime, formatDay } from './log-text';

function LogRow({ entry }: { entry: LogEntry }) {
  const summary = summarizeLogEntry(entry);
  const detail = joinTruthy('. ', summary.detail, formatAdjustment(entry));
  return (
    <Button
      class={entry.isUndone ? 'item logged undone' : 'item logged'}
      onClick={() => openScreen('breakdown', { logged: entry })}
    >
      <ResultCard summary={{ ...summary, detail }} />
      <small>
        <span>{entry.rollerName}</span> <time>{formatClockTime(entry.timestamp)}</time>{' '}
        {entry.isUndone && <b>Undone</b>}
      </small>
    </Button>
  );
}

/**
 * Returns the start time of the evening that contains `entryId`, or undefined until it is read.
 * The result is reused for that evening's other entries, so that a new roll causes no new read.
 */
function useEveningStart(entryId?: string, characterId?: string) {
  const [evening, setEvening] = useState<{ entryIds: Set<string>; start?: number }>();
  const isCached = !!entryId && evening?.entryIds.has(entryId);
  useLayoutEffect(() => {
    if (!entryId || isCached) return;
    let isStale = false;
    readEvening(app, entryId, characterId).then(({ entries }) => {
      const entryIds = new Set(entries.map(({ id }) => id));
      if (!isStale) setEvening({ entryIds, start: entries.at(-1)?.timestamp });
    });
    return () => {
      isStale = true;
    };
  }, [entryId, characterId, isCached]);
  return isCached ? evening?.start : undefined;
}

type Props = {
  /** The evening's loaded entries, newest first. */
  entries: [LogEntry, ...LogEntry[]];
  visibleCount: number;
  /** The evening may have older entries than `entries`. */
  isPartial: boolean;
  characterId?: string;
};

export function EveningSection({ entries, visibleCount, isPartial, characterId }: Props) {
  const headingId = useId();
  const [newest] = entries;
  const oldest = entries.at(-1) ?? newest;
  const start = useEveningStart(isPartial ? oldest.id : undefined, characterId) ?? oldest.timestamp;
  const times = new Set([start, newest.timestamp].map(formatClockTime));
  return (
    <>
      <div class="row evening-head">
        <h2 id={headingId} class="grow">
          {formatDay(start)} <small>{[...times].join(' to ')}</small>
        </h2>
        <Button
          aria-describedby={headingId}
          onClick={() =>
            openDialog(<EveningTextDialog entryId={newest.id} characterId={characterId} />)
          }
        >
          Copy as text
        </Button>
      </div>
      <div class="list">
        {entries.slice(0, visibleCount).map((entry) => (
          <LogRow key={entry.id} entry={entry} />
        ))}
      </div>
    </>
  );
}
