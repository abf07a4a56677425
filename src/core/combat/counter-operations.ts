import type { Character } from '../character/character';
import { applyActiveForm } from '../character/forms';
import { INITIATIVE_ID } from '../character/gear';
import type { RollRequest } from '../character/roll-request';
import { findById } from '../id';
import { buildCombatRoll } from './combat-roll';
import { computeHitCosts, computeRestoreCosts, type Payment, payCosts, switchForm } from './costs';
import { getActiveCounters, getRemainingAmount } from './counters';
import { addEffect, advanceEffects } from './effects';
import { parseEffectClauses } from './parse-effect';
import { applyRest } from './rest';

/** A change in play. It says what happened, so it applies to whatever the counters read by then. */
export type CounterOperation =
  | { type: 'roll'; request: RollRequest }
  | { type: 'hit'; counterId: string; amount: number }
  /** Without `amount`, to the maximum. */
  | { type: 'restore'; counterId: string; amount?: number }
  | { type: 'set'; counterId: string; amount: number }
  | { type: 'rest'; counterIds: string[] }
  | { type: 'switchForm'; formId: string | null };

/** Initiative starts a melee, and a power may start its effect. */
function payForRoll(character: Character, request: RollRequest): Payment {
  const { kind, id, use } = request;
  const payer = kind === 'move' && id === INITIATIVE_ID ? advanceEffects(character) : character;
  const payment = payCosts(payer, buildCombatRoll(payer, request)?.costs ?? []);
  const power =
    kind === 'power' && !use ? findById(applyActiveForm(character).powers, id) : undefined;
  const effect = power?.effect
    ? parseEffectClauses(power.name, power.effect, character.level)
    : undefined;
  return effect?.ok
    ? { ...payment, character: addEffect(payment.character, { ...effect.value, id }) }
    : payment;
}

export function applyCounterOperation(character: Character, operation: CounterOperation): Payment {
  switch (operation.type) {
    case 'roll':
      return payForRoll(character, operation.request);
    case 'hit':
      return payCosts(character, computeHitCosts(character, operation.counterId, operation.amount));
    case 'restore':
      return payCosts(
        character,
        computeRestoreCosts(character, operation.counterId, operation.amount),
      );
    case 'set': {
      const { counterId, amount } = operation;
      const counter = findById(getActiveCounters(character), counterId);
      return payCosts(
        character,
        counter ? [{ counterId, amount: getRemainingAmount(counter) - amount }] : [],
      );
    }
    case 'rest':
      return applyRest(character, operation.counterIds);
    case 'switchForm':
      return { character: switchForm(character, operation.formId), changes: [] };
  }
}
