import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../../core/roll/check';
import type { LogEntry } from '../../../core/roll/log-entry';
import { waitForPaint } from '../../../platform/wait-for-paint';
import { ResultCard } from '../../components/result/ResultCard';
import { markManualDie, type RollSummary, summarizeCheck } from '../../components/result/summary';
import { openScreen } from '../../navigation';
import { activeCharacter, displayedEntry, speculativeResult } from '../../session';

const HINT = 'Tap a roll. Hold it for options.';

type Entry = Pick<LogEntry, 'roll'> & Partial<LogEntry>;

let lazySummarize: ((entry: Entry) => RollSummary) | undefined;

const loadSummarizer = async () =>
  (lazySummarize = (await import('../../components/result/summarize')).summarizeLogEntry);

/**
 * Renders the result card into a detached element. Returns undefined if `roll` needs
 * `lazySummarize` and that has not loaded. A plain single check does not need it.
 */
function renderCard(entry: Entry, namePrefix = '') {
  const { roll, changes = [], exchange } = entry;
  const { spec, outcomes, damage } = roll;
  const check =
    spec.kind === 'single' &&
    !damage &&
    !spec.isPower &&
    !changes.length &&
    !exchange &&
    spec.checks[0];
  const summary = check
    ? markManualDie(summarizeCheck(check, outcomes[0] as Outcome), roll.isOwnDie)
    : lazySummarize?.(entry);
  if (!summary) return;
  const card = document.createElement('span');
  card.className = 'landed';
  render(<ResultCard summary={summary} rollerName={exchange?.target ? '' : namePrefix} />, card);
  return { roll, card, sentence: namePrefix + summary.sentence };
}

const openBreakdown = () =>
  displayedEntry.value && openScreen('breakdown', { logged: displayedEntry.value });

/** Updates the DOM directly instead of re-rendering, because tap-to-result latency is critical. */
export function ResultDisplay() {
  const buttonRef = useRef<HTMLButtonElement>(null);
  const statusRef = useRef<HTMLDivElement>(null);
  // The speculative result's card, rendered at pointerdown. It stays detached, because a frame at
  // that point would delay the frame that shows the result.
  const prerenderedRef = useRef<ReturnType<typeof renderCard>>(undefined);
  useLayoutEffect(
    () =>
      speculativeResult.subscribe(
        (roll) => (prerenderedRef.current = roll && renderCard({ roll })),
      ),
    [],
  );
  useLayoutEffect(
    () =>
      displayedEntry.subscribe(function showEntry(entry) {
        if (!buttonRef.current || !statusRef.current) return;
        const isOtherCharacter =
          entry?.roll.spec.kind === 'single' && entry.characterId !== activeCharacter.peek()?.id;
        const rendered =
          entry &&
          (prerenderedRef.current?.roll === entry.roll &&
          !entry.changes.length &&
          !entry.exchange &&
          !isOtherCharacter
            ? prerenderedRef.current
            : renderCard(entry, isOtherCharacter ? `${entry.rollerName}: ` : ''));
        if (entry && !rendered)
          return void loadSummarizer().then(() => showEntry(displayedEntry.value));
        // Replacing the nodes restarts the animation and the screen reader announcement, even for
        // an identical result.
        buttonRef.current.replaceChildren(rendered?.card ?? HINT);
        statusRef.current.replaceChildren(rendered?.sentence ?? '');
        buttonRef.current.disabled = !entry;
        // Starts the animation after the paint, so that it does not delay the frame that shows the
        // result.
        waitForPaint().then(() => rendered?.card.classList.add('bouncing'));
      }),
    [],
  );
  return (
    // biome-ignore lint/a11y: handles clicks that bubble from the button or from the status text over it
    <div class="result" onClick={openBreakdown}>
      <button ref={buttonRef} type="button" title="Breakdown" />
      <div ref={statusRef} role="status" aria-label="Roll result" />
    </div>
  );
}
