import * as v from 'valibot';
import type { Character } from '../character/character';
import { MAX_NAME_LENGTH } from '../limits';

export const MAX_FOES = 100;

export const StoredFightSchema = v.object({
  /** The melee number, from 1. It is 0 until initiative is rolled. */
  melee: v.number(),
  /** The combatant whose turn it is. Only a turn begun in version 2 has `actions`: those left at its start. */
  turn: v.nullable(v.object({ id: v.string(), actions: v.nullish(v.number()) })),
  /** The combatants who have already paid for their current or next turn. */
  actedIds: v.optional(v.array(v.string())),
  /** Nobody has acted since the order was set, so a new highest initiative takes the turn. */
  isFresh: v.optional(v.boolean()),
  /** `rank` orders equal totals by their tie-break rolls. One that `isCalled` was typed, and is not rolled over. */
  initiatives: v.array(
    v.object({
      id: v.string(),
      total: v.number(),
      rank: v.number(),
      isCalled: v.optional(v.boolean()),
    }),
  ),
  /** Combatants that have only a name and no character. */
  namedCombatants: v.array(
    v.object({ id: v.string(), name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)) }),
  ),
  /** Each foe is a record of its own. */
  foeIds: v.array(v.string()),
});

export type StoredFight = v.InferOutput<typeof StoredFightSchema>;
export type Fight = StoredFight & { foes: Character[] };

export const EMPTY_FIGHT: StoredFight = {
  melee: 0,
  turn: null,
  initiatives: [],
  namedCombatants: [],
  foeIds: [],
};
