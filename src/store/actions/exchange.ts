import { payCosts } from '../../core/combat/costs';
import type { CounterChange } from '../../core/combat/counter-change';
import { computeDamageCosts } from '../../core/combat/damage';
import { type Exchange, halveDamage } from '../../core/fight/exchange';
import type { LogEntry } from '../../core/roll/log-entry';
import { updateCharacter } from '../characters';
import { getExchangeTarget, getStrikeTotal, storeExchange } from '../exchange';
import { getSetting, type Workspace } from '../workspace';

/** Returns the exchange of `entryId`, unless another has replaced it or its damage was taken. */
function findOpenExchange(workspace: Workspace, entryId: string) {
  const entry = getSetting(workspace, 'exchange');
  if (entry?.id === entryId && entry.exchange && !entry.exchange.taken)
    return { entry, exchange: entry.exchange };
  workspace.error = { code: 'exchangeEnded' };
}

/** Logs `entry` and makes its exchange the latest. */
export function startExchange(
  workspace: Workspace,
  { entry, exchange }: { entry: LogEntry; exchange: Exchange },
) {
  workspace.logWrites.push({ type: 'append', entry });
  storeExchange(workspace, entry, exchange);
}

export function updateExchange(
  workspace: Workspace,
  { entryId, fields }: { entryId: string; fields: Partial<Exchange> },
) {
  const open = findOpenExchange(workspace, entryId);
  if (open) storeExchange(workspace, open.entry, { ...open.exchange, ...fields });
}

/** Applies the damage to the target's counters as they are stored, and ends the exchange. */
export function takeDamage(
  workspace: Workspace,
  { entryId, isHalved }: { entryId: string; isHalved: boolean },
) {
  const open = findOpenExchange(workspace, entryId);
  if (!open?.exchange.damage) return;
  const { entry, exchange } = open;
  const { amount: full, isMega } = open.exchange.damage;
  const amount = isHalved ? halveDamage(full) : full;
  const target = getExchangeTarget(exchange);
  storeExchange(workspace, entry, exchange);
  const location = getSetting(workspace, 'exchange')?.exchange?.location;
  let changes: CounterChange[] = [];
  if (target)
    updateCharacter(workspace, target, (character) => {
      const payment = payCosts(
        character,
        computeDamageCosts(
          character,
          { amount, isMega },
          getStrikeTotal(exchange),
          exchange.counterId,
        ),
      );
      changes = payment.changes;
      return payment.character;
    });
  storeExchange(workspace, entry, { ...exchange, location, taken: { amount, isHalved, changes } });
}
