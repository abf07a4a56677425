import type { Character } from '../../core/character/character';
import { INITIATIVE_ID } from '../../core/character/gear';
import { isAttackRequest } from '../../core/combat/attacks';
import type { CounterChange } from '../../core/combat/counter-change';
import { applyCounterOperation, type CounterOperation } from '../../core/combat/counter-operations';
import { findActionCounter } from '../../core/combat/counters';
import type { LogEntry } from '../../core/roll/log-entry';
import { type CharacterRef, updateCharacter } from '../characters';
import { storeExchange } from '../exchange';
import { isInFight, mergeInitiatives, recordAction } from '../fight';
import { getSetting, type Workspace } from '../workspace';

type Values = { target: CharacterRef; operation: CounterOperation; entry?: LogEntry };

const getSpentActions = (character: Character) => findActionCounter(character)?.spent ?? 0;

/** A combatant's own initiative roll joins the fight's order. Returns true if that is all it does, as in mid-fight. */
function joinOrder(workspace: Workspace, { target, operation, entry }: Values) {
  const isInitiative =
    operation.type === 'roll' &&
    operation.request.kind === 'move' &&
    operation.request.id === INITIATIVE_ID;
  if (!isInitiative || !isInFight(workspace, target)) return false;
  mergeInitiatives(workspace, [
    { id: target.id, total: entry?.roll.outcomes[0]?.total ?? 0, rank: 0 },
  ]);
  return getSetting(workspace, 'fight').melee > 0;
}

/**
 * Applies `operation` to the counters as they are stored, and logs `entry` with how they moved.
 * An entry that has no roll of its own is logged only if a counter was reached.
 */
export function changeCounters(workspace: Workspace, values: Values) {
  const { target, operation, entry } = values;
  let changes: CounterChange[] = [];
  if (!joinOrder(workspace, values))
    updateCharacter(workspace, target, (character) => {
      const payment = applyCounterOperation(character, operation);
      changes = payment.changes;
      if (
        operation.type !== 'switchForm' &&
        getSpentActions(payment.character) > getSpentActions(character)
      )
        recordAction(
          workspace,
          target,
          operation.type === 'roll' && isAttackRequest(operation.request),
        );
      return payment.character;
    });
  if (!entry || !(changes.length || operation.type === 'roll')) return;
  const logged = { ...entry, changes };
  workspace.logWrites.push({ type: 'append', entry: logged });
  if (logged.exchange) storeExchange(workspace, logged, logged.exchange);
}
