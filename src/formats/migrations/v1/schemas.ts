import * as v from 'valibot';
import {
  defineV1Integer,
  defineV1List,
  V1_ATTRIBUTES,
  V1_CATEGORIES,
  V1_MAX_SKILLS,
  V1_MAX_TOTAL,
  V1_SWITCH_IDS,
  V1_TIERS,
  V1AmountSchema,
  V1CountSchema,
  V1FlagSchema,
  V1LevelSchema,
  V1NamesSchema,
  V1NumberSchema,
  V1TextSchema,
} from './fields';

// The stored schemas of version 1, which referred to items by name and to buttons by label.

const BonusesSchema = defineV1List(v.object({ name: V1TextSchema, amount: V1NumberSchema }));
const CategoriesSchema = defineV1List(v.picklist(V1_CATEGORIES));

const SkillSchema = v.object({
  name: V1TextSchema,
  parts: defineV1List(
    v.object({
      name: V1TextSchema,
      total: v.nullable(defineV1Integer(-V1_MAX_TOTAL, V1_MAX_TOTAL)),
      maybeCapped: V1FlagSchema,
      base: V1NumberSchema,
      gain: defineV1Integer(0, 99),
      bonus: V1NumberSchema,
    }),
  ),
  classBonus: V1NumberSchema,
  learnedAt: V1LevelSchema,
  native: V1FlagSchema,
  extraSelections: defineV1Integer(0, 99),
  doubleCost: V1FlagSchema,
  weaponBonuses: BonusesSchema,
  picks: V1NamesSchema,
  categories: CategoriesSchema,
  attribute: v.picklist(V1_ATTRIBUTES),
  tier: v.picklist(V1_TIERS),
  gives: BonusesSchema,
  helpers: V1NamesSchema,
  droppedHelpers: V1NamesSchema,
  covers: V1NamesSchema,
  opposedBy: V1NamesSchema,
  perceptionOpposes: V1FlagSchema,
});

export const V1RulesSchema = v.object({
  on: defineV1List(v.picklist(V1_SWITCH_IDS)),
  staticSkills: V1NamesSchema,
  commonSkills: defineV1List(SkillSchema),
  ownPicks: V1NamesSchema,
});

/** `detail` is a part's name for points, or the kind of pick or bonus. */
const ChoiceSchema = v.object({
  kind: v.picklist(['points', 'learn', 'specialize', 'pick', 'bonus', 'selection']),
  name: V1TextSchema,
  detail: V1TextSchema,
  amount: V1NumberSchema,
});
const ChoicesSchema = defineV1List(ChoiceSchema, 10 * V1_MAX_SKILLS);

const TrainingSchema = v.object({
  proposed: V1FlagSchema,
  classCount: V1CountSchema,
  otherCount: V1CountSchema,
  secondaryCount: V1CountSchema,
  languageCount: V1CountSchema,
  earned: V1CountSchema,
  classSkills: defineV1List(
    v.object({ name: V1TextSchema, categories: CategoriesSchema }),
    V1_MAX_SKILLS,
  ),
  selections: defineV1List(V1TextSchema, V1_MAX_SKILLS),
});

export const V1CharacterSchema = v.object({
  id: V1TextSchema,
  name: V1TextSchema,
  className: V1TextSchema,
  level: V1LevelSchema,
  attributes: v.object(v.entriesFromList(V1_ATTRIBUTES, v.nullable(V1CountSchema))),
  perception: V1NumberSchema,
  skills: defineV1List(SkillSchema, V1_MAX_SKILLS),
  rules: V1RulesSchema,
  pins: defineV1List(v.string(), V1_MAX_SKILLS),
  levels: defineV1List(
    v.object({
      level: V1LevelSchema,
      usesPoints: V1FlagSchema,
      selectionsEarned: V1CountSchema,
      choices: ChoicesSchema,
    }),
  ),
  training: v.nullable(TrainingSchema),
  d20s: defineV1List(
    v.object({
      name: V1TextSchema,
      bonus: V1NumberSchema,
      isSave: V1FlagSchema,
      against: v.nullable(V1NumberSchema),
      critical: defineV1Integer(2, 20),
    }),
  ),
  weapons: defineV1List(
    v.object({
      name: V1TextSchema,
      proficiency: V1TextSchema,
      damage: V1TextSchema,
      range: v.nullable(V1AmountSchema),
      rangeUnit: v.picklist(['ft', 'm']),
      use: v.picklist(['melee', 'thrown', 'ranged']),
      strikeBonus: V1NumberSchema,
    }),
  ),
  dice: defineV1List(v.object({ name: V1TextSchema, formula: V1TextSchema })),
  counters: defineV1List(
    v.object({ name: V1TextSchema, max: V1AmountSchema, spent: V1AmountSchema }),
  ),
  flats: defineV1List(v.object({ name: V1TextSchema, percent: V1CountSchema })),
});

export const V1DraftSchema = v.object({
  level: V1LevelSchema,
  selectionsEarned: V1CountSchema,
  choices: ChoicesSchema,
  newSkills: defineV1List(SkillSchema, V1_MAX_SKILLS),
});

export const V1TaskSchema = v.object({
  id: V1TextSchema,
  name: V1TextSchema,
  goal: defineV1Integer(1, 1000),
  time: defineV1Integer(1),
  timeUnit: v.picklist(['melee', 'minute', 'hour', 'day', 'week']),
  characterId: V1TextSchema,
  button: v.string(),
  modifier: V1NumberSchema,
  checks: defineV1List(
    v.object({ name: V1TextSchema, label: v.string(), successes: V1CountSchema }),
    5000,
  ),
});

export type V1Skill = v.InferOutput<typeof SkillSchema>;
export type V1Rules = v.InferOutput<typeof V1RulesSchema>;
export type V1Choice = v.InferOutput<typeof ChoiceSchema>;
export type V1Character = v.InferOutput<typeof V1CharacterSchema>;
export type V1Draft = v.InferOutput<typeof V1DraftSchema>;
export type V1Task = v.InferOutput<typeof V1TaskSchema>;
