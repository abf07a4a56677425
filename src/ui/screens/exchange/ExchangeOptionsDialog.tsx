import { useState } from 'preact/hooks';
import { listDefences } from '../../../core/combat/attacks';
import { getActiveCounters, isDamageCounter } from '../../../core/combat/counters';
import { findHitCounter } from '../../../core/combat/damage';
import { type Exchange, getExchangeStage } from '../../../core/fight/exchange';
import { findById } from '../../../core/id';
import {
  type ActiveExchange,
  createDefenceAction,
  createImpactAction,
  createTargetHandle,
  findActiveExchange,
  updateExchange,
} from '../../../state/exchange';
import { app } from '../../app';
import { ResultCard } from '../../components/result/ResultCard';
import { summarizeLogEntry } from '../../components/result/summarize';
import { Button } from '../../controls/Button';
import { SegmentedControl, Select } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { AttackFields } from './AttackFields';
import { useDefenceChoices } from './DefenceChoices';
import './exchange.css';

const RULING_CAPTIONS = { hit: 'A hit', miss: 'No hit' };

function OpenExchangeDialog({ active }: { active: ActiveExchange }) {
  const { entry, exchange } = active;
  const subject = createTargetHandle(app, active);
  const [isMega, setMega] = useState(
    exchange.damage?.isMega ?? (!!subject && findHitCounter(subject.character)?.kind === 'mdc'),
  );
  // Computed on mount, so that the fields do not move while the damage is typed.
  const [startsWithAttackFields] = useState(!exchange.damage);
  const stage = getExchangeStage(exchange);
  const defenceActions =
    subject && stage === 'defence'
      ? listDefences(subject.character).map((defence) =>
          createDefenceAction(app, active, subject, defence),
        )
      : [];
  const impactActions =
    subject && stage === 'damage' && !exchange.impact
      ? [createImpactAction(app, active, subject)]
      : [];
  const { fields, buttons } = useDefenceChoices([...defenceActions, ...impactActions]);
  const counters = subject ? getActiveCounters(subject.character).filter(isDamageCounter) : [];
  const overrule = (changed: Partial<Exchange>) =>
    updateExchange(app, active, changed, { label: 'ruling', groupId: entry.id });
  const attackFields = (
    <AttackFields
      attack={exchange}
      isMega={isMega}
      onChange={(attack, isChangedMega) => {
        setMega(isChangedMega);
        overrule(attack);
      }}
    />
  );
  return (
    <Dialog
      title="Overrule"
      footer={
        <Button class="primary" onClick={closeDialog}>
          Done
        </Button>
      }
    >
      <div class="panel" aria-live="polite">
        <ResultCard summary={summarizeLogEntry(entry)} />
      </div>
      {startsWithAttackFields && attackFields}
      {buttons.length > 0 && (
        <>
          {fields}
          <div class="defences">{buttons}</div>
        </>
      )}
      <SegmentedControl
        label="Count it as"
        options={[undefined, 'hit', 'miss'] as const}
        getLabel={(ruling) => (ruling ? RULING_CAPTIONS[ruling] : 'Rolled')}
        value={exchange.ruling}
        onChange={(ruling) => overrule({ ruling })}
      />
      {counters.length > 0 && (
        <Select
          label="Taken by"
          options={[undefined, ...counters.map(({ id }) => id)]}
          getLabel={(id) => findById(counters, id)?.name ?? 'Armour or body, as usual'}
          value={exchange.counterId}
          onChange={(counterId) => overrule({ counterId })}
        />
      )}
      {!startsWithAttackFields && attackFields}
    </Dialog>
  );
}

/** Lets the table change any step of the exchange, or type a die for the next one. */
export function ExchangeOptionsDialog() {
  const active = findActiveExchange(app);
  return active && !active.exchange.taken ? (
    <OpenExchangeDialog active={active} />
  ) : (
    <Dialog title="Overrule">That attack is over.</Dialog>
  );
}
