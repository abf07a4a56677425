import type { Character } from '../character/character';
import type { Effect } from '../character/effect';
import type { Counter } from '../character/gear';
import { createCounter } from '../character/gear-factories';

/** A character with no effect stores no list. */
function withEffects({ effects: _, ...character }: Character, effects: Effect[]): Character {
  return effects.length ? { ...character, effects } : character;
}

export const removeEffect = (character: Character, id: string) =>
  withEffects(character, character.effects?.filter((effect) => effect.id !== id) ?? []);

export const removeAllEffects = (character: Character) => withEffects(character, []);

/** An effect with the same id is renewed, and becomes the newest. */
export const addEffect = (character: Character, effect: Effect) =>
  withEffects(character, [...(removeEffect(character, effect.id).effects ?? []), effect]);

/** Takes one melee from each duration, and ends the effects that reach 0. */
export function advanceEffects(character: Character) {
  if (!character.effects?.some(({ melees }) => melees)) return character;
  const remaining = character.effects.filter(({ melees }) => melees !== 1);
  return withEffects(
    character,
    remaining.map((effect) => (effect.melees ? { ...effect, melees: effect.melees - 1 } : effect)),
  );
}

export const toPoolCounterId = ({ id }: Effect) => `effect ${id}`;

/** Each pool as a counter, newest first. An S.D.C. pool passes its excess on, as S.D.C. armour does. */
export const listPoolCounters = ({ effects = [] }: Character): Counter[] =>
  effects.toReversed().flatMap((effect) =>
    effect.pool
      ? createCounter(effect.name, {
          ...effect.pool,
          id: toPoolCounterId(effect),
          kind: effect.pool.kind === 'mdc' ? 'mdc' : 'armour',
        })
      : [],
  );

/** Sets what the pool `counterId` has spent. An effect that is only a pool ends with it. */
export const setPoolSpent = (character: Character, counterId: string, spent: number) =>
  withEffects(
    character,
    (character.effects ?? []).flatMap((effect) => {
      const { pool, combat, saves, skills, actions } = effect;
      if (!pool || toPoolCounterId(effect) !== counterId) return effect;
      return spent >= pool.max && !(combat || saves || skills || actions)
        ? []
        : { ...effect, pool: { ...pool, spent } };
    }),
  );
