import { useState } from 'preact/hooks';
import { listDefences } from '../../../core/combat/attacks';
import { findHitCounter } from '../../../core/combat/damage';
import {
  type CalledAttack,
  createCalledDefenceAction,
  startUndefendedExchange,
} from '../../../state/exchange';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { invalidFields } from '../../controls/invalid-fields';
import type { ScreenProps } from '../../navigation';
import { AttackFields } from './AttackFields';
import './exchange.css';
import { useDefenceChoices } from './DefenceChoices';

/** Takes the attack that the GM calls, and starts its exchange with the player's defence. */
export function DefendDialog({ subject }: ScreenProps['defend']) {
  const [attack, setAttack] = useState<CalledAttack>({});
  const [isMega, setMega] = useState(findHitCounter(subject.character)?.kind === 'mdc');
  const { fields, buttons } = useDefenceChoices(
    listDefences(subject.character).map((defence) =>
      createCalledDefenceAction(app, subject, attack, defence),
    ),
  );
  function handleNoDefence() {
    closeDialog();
    startUndefendedExchange(app, subject, attack);
  }
  const footer = (
    <fieldset class="defences" disabled={invalidFields.value.length > 0}>
      {buttons}
      <Button onClick={handleNoDefence}>No defence</Button>
    </fieldset>
  );
  return (
    <Dialog title="Defend" footer={footer}>
      <AttackFields
        attack={attack}
        isMega={isMega}
        onChange={(changed, isChangedMega) => {
          setAttack(changed);
          setMega(isChangedMega);
        }}
      />
      {fields}
    </Dialog>
  );
}
