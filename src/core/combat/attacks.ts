import type { Character } from '../character/character';
import { applyActiveForm } from '../character/forms';
import { AUTOMATIC_DODGE_ID, DODGE_ID, PARRY_ID, STRIKE_ID } from '../character/gear';
import type { RollRequest } from '../character/roll-request';
import { findById } from '../id';
import { isAttack, listExtraWeaponUses } from './weapons';

/** A strike, a weapon's attack, or the casting of a power. */
export function isAttackRequest({ kind, id, use }: RollRequest) {
  if (kind === 'weapon') return use === 'paired' || isAttack(use ?? 'strike');
  return kind === 'power' ? !use : kind === 'move' && id === STRIKE_ID;
}

export const isRangedAttack = (character: Character, { kind, id }: RollRequest) =>
  kind === 'weapon' && findById(applyActiveForm(character).weapons, id)?.kind === 'ranged';

export type Defence = { kind: 'parry' | 'dodge'; request: RollRequest };

/** Everyone can parry and dodge. An automatic dodge, and a weapon with its own parry, are further choices. */
export function listDefences(character: Character): Defence[] {
  const active = applyActiveForm(character);
  const toDodge = (id: string): Defence => ({ kind: 'dodge', request: { kind: 'move', id } });
  return [
    { kind: 'parry', request: { kind: 'move', id: PARRY_ID } },
    toDodge(DODGE_ID),
    ...(findById(active.moves, AUTOMATIC_DODGE_ID) ? [toDodge(AUTOMATIC_DODGE_ID)] : []),
    ...active.weapons
      .filter((weapon) => listExtraWeaponUses(active, weapon).includes('parry'))
      .map(({ id }): Defence => ({ kind: 'parry', request: { kind: 'weapon', id, use: 'parry' } })),
  ];
}
