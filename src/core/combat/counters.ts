import { clamp, sumBy } from 'es-toolkit';
import type { Character } from '../character/character';
import { applyActiveForm } from '../character/forms';
import type { Counter } from '../character/gear';
import { createCounter } from '../character/gear-factories';
import { updateActiveGearItem } from '../character/gear-owners';
import { createUniqueId, findById, hashNameToId, updateById } from '../id';
import { MAX_AMOUNT } from '../limits';
import { countTrades } from '../rules/skill-categories';
import { listPoolCounters, setPoolSpent } from './effects';

const SDC_PER_TRADE = 10;

/** Returns the counters of the active form, including S.D.C. gained from Physical trades. */
function listOwnCounters(character: Character): Counter[] {
  const { counters } = applyActiveForm(character);
  const tradedSdc = SDC_PER_TRADE * countTrades(character, 'sdc');
  if (!tradedSdc) return counters;
  const sdc =
    findById(counters, hashNameToId('S.D.C.')) ?? counters.find(({ kind }) => kind === 'sdc');
  // Synthesize an S.D.C. counter for the traded amount if the character has none.
  if (!sdc)
    return [
      ...counters,
      createCounter('S.D.C.', {
        kind: 'sdc',
        max: tradedSdc,
        id: createUniqueId(hashNameToId('S.D.C.'), counters),
      }),
    ];
  return updateById(counters, sdc.id, { max: sdc.max + tradedSdc });
}

/** Returns the counters in play: those of the active form as effects change them, then the effects' pools. */
export function getActiveCounters(character: Character): Counter[] {
  const counters = listOwnCounters(character);
  if (!character.effects) return counters;
  const extraActions = sumBy(character.effects, ({ actions }) => actions);
  return [
    ...counters.map((counter) =>
      counter.kind === 'actions'
        ? { ...counter, max: Math.max(0, counter.max + extraActions) }
        : counter,
    ),
    ...listPoolCounters(character),
  ];
}

export const getCounterMinimum = ({ kind }: Counter) => (kind === 'hitPoints' ? -MAX_AMOUNT : 0);

/** Returns `max - spent`. Only hit points can be negative, even after `max` is lowered. */
export const getRemainingAmount = (counter: Counter) =>
  Math.max(getCounterMinimum(counter), counter.max - counter.spent);

/** Sets the remaining amount of the counter `id`. `remaining` may exceed its `max`. */
export function setRemainingAmount(character: Character, id: string, remaining: number): Character {
  const counter = findById(getActiveCounters(character), id);
  if (!counter) return character;
  const requestedSpent = counter.max - Math.max(getCounterMinimum(counter), remaining);
  const spent = clamp(requestedSpent, -MAX_AMOUNT, MAX_AMOUNT);
  if (findById(listPoolCounters(character), id)) return setPoolSpent(character, id, spent);
  return findById(applyActiveForm(character).counters, id)
    ? updateActiveGearItem(character, 'counters', id, { spent })
    : { ...character, counters: [...character.counters, { ...counter, max: 0, spent }] };
}

export const findActionCounter = (character: Character) =>
  getActiveCounters(character).find(({ kind }) => kind === 'actions');

/** Gives `counter` another kind. To or from a tally, it keeps what it reads. */
export function convertCounter(counter: Counter, kind: Counter['kind']): Counter {
  const remaining = Math.max(0, getRemainingAmount(counter));
  if (kind === 'tally')
    return { ...counter, kind, max: 0, spent: 0 - remaining, armourRating: null, partOf: null };
  return counter.kind === 'tally'
    ? { ...counter, kind, max: remaining, spent: 0 }
    : { ...counter, kind };
}

export const isDamageCounter = ({ kind }: Counter) =>
  ['hitPoints', 'sdc', 'armour', 'mdc'].includes(kind);
