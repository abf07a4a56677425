import * as v from 'valibot';
import {
  BooleanSchema,
  createIntegerSchema,
  createListSchema,
  IntegerSchema,
  LevelSchema,
  TextListSchema,
  TextSchema,
} from '../field-schemas';
import { hashNameToId } from '../id';
import { MAX_LEVEL, MAX_TOTAL } from '../limits';
import { ATTRIBUTES } from './attribute';
import { CATEGORIES } from './category';

export const TIERS = ['Easy', 'Medium', 'Hard'] as const;
export type Tier = (typeof TIERS)[number];

export const SKILL_KINDS = ['plain', 'language', 'literacy', 'proficiency', 'handToHand'] as const;

/** One percentage of a skill: its only one, half of a double skill, or a sub-skill. */
const SkillPartSchema = v.object({
  /** Unique among all parts of a character's skills. */
  id: TextSchema,
  /** Empty for the skill's main percentage. */
  name: TextSchema,
  /** The by-the-book rating from the player's sheet. It overrides the computed rating. */
  total: v.nullable(createIntegerSchema(-MAX_TOTAL, MAX_TOTAL)),
  /** The sheet said 98, so the true rating may be higher than `total`. */
  maybeCapped: BooleanSchema,
  /**
   * Under Skill points, growth up to this level counts as bought. It is the level at which `total`
   * was entered.
   */
  boughtThrough: createIntegerSchema(0, MAX_LEVEL),
  /** The I.Q. bonus added to `total` since it was entered under Skill points, which does not count it. */
  gainedIqBonus: v.optional(IntegerSchema),
  base: IntegerSchema,
  gain: createIntegerSchema(0, 99),
  bonus: IntegerSchema,
});

/** `to` is a skill's key, or for a weapon a kind of pick such as `strike`. */
export const BonusSchema = v.object({ to: TextSchema, amount: IntegerSchema });

export const SkillSchema = v.object({
  name: TextSchema,
  id: TextSchema,
  /**
   * Identifies the skill across characters: the name that it was added under. Skill relations and
   * rule lists use keys instead of ids, because they can refer to skills that the character lacks.
   */
  key: TextSchema,
  kind: v.picklist(SKILL_KINDS),
  /** Empty for a skill without a percentage. */
  parts: createListSchema(SkillPartSchema),
  /** The sheet gave no total. It counts only while `parts` is empty. */
  needsTotal: v.optional(BooleanSchema),
  classBonus: IntegerSchema,
  learnedAt: LevelSchema,
  native: BooleanSchema,
  /** Excludes a language from being inferred as native by its rating. `native` overrides it. */
  isForeign: v.optional(BooleanSchema),
  extraSelections: createIntegerSchema(0, MAX_LEVEL),
  doubleCost: BooleanSchema,
  /** A W.P.'s bonuses as the book lists them. */
  weaponBonuses: createListSchema(BonusSchema),
  /** A W.P.'s picks, in the order taken. */
  picks: TextListSchema,
  categories: createListSchema(v.picklist(CATEGORIES)),
  attribute: v.picklist(ATTRIBUTES),
  tier: v.picklist(TIERS),
  /**
   * Bonuses that this skill grants to others. Here and below, the key `Lore: *` matches every Lore.
   */
  grantedBonuses: createListSchema(BonusSchema),
  /** A skill that grants this one a bonus is also a helper, unless it is in `droppedHelpers`. */
  helpers: TextListSchema,
  droppedHelpers: TextListSchema,
  covers: TextListSchema,
  opposedBy: TextListSchema,
  perceptionOpposes: BooleanSchema,
});

export type SkillPart = v.InferOutput<typeof SkillPartSchema>;
export type Bonus = v.InferOutput<typeof BonusSchema>;
export type Skill = v.InferOutput<typeof SkillSchema>;

/** Omits a part name that repeats the end of the skill name, as in "Horsemanship: General". */
export const formatPartLabel = (skill: { name: string }, part: { name: string }) =>
  part.name && !skill.name.toLowerCase().endsWith(`: ${part.name.toLowerCase()}`)
    ? `${skill.name}: ${part.name}`
    : skill.name;

export const matchesKey = (pattern: string, key: string) =>
  pattern === key || (pattern.endsWith('*') && key.startsWith(pattern.slice(0, -1)));

export const findByKey = <Item extends { key: string }>(items: readonly Item[], key?: string) =>
  items.find((item) => item.key === key);

export const lacksTotal = ({ needsTotal, parts }: Skill) => !!needsTotal && !parts.length;
export const isLanguage = ({ kind }: Skill) => kind === 'language';
export const isLiteracy = ({ kind }: Skill) => kind === 'literacy';
export const isLanguageOrLiteracy = (skill: Skill) => isLanguage(skill) || isLiteracy(skill);
export const isProficiency = ({ kind }: Skill) => kind === 'proficiency';
export const isCombatSkill = (skill: Skill) => isProficiency(skill) || skill.kind === 'handToHand';

export const sumBonusesTo = (bonuses: Bonus[], to: string) =>
  bonuses.reduce((sum, bonus) => (bonus.to === to ? sum + bonus.amount : sum), 0);

/** Sets the bonus for `to`. Bonuses whose amount is 0 are removed. */
export function withBonus(bonuses: Bonus[], to: string, amount: number): Bonus[] {
  const withTarget = bonuses.some((bonus) => bonus.to === to)
    ? bonuses
    : [...bonuses, { to, amount }];
  return withTarget
    .map((bonus) => (bonus.to === to ? { to, amount } : bonus))
    .filter((bonus) => bonus.amount);
}

/** Ends the key of a skill's basic form, which another skill gives to those who lack the full one. */
export const BASIC_SUFFIX = ' (basic)';

export const isSuperseded = (skills: Skill[], { key }: Skill) =>
  key.endsWith(BASIC_SUFFIX) && !!findByKey(skills, key.slice(0, -BASIC_SUFFIX.length));

/** The default id of a part. Ids are stored, so unlike `formatPartLabel` this never omits a name. */
export const computePartId = (skill: { name: string }, part: { name: string }) =>
  hashNameToId(part.name ? `${skill.name}: ${part.name}` : skill.name);
