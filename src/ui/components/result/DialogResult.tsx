import { Button } from '../../controls/Button';
import { openScreen } from '../../navigation';
import { displayedEntry } from '../../session';
import { ResultCard } from './ResultCard';
import { summarizeLogEntry } from './summarize';

/** Repeats the dock's result inside a dialog that rolls while it covers the dock. */
export function DialogResult({ isVisible }: { isVisible: boolean }) {
  const entry = isVisible ? displayedEntry.value : undefined;
  return (
    <div class="list" aria-live="polite">
      {entry && (
        <Button
          class="item"
          key={entry.id}
          onClick={() => openScreen('breakdown', { logged: entry })}
        >
          <ResultCard summary={summarizeLogEntry(entry)} />
        </Button>
      )}
    </div>
  );
}
