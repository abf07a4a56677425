import { useLayoutEffect, useState } from 'preact/hooks';
import { type Character, getCharacterName } from '../../../core/character/character';
import { groupByEvening } from '../../../core/roll/evenings';
import { readLog } from '../../../store/log';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Select } from '../../controls/Choices';
import { useIncrementalCount } from '../../controls/incremental-render';
import { EmptyState } from '../../controls/Lists';
import { EveningSection } from './EveningSection';
import './log.css';

const PAGE_SIZE = 40;
const INITIAL_ROW_COUNT = 9;
const ROWS_PER_FRAME = 30;

type LoadedLog = Awaited<ReturnType<typeof readLog>> & { hasOlder: boolean; characterId?: string };

/** Renders the rows over several frames, counting across evenings. */
function EveningList({ entries, hasOlder, characterId }: Omit<LoadedLog, 'isComplete'>) {
  const rowCount = useIncrementalCount(INITIAL_ROW_COUNT, ROWS_PER_FRAME, entries.length);
  const evenings = groupByEvening(entries);
  let rowIndex = 0;
  return evenings.map((evening, index) => {
    const visibleCount = rowCount - rowIndex;
    rowIndex += evening.length;
    // Keyed by index, because a roll changes both the first and the last loaded entry.
    return (
      visibleCount > 0 && (
        <EveningSection
          key={`${characterId} ${index}`}
          entries={evening}
          isPartial={hasOlder && index === evenings.length - 1}
          {...{ visibleCount, characterId }}
        />
      )
    );
  });
}

export function LogTab() {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [selectedId, setSelectedId] = useState<string>();
  const [log, setLog] = useState<LoadedLog>();
  // Deleting the selected character clears the filter.
  const selectedCharacter = app.savedCharacters.value.find(({ id }) => id === selectedId);
  const characterId = selectedCharacter?.id;

  useLayoutEffect(() => {
    let isStale = false;
    readLog(app, limit, characterId).then(
      (loaded) =>
        isStale || setLog({ ...loaded, hasOlder: loaded.entries.length === limit, characterId }),
    );
    return () => {
      isStale = true;
    };
  }, [
    limit,
    characterId,
    app.store.lastLogWrites.value,
    app.persistence.externalChangeCount.value,
  ]);

  return (
    <>
      <div class="log-head">
        <Select<Character | undefined>
          label="Whose rolls"
          options={[undefined, ...app.savedCharacters.value]}
          getLabel={(character) => (character ? getCharacterName(character) : 'Everyone’s')}
          value={selectedCharacter}
          onChange={(character) => setSelectedId(character?.id)}
        />
      </div>
      {log?.isComplete === false && (
        <p role="alert">Earlier rolls could not be read from storage.</p>
      )}
      {log?.entries.length === 0 && <EmptyState>No rolls yet.</EmptyState>}
      <EveningList {...(log ?? { entries: app.recentLogEntries.value, hasOlder: false })} />
      {log?.hasOlder && <Button onClick={() => setLimit(limit * 3)}>Show older</Button>}
      <p class="muted">The log keeps the last 5,000 rolls.</p>
    </>
  );
}
