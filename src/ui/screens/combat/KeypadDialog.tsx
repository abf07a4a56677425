import { useState } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import { computeHitCosts, payCosts } from '../../../core/combat/costs';
import {
  getActiveCounters,
  getRemainingAmount,
  isDamageCounter,
} from '../../../core/combat/counters';
import { listPoolCounters } from '../../../core/combat/effects';
import { findById } from '../../../core/id';
import { isolateName } from '../../../core/isolate-name';
import { adjustCounter } from '../../../state/combat';
import type { CharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { PinButton } from '../../components/PinButton';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { activeCharacter } from '../../session';
import { EditGearButton } from './EditGearButton';
import './keypad.css';

const MAX_DIGITS = 6;

export function KeypadDialog({
  subject,
  counterId,
}: {
  subject: CharacterHandle;
  counterId: string;
}) {
  const [digits, setDigits] = useState('');
  const { character } = subject;
  const counter = findById(getActiveCounters(character), counterId);
  if (!counter) return <Dialog title="Counter not found">This counter is no longer there.</Dialog>;
  const { name, kind, max, armourRating } = counter;
  const ownerPrefix =
    character.id === activeCharacter.value?.id
      ? ''
      : `${isolateName(getCharacterName(character))}’s `;
  const isTally = kind === 'tally';
  const isPool = !!findById(listPoolCounters(character), counterId);
  const remaining = getRemainingAmount(counter);
  const request = { kind: 'counter', id: counterId } as const;
  // `amount` defaults to 1 when `digits` is empty, to spend one action or one shot.
  const amount = Number(digits || 1);
  const { changes } = payCosts(character, computeHitCosts(character, counterId, amount));
  const shortfall = changes.at(-1)?.shortfall;
  const changesPreview = changes
    .map((change) => `${isolateName(change.name)} ${change.before} → ${change.after}`)
    .join(', ');
  const withDialogClosed = (action: () => void) => () => {
    closeDialog();
    action();
  };
  const renderDigit = (digit: string) => (
    <Button key={digit} onClick={() => setDigits((digits + digit).slice(0, MAX_DIGITS))}>
      {digit}
    </Button>
  );
  const footer = (
    <>
      <Button
        onClick={withDialogClosed(() =>
          adjustCounter(app, subject, { type: 'restore', counterId, amount }),
        )}
      >
        {isTally ? 'Add' : 'Restore'} {amount}
      </Button>
      <Button
        class="primary"
        onClick={withDialogClosed(() =>
          adjustCounter(app, subject, { type: 'hit', counterId, amount }),
        )}
      >
        Take {amount}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`${ownerPrefix}${isolateName(name)}: ${remaining}${isTally ? '' : ` of ${max}`}${armourRating ? `, A.R. ${armourRating}` : ''}`}
      footer={footer}
    >
      <div class="keypad-actions">
        {!isTally && (
          <Button
            onClick={withDialogClosed(() =>
              adjustCounter(app, subject, { type: 'restore', counterId }),
            )}
          >
            {kind === 'ammo' ? 'Reload' : 'Refill'}
          </Button>
        )}

        {!isPool && <PinButton subject={subject} request={request} />}
        {!isPool && <EditGearButton subject={subject} request={request} />}
      </div>
      <p class="muted flow" aria-live="polite">
        {changesPreview}
        {shortfall ? `, and ${shortfall} ${isDamageCounter(counter) ? 'left over' : 'short'}` : ''}
      </p>
      <div class="keypad">
        {[...'123456789'].map(renderDigit)}
        <Button class="word" onClick={() => setDigits('')}>
          Clear
        </Button>
        {renderDigit('0')}
        <Button
          class="word"
          disabled={!digits}
          onClick={withDialogClosed(() =>
            adjustCounter(app, subject, { type: 'set', counterId, amount }),
          )}
        >
          Set to {digits ? amount : '…'}
        </Button>
      </div>
    </Dialog>
  );
}
