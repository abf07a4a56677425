import { listDefences } from '../../../core/combat/attacks';
import {
  getExchangeOutcome,
  getExchangeStage,
  halveDamage,
  isHalvedByImpact,
} from '../../../core/fight/exchange';
import {
  type ActiveExchange,
  createDefenceAction,
  createImpactAction,
  createTargetHandle,
  findActiveExchange,
  skipDefence,
  takeDamage,
  updateExchange,
} from '../../../state/exchange';
import { app } from '../../app';
import { DefenceButton } from '../../components/fight/DefenceButton';
import { summarizeLogEntry } from '../../components/result/summarize';
import { Button } from '../../controls/Button';
import { openScreen } from '../../navigation';
import './exchange.css';

type Props = { active: ActiveExchange };

function DefenceStep({ active }: Props) {
  const subject = createTargetHandle(app, active);
  // A weapon's own parry is in the exchange's options.
  const defences = subject
    ? listDefences(subject.character).filter(({ request }) => request.kind === 'move')
    : [];
  return (
    <>
      {subject &&
        defences.map((defence) => (
          <DefenceButton
            key={defence.request.id}
            action={createDefenceAction(app, active, subject, defence)}
          />
        ))}
      {!subject && (
        <Button
          onClick={() =>
            updateExchange(
              app,
              active,
              { defence: { kind: 'none' }, ruling: 'miss' },
              { label: 'defence' },
            )
          }
        >
          Avoided
        </Button>
      )}
      <Button onClick={() => skipDefence(app, active)}>No defence</Button>
    </>
  );
}

function DamageStep({ active }: Props) {
  const { exchange } = active;
  const { damage, impact } = exchange;
  const subject = createTargetHandle(app, active);
  const isHalved = isHalvedByImpact(exchange);
  return (
    <>
      {getExchangeOutcome(exchange) === 'undecided' || !damage ? (
        <Button
          onClick={() => updateExchange(app, active, { ruling: 'miss' }, { label: 'ruling' })}
        >
          {damage ? 'Avoided' : 'No damage'}
        </Button>
      ) : (
        subject &&
        !impact && (
          <DefenceButton caption="Roll with it" action={createImpactAction(app, active, subject)} />
        )
      )}
      {damage ? (
        <>
          <Button onClick={() => takeDamage(app, active, !isHalved)}>
            {isHalved ? 'Take all' : 'Take half'}
          </Button>
          <Button class="primary" onClick={() => takeDamage(app, active, isHalved)}>
            Take {isHalved ? halveDamage(damage.amount) : damage.amount}
          </Button>
        </>
      ) : (
        <Button class="primary" onClick={() => openScreen('exchangeOptions')}>
          Type the damage
        </Button>
      )}
    </>
  );
}

/** The buttons of the step that the exchange waits for. They lie over the end of the list, so nothing moves. */
export function ExchangeBar() {
  const active = findActiveExchange(app);
  const stage = active && getExchangeStage(active.exchange);
  const isOnScreen =
    app.activeTab.value === 'party' ||
    (app.visiblePanes.value.includes('combat') &&
      active?.exchange.target?.id === app.activeCharacter.value?.id);
  if (!active || !isOnScreen || (stage !== 'defence' && stage !== 'damage')) return null;
  // Another roll, or a restart, has taken the exchange out of the dock.
  const summary =
    app.displayedEntry.value?.id === active.entry.id ? undefined : summarizeLogEntry(active.entry);
  return (
    <div class="exchange-bar" key={stage}>
      {summary && (
        <p>
          {summary.name}: <b>{summary.die}</b>
          {summary.detail && ` · ${summary.detail}`}
        </p>
      )}
      {stage === 'defence' ? <DefenceStep active={active} /> : <DamageStep active={active} />}
      <Button class="more" aria-label="Overrule" onClick={() => openScreen('exchangeOptions')}>
        …
      </Button>
    </div>
  );
}
