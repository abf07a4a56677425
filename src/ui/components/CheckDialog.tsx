import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { RollRequest } from '../../core/character/roll-request';
import type { Check } from '../../core/roll/check';
import { getModifierScale, type Modifiers, withModifier } from '../../core/roll/modifiers';
import type { CharacterHandle } from '../../state/editing';
import type { RollAction } from '../../state/rolling';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { closeAllDialogs } from '../controls/dialog-stack';
import { ModifierField } from '../controls/ModifierField';
import { consumeDockModifier, getDockModifiers, performRoll } from '../session';
import { ManualDieField, parseManualDie } from './ManualDieField';
import { OddsPanel } from './OddsPanel';
import { PinButton } from './PinButton';
import { formatCheckTarget } from './result/summary';
import { TermsTable } from './TermsTable';

type Props = {
  subject: CharacterHandle;
  /** The check of `action`, without modifiers. */
  baseCheck: Check;
  action: RollAction;
  /** The request to pin, if this roll has its own tile. */
  pinRequest?: RollRequest;
  /** Renders buttons for other kinds of roll, which inherit this dialog's modifiers. */
  renderOtherRolls?: (modifiers: Modifiers) => ComponentChildren;
  /** Additional footer buttons. */
  footerButtons?: ComponentChildren;
  /** A value that the roll requires has not been entered yet. */
  isAwaitingInput?: boolean;
  children?: ComponentChildren;
};

/**
 * Shows a check's odds, modifier, manual die and breakdown. `children` are the options specific to
 * the roll.
 */
export function CheckDialog({
  subject,
  baseCheck,
  action,
  pinRequest,
  renderOtherRolls,
  footerButtons,
  isAwaitingInput,
  children,
}: Props) {
  const [dieInput, setDieInput] = useState('');
  const [modifiers, setModifiers] = useState(getDockModifiers);
  const check = withModifier(baseCheck, modifiers);
  const scale = getModifierScale(check);
  const die = parseManualDie(dieInput, check);

  function handleRoll() {
    closeAllDialogs();
    performRoll({ ...action, modifiers }, [die]);
    // `modifiers` was initialized from the dock, so this roll consumes the dock's modifier.
    consumeDockModifier(scale);
  }

  const footer = (
    <>
      {footerButtons}
      {pinRequest && <PinButton subject={subject} request={pinRequest} />}
      <Button class="primary" disabled={isAwaitingInput || Number.isNaN(die)} onClick={handleRoll}>
        {die ? 'Use my die' : isAwaitingInput ? 'Roll' : `Roll ${formatCheckTarget(check)}`}
      </Button>
    </>
  );
  return (
    <Dialog title={check.label} footer={footer}>
      {!isAwaitingInput && <OddsPanel check={check} />}
      {renderOtherRolls?.(modifiers)}
      {children}
      <ModifierField
        label="This roll"
        value={check.modifier}
        isD20={scale === 'd20'}
        onChange={(amount) => setModifiers({ ...modifiers, [scale]: amount })}
      />
      <ManualDieField label="My own die" check={check} text={dieInput} onChange={setDieInput} />
      <TermsTable check={check} subject={subject} />
    </Dialog>
  );
}
