import * as v from 'valibot';
import { CounterChangeSchema } from '../combat/counter-change';
import { HIT_ROUTES } from '../combat/damage';
import { BooleanSchema, createIntegerSchema, createListSchema } from '../field-schemas';
import { NATURAL_20 } from '../roll/evaluate-check';
import { isMegaDamage } from '../roll/formula';
import type { RollResult } from '../roll/roll';

// One attack and what follows from it: a target, a defence, maybe a roll with impact, and damage.

const MIN_STRIKE_TOTAL = 5;
export const DEFAULT_RANGED_HIT_TARGET = 8;

const FigureSchema = createIntegerSchema(-1e13, 1e13);
const D20Schema = v.object({ total: FigureSchema, isNatural20: BooleanSchema });

export const ExchangeSchema = v.object({
  /** Missing where the GM called no strike, or the attack needs none. */
  strike: v.optional(D20Schema),
  /** The lowest strike total that hits. */
  hitTarget: FigureSchema,
  damage: v.optional(v.object({ amount: FigureSchema, isMega: BooleanSchema })),
  /** A combatant that is only a name has no `collection`. */
  target: v.optional(
    v.object({
      id: v.string(),
      name: v.string(),
      collection: v.optional(v.picklist(['characters', 'foes'])),
    }),
  ),
  /** Without `roll`, the target did not defend. */
  defence: v.optional(
    v.object({ kind: v.picklist(['parry', 'dodge', 'none']), roll: v.optional(D20Schema) }),
  ),
  impact: v.optional(D20Schema),
  /** The table's decision, which overrules the dice. */
  ruling: v.optional(v.picklist(['hit', 'miss'])),
  /** The counter that the table chose to take the hit. */
  counterId: v.optional(v.string()),
  /** Where the hit lands, as of the last step. `amount` is in that counter's unit. */
  location: v.optional(
    v.object({
      route: v.picklist(HIT_ROUTES),
      counterName: v.string(),
      armourRating: v.optional(FigureSchema),
      amount: v.optional(FigureSchema),
    }),
  ),
  taken: v.optional(
    v.object({
      amount: FigureSchema,
      isHalved: BooleanSchema,
      changes: createListSchema(CounterChangeSchema),
    }),
  ),
});

export type Exchange = v.InferOutput<typeof ExchangeSchema>;
type D20Roll = v.InferOutput<typeof D20Schema>;

export function toD20Roll({ outcomes: [outcome], spec }: RollResult): D20Roll | undefined {
  if (outcome && spec.checks[0]?.method === 'd20')
    return { total: outcome.total ?? 0, isNatural20: outcome.die === NATURAL_20 };
}

/** The strike and damage that `roll` gives an exchange. */
export function readAttack(roll: RollResult): Pick<Exchange, 'strike' | 'damage'> {
  const formula = roll.spec.kind === 'single' && roll.spec.formula;
  return {
    strike: toD20Roll(roll),
    damage:
      roll.damage && formula
        ? { amount: roll.damage.total, isMega: isMegaDamage(formula) }
        : undefined,
  };
}

export const getHitTarget = (isRanged: boolean, rules: { rangedHitTarget?: number }) =>
  isRanged ? (rules.rangedHitTarget ?? DEFAULT_RANGED_HIT_TARGET) : MIN_STRIKE_TOTAL;

/** `undecided`: a defence was rolled against a strike that was not given, so the table decides. */
export function getExchangeOutcome({ strike, hitTarget, defence, ruling }: Exchange) {
  if (ruling) return ruling === 'hit' ? 'hit' : 'missed';
  if (strike && !strike.isNatural20 && strike.total < hitTarget) return 'missed';
  const roll = defence?.roll;
  if (!roll) return 'hit';
  if (roll.isNatural20) return 'avoided';
  if (!strike) return 'undecided';
  return !strike.isNatural20 && roll.total >= strike.total ? 'avoided' : 'hit';
}

/** The step that the exchange waits for. */
export function getExchangeStage(exchange: Exchange) {
  if (!exchange.target) return 'target';
  const outcome = getExchangeOutcome(exchange);
  if (exchange.taken || outcome === 'missed' || outcome === 'avoided') return 'done';
  if (!exchange.defence) return 'defence';
  return exchange.location?.route === 'deflected' ? 'done' : 'damage';
}

export const isHalvedByImpact = ({ impact, strike }: Exchange) =>
  !!impact && (impact.isNatural20 || (!!strike && impact.total >= strike.total));

export const halveDamage = (amount: number) => Math.floor(amount / 2);
