import * as v from 'valibot';
import { AmountSchema, createIntegerSchema, IntegerSchema, TextSchema } from '../field-schemas';
import { MAX_AMOUNT } from '../limits';

/** A temporary change to one combatant, such as a stun or a protective spell. */
export const EffectSchema = v.object({
  name: TextSchema,
  id: TextSchema,
  /** Added to initiative, strike, parry and dodge. */
  combat: IntegerSchema,
  saves: IntegerSchema,
  skills: IntegerSchema,
  /** Added to the actions of each melee. */
  actions: IntegerSchema,
  /** Takes hits before anything else. */
  pool: v.optional(
    v.object({
      kind: v.picklist(['sdc', 'mdc']),
      max: createIntegerSchema(1, MAX_AMOUNT),
      spent: AmountSchema,
    }),
  ),
  /** The melees left. Without it, the effect lasts until it is ended. */
  melees: v.optional(createIntegerSchema(1, MAX_AMOUNT)),
});

export type Effect = v.InferOutput<typeof EffectSchema>;

/** One term for each effect that changes rolls of `kind`. */
export const getEffectTerms = (
  { effects = [] }: { effects?: Effect[] },
  kind: 'combat' | 'saves' | 'skills',
) =>
  effects
    .filter((effect) => effect[kind])
    .map((effect) => ({ label: effect.name, value: effect[kind] }));
