import { sum } from 'es-toolkit';
import * as v from 'valibot';
import { type RollRequest, RollRequestSchema } from '../character/roll-request';
import { type CounterChange, CounterChangeSchema } from '../combat/counter-change';
import {
  BooleanSchema,
  createIntegerSchema,
  createListSchema,
  TimestampSchema,
} from '../field-schemas';
import { type Exchange, ExchangeSchema } from '../fight/exchange';
import { MAX_CHARACTERS, MAX_DICE, MAX_SIDES } from '../limits';
import { SWITCH_IDS } from '../rules/switches';
import { CHECK_METHODS } from './check';
import { CONTEST_FORMS, VERDICT_REASONS } from './contest';
import { MAX_REROLLS } from './ranking';
import type { RollResult, SingleRollSpec } from './roll';

/** A roll, its counter changes, or both. Damage taken is logged as an empty roll with `changes`. */
export type LogEntry = {
  id: string;
  timestamp: number;
  characterId: string;
  rollerName: string;
  roll: RollResult;
  changes: CounterChange[];
  /** The task that the roll counts toward. */
  taskId: string | null;
  /** The result's text before the player used Adjust this roll. */
  adjustedFrom: string | null;
  /** The step that logged this entry was undone. */
  isUndone?: boolean;
  /** For an attack in a fight, all that followed from it. */
  exchange?: Exchange;
  /** The names of the effects that ended. Such an entry has no roll. */
  endedEffects?: string[];
  /** For a roll of the Skills tab or a contest, the roller's request. A later contest is built from it. */
  request?: RollRequest;
};

const TextSchema = v.string();
const IntegerSchema = createIntegerSchema(-1e13, 1e13);
const NullableIntegerSchema = v.nullable(IntegerSchema);
const SideSchema = v.picklist([0, 1]);
const FaceSchema = createIntegerSchema(1, MAX_SIDES);

const CheckSchema = v.object({
  label: TextSchema,
  owner: v.optional(TextSchema),
  ownerId: v.optional(TextSchema),
  method: v.picklist(CHECK_METHODS),
  sides: v.picklist([20, 100]),
  terms: createListSchema(
    v.object({ label: TextSchema, value: IntegerSchema, rule: v.optional(v.picklist(SWITCH_IDS)) }),
    2000,
  ),
  modifier: IntegerSchema,
  against: NullableIntegerSchema,
  critical: NullableIntegerSchema,
  attribute: IntegerSchema,
  isUncapped: BooleanSchema,
  countsSuccesses: BooleanSchema,
  hasMishap: BooleanSchema,
  atLeastOne: BooleanSchema,
});

const OutcomeSchema = v.object({
  die: FaceSchema,
  success: v.nullable(BooleanSchema),
  needed: NullableIntegerSchema,
  total: NullableIntegerSchema,
  successes: NullableIntegerSchema,
  isExact: BooleanSchema,
  isMishap: BooleanSchema,
  isCritical: BooleanSchema,
});

const FormulaSchema = v.object({
  groups: v.pipe(
    createListSchema(
      v.object({
        count: createIntegerSchema(1, MAX_DICE),
        sides: FaceSchema,
        times: IntegerSchema,
      }),
      MAX_DICE,
    ),
    v.check((groups) => sum(groups.map(({ count }) => count)) <= MAX_DICE),
  ),
  bracket: v.optional(v.object({ bonus: IntegerSchema, times: IntegerSchema })),
  bonus: IntegerSchema,
  unit: TextSchema,
});

const PairingSchema = v.object({
  form: v.picklist(CONTEST_FORMS),
  actor: SideSchema,
  isPlayer: v.tuple([BooleanSchema, BooleanSchema]),
});

const RollSpecSchema = v.union([
  v.object({
    kind: v.literal('single'),
    label: TextSchema,
    checks: v.pipe(
      createListSchema(CheckSchema, 1),
      v.transform((checks) => checks as SingleRollSpec['checks']),
    ),
    formula: v.nullable(FormulaSchema),
    isDoubled: BooleanSchema,
    saveAgainst: NullableIntegerSchema,
    isPower: v.optional(BooleanSchema),
  }),
  v.object({
    kind: v.literal('party'),
    label: TextSchema,
    checks: createListSchema(CheckSchema, MAX_CHARACTERS),
    rerollsTies: v.optional(BooleanSchema),
  }),
  v.pipe(
    v.object({
      kind: v.literal('contest'),
      ...PairingSchema.entries,
      checks: v.tupleWithRest([CheckSchema, CheckSchema], CheckSchema),
      otherPairings: v.optional(createListSchema(PairingSchema, MAX_CHARACTERS)),
    }),
    v.check(({ checks, otherPairings = [] }) => checks.length === otherPairings.length + 2),
  ),
]);

const RollResultSchema = v.pipe(
  v.object({
    spec: RollSpecSchema,
    // A foe's contest against a full party has one outcome more than the party has members.
    outcomes: createListSchema(OutcomeSchema, MAX_CHARACTERS + 1),
    verdict: v.optional(
      v.object({ winner: v.nullable(SideSchema), reason: v.picklist(VERDICT_REASONS) }),
    ),
    ranks: v.optional(createListSchema(IntegerSchema, MAX_CHARACTERS)),
    rerolls: v.optional(
      createListSchema(createListSchema(v.nullable(FaceSchema), MAX_CHARACTERS), MAX_REROLLS),
    ),
    damage: v.optional(
      v.object({
        faces: createListSchema(FaceSchema, MAX_DICE),
        total: IntegerSchema,
        isDoubled: BooleanSchema,
      }),
    ),
    isOwnDie: v.optional(BooleanSchema),
  }),
  v.check(
    ({ spec, outcomes, verdict }) =>
      outcomes.length === spec.checks.length && (spec.kind !== 'contest' || !!verdict),
  ),
);

export const LogEntrySchema: v.GenericSchema<unknown, LogEntry> = v.object({
  id: TextSchema,
  timestamp: TimestampSchema,
  characterId: TextSchema,
  rollerName: TextSchema,
  roll: RollResultSchema,
  changes: createListSchema(CounterChangeSchema, MAX_DICE),
  taskId: v.nullable(TextSchema),
  adjustedFrom: v.nullable(TextSchema),
  isUndone: v.optional(BooleanSchema),
  exchange: v.optional(ExchangeSchema),
  endedEffects: v.optional(createListSchema(TextSchema)),
  request: v.optional(RollRequestSchema),
});
