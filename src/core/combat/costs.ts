import type { Character } from '../character/character';
import type { Counter, Gear } from '../character/gear';
import { updateActiveGearItem } from '../character/gear-owners';
import { findById } from '../id';
import { MAX_AMOUNT } from '../limits';
import type { CounterChange } from './counter-change';
import {
  findActionCounter,
  getActiveCounters,
  getCounterMinimum,
  getRemainingAmount,
  setRemainingAmount,
} from './counters';

/** A negative `amount` restores the counter. */
export type Cost = { counterId: string; amount: number };

/** A character after its counters have moved, and how they moved. */
export type Payment = { character: Character; changes: CounterChange[] };

/**
 * Deducts `costs`, clamping each counter at its minimum. The unpaid remainder is reported as
 * `shortfall`.
 */
export function payCosts(character: Character, costs: Cost[]): Payment {
  const payment: Payment = { character, changes: [] };
  for (const { counterId, amount } of costs) {
    const counter = findById(getActiveCounters(payment.character), counterId);
    if (!counter || !amount) continue;
    const before = getRemainingAmount(counter);
    const after = Math.max(getCounterMinimum(counter), before - amount);
    if (after !== before)
      payment.character = setRemainingAmount(payment.character, counterId, after);
    payment.changes.push({
      name: counter.name,
      before,
      after,
      max: counter.max,
      shortfall: after - (before - amount),
    });
  }
  return payment;
}

const DAMAGE_OVERFLOW_ORDER: Partial<Record<Counter['kind'], Counter['kind'][]>> = {
  armour: ['sdc', 'hitPoints'],
  sdc: ['hitPoints'],
};

/**
 * Splits `damage` across counters: S.D.C. armour overflows to S.D.C., then to hit points. M.D.C.
 * does not overflow, so its excess is reported as `shortfall`.
 */
export function computeHitCosts(character: Character, counterId: string, damage: number): Cost[] {
  const counters = getActiveCounters(character);
  const hitCounter = findById(counters, counterId);
  if (!hitCounter) return [];
  const overflowCounters =
    DAMAGE_OVERFLOW_ORDER[hitCounter.kind]?.flatMap(
      (overflowKind) => counters.find(({ kind }) => kind === overflowKind) ?? [],
    ) ?? [];
  let remainingDamage = damage;
  return [hitCounter, ...overflowCounters].map((counter, index) => {
    const amount =
      index === overflowCounters.length
        ? remainingDamage
        : Math.min(remainingDamage, getRemainingAmount(counter));
    remainingDamage -= amount;
    return { counterId: counter.id, amount };
  });
}

/** Returns the negative cost for healing or reloading `amount`, limited by the counter's `max`. */
export function computeRestoreCosts(
  character: Character,
  counterId: string,
  amount = MAX_AMOUNT,
): Cost[] {
  const counter = findById(getActiveCounters(character), counterId);
  if (!counter) return [];
  const room = (counter.kind === 'tally' ? MAX_AMOUNT : counter.max) - getRemainingAmount(counter);
  return [{ counterId, amount: -Math.max(0, Math.min(amount, room)) }];
}

/** Resets the counters that `isPicked` to their maximum, in every form. A tally is never reset. */
export function restoreCounters(
  character: Character,
  isPicked = (_counter: Counter) => true,
): Character {
  const reset = ({ counters }: Gear) => ({
    counters: counters.map((counter) =>
      counter.kind !== 'tally' && isPicked(counter) ? { ...counter, spent: 0 } : counter,
    ),
  });
  return {
    ...character,
    ...reset(character),
    forms: character.forms.map((form) => ({ ...form, ...reset(form) })),
  };
}

/** Activates the form `formId`, carrying over the actions spent in this melee. */
export function switchForm(character: Character, formId: string | null): Character {
  if (formId === character.formId) return character;
  const switched = { ...character, formId };
  const [oldActionCounter, newActionCounter] = [
    findActionCounter(character),
    findActionCounter(switched),
  ];
  return oldActionCounter && newActionCounter
    ? updateActiveGearItem(switched, 'counters', newActionCounter.id, {
        spent: oldActionCounter.spent,
      })
    : switched;
}
