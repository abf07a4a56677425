import type { Character } from '../character/character';
import { applyActiveForm } from '../character/forms';
import type { RollRequest } from '../character/roll-request';
import { findById, hashNameToId } from '../id';

// Detects the combat rolls that need input from the player before they can be rolled.

/** Target numbers for a save against psionics: the default, then the two for psychics. */
export const PSIONIC_SAVE_TARGETS = [15, 12, 10];

/**
 * Returns the percentage of a chance of kind `bonus`, which adds to a treatment's chance. Otherwise
 * undefined.
 */
export function getTreatmentBonus(character: Character, { kind, id }: RollRequest) {
  const chance = kind === 'chance' ? findById(applyActiveForm(character).chances, id) : undefined;
  return chance?.kind === 'bonus' ? chance.percent : undefined;
}

/**
 * True for a save against psionics that has the default target although the character has I.S.P.
 */
export function canSaveAsPsychic(character: Character, { kind, id }: RollRequest) {
  if (kind !== 'move' || id !== hashNameToId('Psionics')) return false;
  const { moves, counters } = applyActiveForm(character);
  const hasIsp = counters.some((counter) => counter.kind === 'isp' && counter.max > 0);
  return hasIsp && findById(moves, id)?.against === PSIONIC_SAVE_TARGETS[0];
}

/**
 * Returns a power's `cost` and its counter's name as `unit`. `cost` is null if it is chosen when
 * casting.
 */
export function getPowerCost(character: Character, { kind, id, use }: RollRequest) {
  const { powers, counters } = applyActiveForm(character);
  const power = kind === 'power' && !use ? findById(powers, id) : undefined;
  if (!power || power.cost === 0) return;
  return { cost: power.cost, unit: findById(counters, power.counterId)?.name ?? 'points' };
}
