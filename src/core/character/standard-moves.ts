import { findById, hashNameToId } from '../id';
import type { Move } from './gear';
import { createMove } from './gear-factories';

/** The target number of each save. Horror Factor is null because it depends on the monster. */
const SAVE_TARGETS = {
  'Lethal poison': 14,
  'Non-lethal poison': 16,
  Drugs: 15,
  Insanity: 12,
  Magic: 12,
  Rituals: 16,
  Psionics: 15,
  'Horror Factor': null,
};

export const STANDARD_MOVES: Move[] = [
  createMove('Initiative'),
  createMove('Strike', { actions: 1 }),
  createMove('Parry'),
  createMove('Dodge', { actions: 1 }),
  createMove('Roll with impact', { actions: 1 }),
  createMove('Pull punch'),
  createMove('Disarm', { actions: 1 }),
  createMove('Entangle', { actions: 1 }),
  ...Object.entries(SAVE_TARGETS).map(([name, against]) =>
    createMove(name, { kind: 'save', against }),
  ),
];

/** For a standard save that a sheet lacks, the more general saves whose bonus covers it. */
const COVERING_IDS = new Map(
  Object.entries({
    'Lethal poison': ['Poison'],
    'Non-lethal poison': ['Poison'],
    Rituals: ['Magic'],
  }).map(([name, names]) => [hashNameToId(name), names.map(hashNameToId)]),
);

/** Returns the move `id` among `moves`, or else the standard one, with the best bonus that covers it or +0. */
export function findMove(moves: Move[], id: string) {
  const standard = findById(STANDARD_MOVES, id);
  const bonuses = moves
    .filter((move) => COVERING_IDS.get(id)?.includes(move.id))
    .map(({ bonus }) => bonus);
  return (
    findById(moves, id) ??
    (standard && { ...standard, bonus: bonuses.length ? Math.max(...bonuses) : 0 })
  );
}
