import * as v from 'valibot';
import {
  AmountSchema,
  BooleanSchema,
  IntegerSchema,
  TextListSchema,
  TextSchema,
} from '../field-schemas';
import { ATTRIBUTES } from './attribute';
import { TIERS } from './skill';

/**
 * For these kinds `id` is, in order: a part id, empty, an attribute, an untrained skill's key, a
 * category.
 */
export const SKILL_ROLL_KINDS = [
  'skill',
  'perception',
  'attribute',
  'default',
  'category',
] as const;
/**
 * For these kinds `id` is the gear item's id, or a formula for `dice`. A counter can be pinned but
 * not rolled.
 */
export const COMBAT_ROLL_KINDS = ['move', 'weapon', 'power', 'chance', 'counter', 'dice'] as const;

/** Identifies a roll and its parameters. It holds no display name and no rating. */
export const RollRequestSchema = v.object({
  kind: v.picklist([...SKILL_ROLL_KINDS, ...COMBAT_ROLL_KINDS]),
  id: TextSchema,
  tier: v.optional(v.picklist(TIERS)),
  /** The weapon action: `strike`, `damage`, `parry`, or another kind of pick. */
  use: v.optional(TextSchema),
  /** For a category, the key of the skill that it is rolled for. */
  task: v.optional(TextSchema),
  attribute: v.optional(v.picklist(ATTRIBUTES)),
  multiple: v.optional(IntegerSchema),
  /** Skill keys or categories that replace the default helpers. */
  helpers: v.optional(TextListSchema),
  /**
   * The GM's base for Perception, the base of an untrained skill, or the chance that a bonus is
   * added to.
   */
  base: v.optional(IntegerSchema),
  against: v.optional(IntegerSchema),
  /** Forces a static skill to be rolled, as in a contest or a task. */
  mustRoll: v.optional(BooleanSchema),
  /** Overrides the weapon's selected fire mode. Empty for the default mode. */
  fireModeId: v.optional(TextSchema),
  /** The amount paid for a power with a variable cost. */
  cost: v.optional(AmountSchema),
  isDoubled: v.optional(BooleanSchema),
});

export type RollRequest = v.InferOutput<typeof RollRequestSchema>;

/** A labeled roll that the UI can offer. */
export type RollOption = {
  label: string;
  request: RollRequest;
  /** For one tier of a category or language, the name that its tiers share. */
  groupLabel?: string;
};

export const PERCEPTION_REQUEST: RollRequest = { kind: 'perception', id: '' };

export const isSkillRoll = ({ kind }: RollRequest) =>
  (SKILL_ROLL_KINDS as readonly string[]).includes(kind);

/**
 * Returns a key that is equal for all requests of one roll option, ignoring per-roll parameters.
 */
export const getRollOptionKey = ({ kind, id, tier, use, task }: RollRequest) =>
  `${kind} ${id} ${tier ?? ''} ${use ?? ''} ${task ?? ''}`;

/** Keeps the first of the `options` that make the same roll. */
export function dedupeRollOptions(options: RollOption[]) {
  const optionsByKey = new Map<string, RollOption>();
  for (const option of options) {
    const key = getRollOptionKey(option.request);
    if (!optionsByKey.has(key)) optionsByKey.set(key, option);
  }
  return [...optionsByKey.values()];
}
