import * as v from 'valibot';
import {
  AmountSchema,
  BooleanSchema,
  CountSchema,
  createListSchema,
  IntegerSchema,
  LevelSchema,
  TextSchema,
} from '../field-schemas';
import { MAX_SKILLS } from '../limits';
import { CATEGORIES } from './category';

/**
 * A selection under Skill categories. By `kind`, `id` is a category, an attribute or `sdc`, or a
 * language's id.
 */
const CategorySelectionSchema = v.object({
  kind: v.picklist(['category', 'trade', 'language']),
  id: TextSchema,
});

/** One choice made on leveling up. A newly learned skill is recorded by its `learnedAt` instead. */
const LevelChoiceSchema = v.union([
  v.object({ kind: v.literal('points'), partId: TextSchema, amount: IntegerSchema }),
  v.object({ kind: v.literal('specialize'), skillId: TextSchema }),
  v.object({ kind: v.literal('pick'), skillId: TextSchema, pick: TextSchema }),
  v.object({
    kind: v.literal('bonus'),
    skillId: TextSchema,
    pick: TextSchema,
    amount: IntegerSchema,
  }),
  v.object({ kind: v.literal('selection'), selection: CategorySelectionSchema }),
  /** Raises a move's bonus, a counter's maximum, or the damage bonus (with an empty `id`). */
  v.object({
    kind: v.literal('raise'),
    stat: v.picklist(['moves', 'counters', 'damageBonus']),
    id: TextSchema,
    formId: v.nullable(TextSchema),
    amount: AmountSchema,
    /** The owner did not list the target before this raise. */
    isNew: v.optional(BooleanSchema),
  }),
]);

/** A level gained in the app, stored so that it can be reverted. */
export const LevelGainSchema = v.object({
  level: LevelSchema,
  usesPoints: BooleanSchema,
  selectionsEarned: CountSchema,
  choices: createListSchema(LevelChoiceSchema, 10 * MAX_SKILLS),
});

/** The character's data for the Skill categories rule. */
export const TrainingSchema = v.object({
  /** True if derived from the skill list and not yet edited by the player. */
  proposed: BooleanSchema,
  classCount: CountSchema,
  otherCount: CountSchema,
  secondaryCount: CountSchema,
  /** How many of the counted skills are languages, which cost no selection. */
  languageCount: CountSchema,
  /** The number of selections earned after level 1. */
  earned: CountSchema,
  classSkills: createListSchema(
    v.object({ key: TextSchema, categories: createListSchema(v.picklist(CATEGORIES)) }),
    MAX_SKILLS,
  ),
  selections: createListSchema(CategorySelectionSchema, MAX_SKILLS),
});

export type CategorySelection = v.InferOutput<typeof CategorySelectionSchema>;
export type LevelChoice = v.InferOutput<typeof LevelChoiceSchema>;
export type LevelGain = v.InferOutput<typeof LevelGainSchema>;
export type Training = v.InferOutput<typeof TrainingSchema>;

export const filterChoicesByKind = <Kind extends LevelChoice['kind']>(
  choices: LevelChoice[],
  kind: Kind,
) =>
  choices.filter((choice): choice is Extract<LevelChoice, { kind: Kind }> => choice.kind === kind);
