import * as v from 'valibot';
import { err, ok, type Result } from './result';

/** The first value that a schema rejects. `field` is the last property name in its path. */
export type ValidationError =
  | { code: 'invalidField'; field: string }
  | { code: 'textTooLong'; field: string; max: number; excerpt: string }
  | { code: 'listTooLong'; field: string; max: number }
  | { code: 'numberOutOfRange'; field: string; min: number; max: number; value: number };

const EXCERPT_LENGTH = 30;

function toValidationError({
  path,
  input,
  type,
  requirement,
}: v.BaseIssue<unknown>): ValidationError {
  const field = `${path?.findLast(({ key }) => typeof key === 'string')?.key ?? ''}`;
  if (type === 'max_length') return { code: 'listTooLong', field, max: requirement as number };
  const { min, max, maxLength } = (requirement ?? {}) as Partial<Record<string, number>>;
  if (typeof input === 'string' && maxLength)
    return { code: 'textTooLong', field, max: maxLength, excerpt: input.slice(0, EXCERPT_LENGTH) };
  if (typeof input === 'number' && min !== undefined && max !== undefined)
    return { code: 'numberOutOfRange', field, min, max, value: input };
  return { code: 'invalidField', field };
}

export function validateSchema<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): Result<v.InferOutput<Schema>, ValidationError> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : err(toValidationError(parsed.issues[0]));
}
