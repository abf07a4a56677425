import * as v from 'valibot';
import { defineV1Integer, defineV1List, V1FlagSchema } from './fields';

// A version 1 log entry stores the roll spec (`ask`) and the dice, but no outcome.

const StringSchema = v.string();
const IntegerSchema = defineV1Integer(-1e9, 1e9);

const CheckSchema = v.object({
  label: StringSchema,
  method: v.picklist(['under', 'over', 'opposed', 'static', 'd20', 'flat']),
  sides: v.picklist([20, 100]),
  terms: defineV1List(v.object({ label: StringSchema, value: IntegerSchema }), 2000),
  modifier: IntegerSchema,
  against: v.nullable(IntegerSchema),
  critical: v.nullable(IntegerSchema),
  attribute: IntegerSchema,
  isUncapped: V1FlagSchema,
  countsSuccesses: V1FlagSchema,
  hasMishap: V1FlagSchema,
  atLeastOne: V1FlagSchema,
});

const FormulaSchema = v.object({
  groups: v.pipe(
    defineV1List(
      v.object({
        count: defineV1Integer(1, 1000),
        sides: defineV1Integer(1, 1000),
        times: IntegerSchema,
      }),
      1000,
    ),
    v.check((groups) => groups.reduce((dieCount, group) => dieCount + group.count, 0) <= 1000),
  ),
  bonus: IntegerSchema,
  unit: StringSchema,
});

const ContestSchema = v.object({
  kind: v.literal('contest'),
  form: v.picklist(['book', 'higher', 'opposed']),
  checks: v.tuple([CheckSchema, CheckSchema]),
  actor: v.picklist([0, 1]),
  isPlayer: v.tuple([V1FlagSchema, V1FlagSchema]),
});

const RollSpecSchema = v.union([
  v.object({ kind: v.literal('check'), checks: v.tuple([CheckSchema]) }),
  v.object({
    kind: v.literal('party'),
    label: StringSchema,
    checks: defineV1List(CheckSchema, 1000),
  }),
  v.object({
    kind: v.literal('dice'),
    label: StringSchema,
    formula: FormulaSchema,
    isDoubled: V1FlagSchema,
    checks: v.tuple([]),
  }),
  v.object({
    kind: v.literal('counter'),
    label: StringSchema,
    before: IntegerSchema,
    now: IntegerSchema,
    most: IntegerSchema,
    checks: v.tuple([]),
  }),
  ContestSchema,
]);

export const V1LogEntrySchema = v.object({
  id: StringSchema,
  at: defineV1Integer(0, 8e15),
  characterId: StringSchema,
  who: StringSchema,
  roll: v.object({ ask: RollSpecSchema, dice: defineV1List(defineV1Integer(1, 1000), 1000) }),
  taskId: v.nullable(StringSchema),
  adjustedFrom: v.nullable(StringSchema),
});

export type V1Check = v.InferOutput<typeof CheckSchema>;
export type V1Contest = v.InferOutput<typeof ContestSchema>;
export type V1LogEntry = v.InferOutput<typeof V1LogEntrySchema>;
