import * as v from 'valibot';
import {
  AmountSchema,
  BooleanSchema,
  CountSchema,
  createIntegerSchema,
  createListSchema,
  IntegerSchema,
  TextSchema,
} from '../field-schemas';
import { hashNameToId } from '../id';
import { MAX_AMOUNT } from '../limits';
import { BonusSchema } from './skill';

// Schemas for the combat gear of a character or form.

const identityEntries = { name: TextSchema, id: TextSchema };
const ReferenceSchema = v.nullable(TextSchema);

/** A d20 roll: Strike, Parry, a save. */
const MoveSchema = v.object({
  ...identityEntries,
  kind: v.picklist(['move', 'save']),
  bonus: IntegerSchema,
  /** The default target number, or null if there is none. */
  against: v.nullable(IntegerSchema),
  /** The lowest natural die that is a critical. */
  critical: createIntegerSchema(2, 20),
  actions: CountSchema,
});

/** Ids of the moves that the rules refer to. */
export const INITIATIVE_ID = hashNameToId('Initiative');
export const STRIKE_ID = hashNameToId('Strike');
export const PARRY_ID = hashNameToId('Parry');
export const DODGE_ID = hashNameToId('Dodge');
export const AUTOMATIC_DODGE_ID = hashNameToId('Automatic dodge');
export const ROLL_WITH_IMPACT_ID = hashNameToId('Roll with impact');

/** A fire mode other than the default, such as aimed or burst. */
const FireModeSchema = v.object({
  ...identityEntries,
  bonus: IntegerSchema,
  halvesProficiency: BooleanSchema,
  /** A dice formula, or empty to use the weapon's damage. */
  damage: TextSchema,
  shots: CountSchema,
  actions: CountSchema,
});

export const WEAPON_KINDS = ['melee', 'thrown', 'ranged'] as const;

const WeaponSchema = v.object({
  ...identityEntries,
  /** The Strike bonus applies to `melee` and `thrown` but not to `ranged`. Null if unknown. */
  kind: v.nullable(v.picklist(WEAPON_KINDS)),
  proficiencyId: ReferenceSchema,
  /** The player chose no W.P. Without it, a null `proficiencyId` is an open question. */
  hasNoProficiency: v.optional(BooleanSchema),
  /** `bonuses` come from totals on a sheet, and still include those of a W.P. that is not linked yet. */
  includesProficiency: v.optional(BooleanSchema),
  /** A dice formula, or empty. */
  damage: TextSchema,
  range: v.nullable(AmountSchema),
  rangeUnit: v.picklist(['ft', 'm']),
  /** The weapon's own bonuses, added to those of its W.P. */
  bonuses: createListSchema(BonusSchema),
  actions: CountSchema,
  /** The id of its ammunition counter. */
  ammoId: ReferenceSchema,
  fireModes: createListSchema(FireModeSchema),
  /** The id of the selected fire mode, or null for the default. */
  fireModeId: ReferenceSchema,
  /** Aims each shot, whatever its fire mode. Like `fireModeId`, it belongs to play. */
  isAimed: v.optional(BooleanSchema),
  /** The id of the weapon that this one can strike together with, for one action. */
  pairedId: v.optional(TextSchema),
});

/** A spell, psionic power, talent or named dice formula. */
const PowerSchema = v.object({
  ...identityEntries,
  counterId: ReferenceSchema,
  /** Null if the cost is chosen when casting. */
  cost: v.nullable(createIntegerSchema(0, MAX_AMOUNT)),
  actions: CountSchema,
  /** A dice formula, or empty. */
  dice: TextSchema,
  strike: v.nullable(IntegerSchema),
  percent: v.nullable(CountSchema),
  /** The target number of the victim's save. */
  saveAgainst: v.nullable(CountSchema),
  /** The effect that a casting starts on the caster, as a line without its name: "10 M.D.C. per level". */
  effect: v.optional(TextSchema),
  /** Further dice or percentages of one casting. Each is rolled by itself, and costs nothing. */
  extraRolls: v.optional(
    createListSchema(
      v.object({ ...identityEntries, dice: TextSchema, percent: v.nullable(CountSchema) }),
    ),
  ),
});

/**
 * `armour` is S.D.C. armour, whose excess damage carries over. Excess damage to `mdc`, a suit or a
 * body, does not. A `tally` has no maximum: its `max` is 0, and it reads `-spent`.
 */
export const COUNTER_KINDS = [
  'hitPoints',
  'sdc',
  'armour',
  'mdc',
  'ppe',
  'isp',
  'actions',
  'ammo',
  'other',
  'tally',
] as const;

const CounterSchema = v.object({
  ...identityEntries,
  kind: v.picklist(COUNTER_KINDS),
  max: AmountSchema,
  /** Negative when the current value exceeds `max`. */
  spent: AmountSchema,
  /** On worn armour a higher strike passes it by. On the body it is a natural A.R. */
  armourRating: v.nullable(CountSchema),
  /** For a hit location of a suit, the id of the main body's counter. */
  partOf: ReferenceSchema,
});

/**
 * A percentage that skill rules do not affect. Kind `bonus` is added to a base chance entered for
 * the roll.
 */
const ChanceSchema = v.object({
  ...identityEntries,
  kind: v.picklist(['chance', 'bonus']),
  percent: CountSchema,
});

export const GearSchema = v.object({
  moves: createListSchema(MoveSchema),
  weapons: createListSchema(WeaponSchema),
  powers: createListSchema(PowerSchema),
  counters: createListSchema(CounterSchema),
  chances: createListSchema(ChanceSchema),
});

export type Move = v.InferOutput<typeof MoveSchema>;
export type FireMode = v.InferOutput<typeof FireModeSchema>;
export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type Power = v.InferOutput<typeof PowerSchema>;
export type Counter = v.InferOutput<typeof CounterSchema>;
export type Chance = v.InferOutput<typeof ChanceSchema>;
export type Gear = v.InferOutput<typeof GearSchema>;
export type GearListName = keyof Gear;

export const NO_GEAR: Gear = { moves: [], weapons: [], powers: [], counters: [], chances: [] };
export const GEAR_LIST_NAMES = Object.keys(NO_GEAR) as GearListName[];
