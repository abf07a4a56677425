import * as v from 'valibot';
import {
  CountSchema,
  createIntegerSchema,
  createListSchema,
  createTextSchema,
  IntegerSchema,
  LevelSchema,
  TextListSchema,
  TextSchema,
  TimestampSchema,
} from '../field-schemas';
import { MAX_EFFECTS, MAX_FORMS, MAX_NOTES_LENGTH, MAX_SKILLS } from '../limits';
import { SWITCH_IDS } from '../rules/switches';
import { ATTRIBUTES, type Attribute } from './attribute';
import { EffectSchema } from './effect';
import { GearSchema } from './gear';
import { LevelGainSchema, TrainingSchema } from './levels';
import { getRollOptionKey, type RollRequest, RollRequestSchema } from './roll-request';
import { type Bonus, BonusSchema, findByKey, SkillSchema } from './skill';

/** Past this, the device that edited longest ago is dropped, which at worst makes an order unknown. */
export const MAX_DEVICES = 12;

/** A version vector: how many edits of the sheet each device has made. Empty if that is unknown. */
export const LineageSchema = createListSchema(
  v.object({ deviceId: TextSchema, count: createIntegerSchema(1, Number.MAX_SAFE_INTEGER) }),
  MAX_DEVICES,
);

export type Lineage = v.InferOutput<typeof LineageSchema>;

export const RulesSchema = v.object({
  enabled: createListSchema(v.picklist(SWITCH_IDS)),
  /** Skill keys. */
  staticSkills: TextListSchema,
  commonSkills: createListSchema(SkillSchema),
  /** Custom kinds of W.P. pick that the GM has added. */
  ownPicks: TextListSchema,
  /** The lowest strike total that hits with a gun or bow, if the table does not use the default. */
  rangedHitTarget: v.optional(CountSchema),
});

/** An attribute is null if the player has not entered it. */
const AttributesSchema = v.object(v.entriesFromList(ATTRIBUTES, v.nullable(CountSchema)));

/**
 * An overlay that holds only overrides. A move or counter replaces the character's one with the
 * same id.
 */
const FormSchema = v.object({
  name: TextSchema,
  id: TextSchema,
  attributes: AttributesSchema,
  perception: v.nullable(IntegerSchema),
  damageBonus: v.nullable(IntegerSchema),
  /** The key `*` matches every skill. */
  skillBonuses: createListSchema(BonusSchema),
  ...GearSchema.entries,
});

export const CharacterSchema = v.object({
  id: TextSchema,
  name: TextSchema,
  className: TextSchema,
  /**
   * Time of the last sheet edit, or 0 if unknown. Play state, such as damage or pins, does not
   * update it.
   */
  editedAt: TimestampSchema,
  /** Tells which of two copies is newer. It changes whenever `editedAt` does. */
  lineage: LineageSchema,
  level: LevelSchema,
  attributes: AttributesSchema,
  /** The bonus to a d20 Perception roll. */
  perception: IntegerSchema,
  damageBonus: IntegerSchema,
  notes: createTextSchema(MAX_NOTES_LENGTH),
  skills: createListSchema(SkillSchema, MAX_SKILLS),
  rules: RulesSchema,
  pins: createListSchema(RollRequestSchema, MAX_SKILLS),
  levels: createListSchema(LevelGainSchema),
  training: v.nullable(TrainingSchema),
  ...GearSchema.entries,
  forms: createListSchema(FormSchema, MAX_FORMS),
  /** The id of the active form. */
  formId: v.nullable(TextSchema),
  /** The label shown when no form is active, such as "On foot". */
  plainFormName: TextSchema,
  /** Oldest first. They belong to play, so no link carries them. */
  effects: v.optional(createListSchema(EffectSchema, MAX_EFFECTS)),
  /** The counters that the player picked at the last rest. */
  restCounterIds: v.optional(TextListSchema),
});

export type Rules = v.InferOutput<typeof RulesSchema>;
export type Form = v.InferOutput<typeof FormSchema>;

export type Character = v.InferOutput<typeof CharacterSchema> & {
  /** Not stored. `applyActiveForm` sets it so that the breakdown can name the form as a source. */
  changedBy?: { name: string; attributes: Attribute[]; skillBonuses: Bonus[] };
};

export const NO_ATTRIBUTES = Object.fromEntries(
  ATTRIBUTES.map((attribute) => [attribute, null]),
) as Character['attributes'];

export const getCharacterName = (character: Character) => character.name || 'Unnamed';

/**
 * Returns the character's name for the skill `key`, or `key` itself if the character lacks that
 * skill.
 */
export const getSkillName = ({ skills }: Character, key: string) =>
  findByKey(skills, key)?.name ?? key;

export const isPinned = ({ pins }: Character, request: RollRequest) =>
  pins.some((pin) => getRollOptionKey(pin) === getRollOptionKey(request));
