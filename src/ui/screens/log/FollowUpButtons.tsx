import { findById } from '../../../core/id';
import { getContestStart } from '../../../core/roll/contest-start';
import type { LogEntry } from '../../../core/roll/log-entry';
import { createCombatantHandle } from '../../../state/editing';
import { findActiveExchange } from '../../../state/exchange';
import { app } from '../../app';
import { openContest } from '../../components/result/open-contest';
import { Button } from '../../controls/Button';
import { closeDialog } from '../../controls/dialog-stack';
import { openScreen } from '../../navigation';

/** What can still be done about a logged roll: overruling its exchange, a contest, or an effect on those who failed it. */
export function FollowUpButtons({ entry }: { entry: LogEntry }) {
  const { id, roll } = entry;
  const active = findActiveExchange(app);
  function handleOverrule() {
    closeDialog();
    openScreen('exchangeOptions');
  }
  if (active?.entry.id === id && !active.exchange.taken)
    return <Button onClick={handleOverrule}>Overrule</Button>;
  if (getContestStart(entry))
    return (
      <Button onClick={() => openContest(entry)}>
        {roll.spec.kind === 'contest' ? 'Same die, another opponent' : 'Make it a contest'}
      </Button>
    );
  const subjects = roll.spec.checks.flatMap(({ ownerId }, index) => {
    const combatant =
      roll.outcomes[index]?.success === false ? findById(app.fightRows.value, ownerId) : undefined;
    return combatant?.character
      ? createCombatantHandle(app, combatant.character, combatant.isFoe ? 'foes' : 'characters')
      : [];
  });
  if (!subjects.length) return null;
  return (
    <Button onClick={() => openScreen('addEffect', { subjects })}>
      Add effect to all who failed
    </Button>
  );
}
