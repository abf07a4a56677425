import { convertDamage, locateHit } from '../core/combat/damage';
import type { Exchange } from '../core/fight/exchange';
import type { LogEntry } from '../core/roll/log-entry';
import { getCharacter } from './characters';
import { getSetting, type RecordSource, type Workspace } from './workspace';

// The latest exchange is a setting that holds its whole log entry, so that Undo goes back through its steps.

export const getExchangeTarget = ({ target }: Exchange) =>
  target?.collection ? { collection: target.collection, id: target.id } : undefined;

/** A natural 20 always succeeds, so it passes any A.R. */
export const getStrikeTotal = ({ strike }: Exchange) =>
  strike?.isNatural20 ? Number.POSITIVE_INFINITY : strike?.total;

function findLocation(source: RecordSource, exchange: Exchange): Exchange['location'] {
  const target = getExchangeTarget(exchange);
  const character = target && getCharacter(source, target);
  const location = character && locateHit(character, getStrikeTotal(exchange), exchange.counterId);
  if (!location) return;
  const { route, counter, armourRating } = location;
  return {
    route,
    armourRating,
    counterName: counter.name,
    amount: exchange.damage && convertDamage(exchange.damage, counter),
  };
}

export function storeExchange(workspace: Workspace, entry: LogEntry, exchange: Exchange) {
  const location = exchange.taken ? exchange.location : findLocation(workspace, exchange);
  workspace.setSetting('exchange', { ...entry, exchange: { ...exchange, location } });
}

export function closeExchange(workspace: Workspace) {
  if (getSetting(workspace, 'exchange')) workspace.remove('settings', 'exchange');
}

/** Ends every command: the log entry of the exchange follows the setting, through an Undo too. */
export function syncExchangeToLog(workspace: Workspace) {
  const entry = workspace.changes.has('settings/exchange') && getSetting(workspace, 'exchange');
  if (entry)
    workspace.logWrites.push({
      type: 'update',
      entryId: entry.id,
      fields: { exchange: entry.exchange },
    });
}
