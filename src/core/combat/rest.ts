import { uniqBy } from 'es-toolkit';
import type { Character } from '../character/character';
import type { Counter } from '../character/gear';
import { type Payment, restoreCounters } from './costs';
import { getActiveCounters, getRemainingAmount } from './counters';

/** What a night's rest gives back. Armour needs repair, and a gun needs ammunition. */
const DEFAULT_KINDS: Counter['kind'][] = ['hitPoints', 'sdc', 'ppe', 'isp', 'actions'];

const listStoredCounters = (character: Character) =>
  [character, ...character.forms]
    .flatMap(({ counters }) => counters)
    .filter(({ kind }) => kind !== 'tally');

/** The counters that a rest can recover, once for each id, as the active form has them. */
export function listRestCounters(character: Character) {
  const stored = listStoredCounters(character);
  const active = getActiveCounters(character).filter(({ id }) =>
    stored.some((counter) => counter.id === id),
  );
  return uniqBy([...active, ...stored], ({ id }) => id);
}

/** The counters picked at the last rest, or else the defaults. */
export const getRestCounterIds = (character: Character) =>
  character.restCounterIds ??
  listRestCounters(character).flatMap(({ id, kind }) => (DEFAULT_KINDS.includes(kind) ? id : []));

/** Recovers the counters `counterIds` in every form, and remembers the choice. */
export function applyRest(character: Character, counterIds: string[]): Payment {
  const isPicked = ({ id }: Counter) => counterIds.includes(id);
  const changes = listStoredCounters(character)
    .filter((counter) => isPicked(counter) && counter.spent)
    .map((counter) => ({
      name: counter.name,
      before: getRemainingAmount(counter),
      after: counter.max,
      max: counter.max,
      shortfall: 0,
    }));
  return {
    character: { ...restoreCounters(character, isPicked), restCounterIds: counterIds },
    changes,
  };
}
