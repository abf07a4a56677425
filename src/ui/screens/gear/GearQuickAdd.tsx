import { isEqual } from 'es-toolkit';
import { useRef, useState } from 'preact/hooks';
import type { GearListName } from '../../../core/character/gear';
import {
  addGear,
  createNameMatcher,
  ensureInitiativeMove,
  getGearItems,
} from '../../../core/character/gear-edits';
import { findById, updateById } from '../../../core/id';
import { formatSigned } from '../../../core/rating/term';
import type { GearCandidate } from '../../../import/gear-line';
import { createLazyComponent } from '../../components/lazy';
import { Button } from '../../controls/Button';
import { formatError } from '../../error-messages';
import { formatGearSummary, type GearOwner } from './gear-owner';
import { ProficiencyQuestion } from './ProficiencyQuestion';

/** Adds gear from one typed line. An ambiguous or invalid line stays in the input. */
function QuickAddForm({
  subject,
  formId,
  parser,
}: GearOwner & { parser: typeof import('../../../import/gear-line') }) {
  const [line, setLine] = useState('');
  const [feedback, setFeedback] = useState<{
    successMessage?: string;
    addedItem?: { list: GearListName; id: string };
    error?: string;
    candidates?: GearCandidate[];
  }>({});
  const inputRef = useRef<HTMLInputElement>(null);
  const item =
    feedback.addedItem &&
    findById(
      getGearItems(subject.character, formId, feedback.addedItem.list),
      feedback.addedItem.id,
    );
  const successMessage = item
    ? `✓ ${item.name}: ${formatGearSummary({ subject, formId }, item)}`
    : feedback.successMessage;

  function addCandidate(candidate: GearCandidate) {
    inputRef.current?.focus();
    const before = subject.character;
    if (
      !candidate.explicitFields &&
      getGearItems(before, formId, candidate.list).some(createNameMatcher(candidate.item.name))
    )
      return setFeedback({ error: 'That name is already in use.' });
    const { character, id } = addGear(before, formId, candidate);
    // `subject.edit` shows its own error when it rejects an edit.
    if (
      !subject.edit(() => ensureInitiativeMove(candidate.item, character)) &&
      !isEqual(before, character)
    )
      return;
    setFeedback({ addedItem: { list: candidate.list, id } });
    setLine('');
  }

  function setDamageBonus(damageBonus: number) {
    subject.edit((character) =>
      formId
        ? { ...character, forms: updateById(character.forms, formId, { damageBonus }) }
        : { ...character, damageBonus },
    );
    setFeedback({ successMessage: `✓ Damage bonus: ${formatSigned(damageBonus)}` });
    setLine('');
  }

  function handleSubmit(event: Event) {
    event.preventDefault();
    if (!line.trim()) return;
    const damageBonus = parser.parseDamageBonusLine(line);
    if (damageBonus !== undefined) return setDamageBonus(damageBonus);
    const parseResult = parser.parseGearLine(line);
    if (!parseResult.ok) setFeedback({ error: formatError(parseResult.error) });
    else if (parseResult.value.length > 1) setFeedback({ candidates: parseResult.value });
    else parseResult.value.forEach(addCandidate);
  }

  return (
    <>
      <form class="row" onSubmit={handleSubmit}>
        <input
          ref={inputRef}
          aria-label="Type a weapon, power or number"
          aria-invalid={!!feedback.error}
          placeholder="Rifle 3D6, 20 shots, +2"
          enterKeyHint="enter"
          autocomplete="off"
          spellcheck={false}
          value={line}
          onInput={({ currentTarget }) => {
            setLine(currentTarget.value);
            setFeedback({});
          }}
        />
        <button type="submit">Add</button>
      </form>
      {feedback.error && <p role="alert">{feedback.error}</p>}
      <p class="muted" aria-live="polite">
        {feedback.candidates
          ? 'Which is it?'
          : (successMessage ?? 'Or “Bolt 5 PPE 2D6”, “armour 38 AR 13”')}
      </p>
      {item && 'fireModes' in item && (
        <ProficiencyQuestion subject={subject} formId={formId} weapon={item} />
      )}
      {feedback.candidates && (
        <div class="pairs">
          {feedback.candidates.map((candidate) => (
            <Button key={candidate.label} onClick={() => addCandidate(candidate)}>
              {candidate.label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** Loaded lazily, so that the parser's vocabulary is fetched only when this input is shown. */
export const GearQuickAdd = createLazyComponent(async () => {
  const parser = await import('../../../import/gear-line');
  return (owner: GearOwner) => <QuickAddForm {...owner} parser={parser} />;
});
