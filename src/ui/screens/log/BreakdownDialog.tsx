import { useMemo, useState } from 'preact/hooks';
import { findById } from '../../../core/id';
import type { Check, Outcome } from '../../../core/roll/check';
import type { LogEntry } from '../../../core/roll/log-entry';
import type { RollSpec } from '../../../core/roll/roll';
import { adjustLoggedRoll } from '../../../state/log';
import { findRollerHandle } from '../../../state/roller-handle';
import { app } from '../../app';
import { DiceDetails, DiceRange } from '../../components/DiceDetails';
import { formatChatLine } from '../../components/result/chat-line';
import { ResultCard } from '../../components/result/ResultCard';
import { summarizeLogEntry } from '../../components/result/summarize';
import { formatCheckLabel, formatVerdict, summarizeCheck } from '../../components/result/summary';
import { TermsTable } from '../../components/TermsTable';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { OptionalNumberField } from '../../controls/Fields';
import { ModifierField } from '../../controls/ModifierField';
import type { ScreenProps } from '../../navigation';
import { FollowUpButtons } from './FollowUpButtons';
import { OpponentResults } from './OpponentResults';
import { PartyRanking } from './PartyRanking';
import { ShareResultButtons } from './ShareResultButtons';

function AdjustmentFields({ check, onChange }: { check: Check; onChange: (check: Check) => void }) {
  const isD20 = check.method === 'd20';
  return (
    <>
      <ModifierField
        label="Adjusted modifier"
        value={check.modifier}
        isD20={isD20}
        onChange={(modifier) => onChange({ ...check, modifier })}
      />
      {isD20 && (
        <OptionalNumberField
          label="Number to meet"
          min={0}
          value={check.against}
          onChange={(targetNumber) => onChange({ ...check, against: targetNumber })}
        />
      )}
    </>
  );
}

function CheckList({ entry, onChange }: { entry: LogEntry; onChange: (spec: RollSpec) => void }) {
  const { roll } = entry;
  const subject = useMemo(() => findRollerHandle(app, entry), []);
  const [isAdjusting, setAdjusting] = useState(false);
  const { spec } = roll;
  // The ranking is hidden while `isAdjusting`, because its rows would reorder during input.
  const isRanked = spec.kind === 'party' && !isAdjusting;
  const hasCheckDetails = isAdjusting || (spec.kind !== 'party' && spec.checks.length <= 2);
  const updateCheck = (index: number, check: Check) =>
    onChange({ ...spec, checks: (spec.checks as Check[]).with(index, check) } as RollSpec);
  return (
    <>
      {isRanked && <PartyRanking roll={roll} />}
      {spec.kind === 'contest' && !isAdjusting && <OpponentResults contest={spec} roll={roll} />}
      {hasCheckDetails &&
        spec.checks.map((check, index) => (
          <div class="stack" key={index}>
            {spec.kind === 'contest' && !isAdjusting && <h3>{formatCheckLabel(check)}</h3>}
            {spec.kind !== 'single' && isAdjusting && (
              <div class="item panel">
                <ResultCard summary={summarizeCheck(check, roll.outcomes[index] as Outcome)} />
              </div>
            )}
            <TermsTable check={check} subject={subject} />
            {isAdjusting && (
              <AdjustmentFields
                check={check}
                onChange={(updatedCheck) => updateCheck(index, updatedCheck)}
              />
            )}
          </div>
        ))}
      {!isAdjusting && <Button onClick={() => setAdjusting(true)}>Adjust this roll</Button>}
    </>
  );
}

export function BreakdownDialog({ logged: initialEntry }: ScreenProps['breakdown']) {
  const [entry, setEntry] = useState(initialEntry);
  const { roll } = entry;
  const { spec } = roll;
  const summary = summarizeLogEntry(entry);
  // Undo and Redo in this dialog's header can change the flag while it is open.
  const { isUndone } = findById(app.recentLogEntries.value, entry.id) ?? entry;
  const updateSpec = async (updatedSpec: RollSpec) =>
    setEntry(
      await adjustLoggedRoll(
        app,
        entry,
        updatedSpec,
        `${formatVerdict(summary)}, ${summary.detail}`,
      ),
    );
  return (
    <Dialog
      title="Breakdown"
      footer={<ShareResultButtons text={formatChatLine({ ...entry, isUndone })} />}
    >
      <div class="panel" aria-live="polite">
        <ResultCard summary={summary} />
      </div>
      {isUndone && <p class="muted">This roll was undone.</p>}
      {entry.exchange && <p class="muted">{summary.sentence}</p>}
      <FollowUpButtons entry={entry} />
      {entry.adjustedFrom && <p class="muted">Adjusted. It was: {entry.adjustedFrom}.</p>}
      {spec.kind === 'single' &&
        spec.formula &&
        (roll.outcomes[0]?.isCritical ? (
          <DiceRange formula={spec.formula} isDoubled />
        ) : (
          <DiceDetails
            formula={spec.formula}
            isDoubled={spec.isDoubled}
            onChange={(isDoubled) => updateSpec({ ...spec, isDoubled })}
          />
        ))}
      {roll.outcomes.length > 0 && <CheckList entry={entry} onChange={updateSpec} />}
    </Dialog>
  );
}
