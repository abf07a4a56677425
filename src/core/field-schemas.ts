import * as v from 'valibot';
import { MAX_AMOUNT, MAX_LEVEL, MAX_LIST, MAX_NAME_LENGTH, MAX_NUMBER } from './limits';

// Bounded field schemas from which every stored schema is composed.

/** Valibot copies a schema's `requirement` into its issue, where `validateSchema` reads it. */
const createBoundedSchema = <Value>(requirement: object, isValid: (value: unknown) => boolean) =>
  Object.assign(v.custom<Value>(isValid), { requirement });

export const createIntegerSchema = (min = -MAX_NUMBER, max = MAX_NUMBER) =>
  createBoundedSchema<number>(
    { min, max },
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );

export const createTextSchema = (maxLength: number) =>
  createBoundedSchema<string>(
    { maxLength },
    (value) => typeof value === 'string' && value.length <= maxLength,
  );

export const createListSchema = <Item extends v.GenericSchema>(
  itemSchema: Item,
  maxLength = MAX_LIST,
) => v.pipe(v.array(itemSchema), v.maxLength(maxLength));

export const TextSchema = createTextSchema(MAX_NAME_LENGTH);
export const TextListSchema = createListSchema(TextSchema);
export const BooleanSchema = v.boolean();
export const IntegerSchema = createIntegerSchema();
export const CountSchema = createIntegerSchema(0);
export const LevelSchema = createIntegerSchema(1, MAX_LEVEL);
export const AmountSchema = createIntegerSchema(-MAX_AMOUNT, MAX_AMOUNT);
/** Milliseconds since 1970. */
export const TimestampSchema = createIntegerSchema(0, 8e15);
