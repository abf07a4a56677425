import * as v from 'valibot';
import { createIntegerSchema } from '../field-schemas';

const FigureSchema = createIntegerSchema(-1e13, 1e13);

/** How a counter moved, as the log shows it. `shortfall` is the unpaid cost or the excess damage. */
export const CounterChangeSchema = v.object({
  name: v.string(),
  before: FigureSchema,
  after: FigureSchema,
  max: FigureSchema,
  shortfall: FigureSchema,
});

export type CounterChange = v.InferOutput<typeof CounterChangeSchema>;
