import { useState } from 'preact/hooks';
import { MAX_NUMBER } from '../../../core/limits';
import { formatSigned } from '../../../core/rating/term';
import type { ModifierScale } from '../../../core/roll/modifiers';
import { Button } from '../../controls/Button';
import { parseIntegerInput } from '../../controls/formatting';
import { SignButton, selectIfHasDigits } from '../../controls/SignButton';
import {
  activeNotice,
  clearDockModifiers,
  dismissNotice,
  dockModifierState,
  showError,
} from '../../session';

// The CSS hides the first step on a narrow screen.
const STEPS_BY_SCALE = {
  percent: [-40, -30, -20, -10, -5, 5, 10],
  d20: [-6, -4, -3, -2, -1, 1, 2],
};

const INVALID_MODIFIER_MESSAGE = 'A modifier is a whole number from -999 to 999.';

const isInRange = (amount: number) => Math.abs(amount) <= MAX_NUMBER;
const parseModifier = (text: string) =>
  isInRange(parseIntegerInput(text)) ? parseIntegerInput(text) : 0;

/** Step buttons that add to the modifier of `scale`, and an input that shows its total. */
export function ModifierRow({ scale, label }: { scale: ModifierScale; label: string }) {
  const { amount } = dockModifierState[scale];
  /** The input's raw text while it has focus, and otherwise undefined. */
  const [draftText, setDraftText] = useState<string>();
  const amountText = amount.value ? formatSigned(amount.value) : '';
  const text =
    draftText !== undefined && parseModifier(draftText) === amount.value ? draftText : amountText;

  function handleInput(input: string) {
    if (!isInRange(parseIntegerInput(input)) && !/^[+−-]?$/.test(input))
      showError(INVALID_MODIFIER_MESSAGE);
    else if (activeNotice.value?.text === INVALID_MODIFIER_MESSAGE) dismissNotice();
    setDraftText(input);
    amount.value = parseModifier(input);
  }

  const addStep = (step: number) => isInRange(amount.value + step) && (amount.value += step);
  return (
    <div class="modifiers">
      {STEPS_BY_SCALE[scale].map((step, index) =>
        // A numeric keyboard may have no minus key, so show a sign button while the input has
        // focus.
        index === 1 && draftText !== undefined ? (
          <SignButton key="sign" label="Flip the sign" />
        ) : (
          <Button key={step} aria-label={formatSigned(step)} onClick={() => addStep(step)}>
            {formatSigned(step).replace('-', '−')}
          </Button>
        ),
      )}
      <input
        type="text"
        inputMode="numeric"
        enterKeyHint="done"
        aria-label={label}
        placeholder={scale === 'd20' ? '0' : '0%'}
        value={text}
        onFocus={({ currentTarget }) => {
          setDraftText(text);
          selectIfHasDigits(currentTarget);
        }}
        onInput={({ currentTarget }) => handleInput(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onBlur={() => setDraftText(undefined)}
      />
    </div>
  );
}

/** The Keep and Clear buttons, shown while any modifier is set. Clear shows one whose row is not among `scales`. */
export function ModifierActions({ scales }: { scales: ModifierScale[] }) {
  const activeModifiers = Object.values(dockModifierState).filter(
    ({ amount, isLocked }) => amount.value || isLocked.value,
  );
  const hiddenScale = scales.includes('percent') ? 'd20' : 'percent';
  const hiddenAmount = scales.length === 1 && dockModifierState[hiddenScale].amount.value;
  const hiddenText = hiddenAmount
    ? formatSigned(hiddenAmount) + (hiddenScale === 'percent' ? '%' : '')
    : undefined;
  if (!activeModifiers.length) return null;
  const isKept = activeModifiers.every((modifier) => modifier.isLocked.value);
  function toggleKeep() {
    for (const modifier of activeModifiers) modifier.isLocked.value = !isKept;
  }
  return (
    <div class="holding">
      <Button aria-pressed={isKept} onClick={toggleKeep}>
        Keep
      </Button>
      <Button onClick={clearDockModifiers}>Clear {hiddenText && <b>{hiddenText}</b>}</Button>
    </div>
  );
}
