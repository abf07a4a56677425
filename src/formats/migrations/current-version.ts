import type * as v from 'valibot';
import { err, type Result } from '../../core/result';
import { validateSchema } from '../../core/validation';
import type { RecordError } from '../format-error';

/** Shared by records, links and backups. */
export const FORMAT_VERSION = 3;

/** The envelope of a record in the database or a backup. A `deleted` record keeps its data. */
export type StoredRecord<Data = unknown> = {
  id: string;
  version: number;
  savedAt: number;
  deleted: boolean;
  data: Data;
};

export const NEWER_VERSION_ERROR = err({ code: 'newerVersion' });

export const isNewerVersion = (version: unknown) =>
  typeof version === 'number' && version > FORMAT_VERSION;

/**
 * Validates `data` if `version` is `FORMAT_VERSION`. Older data needs `migrateAndValidate`, whose
 * module also loads the migrations.
 */
export function validateCurrentVersion<Schema extends v.GenericSchema>(
  schema: Schema,
  version: unknown,
  data: unknown,
): Result<v.InferOutput<Schema>, RecordError> {
  if (version !== FORMAT_VERSION)
    return isNewerVersion(version)
      ? NEWER_VERSION_ERROR
      : err({ code: 'invalidField', field: 'version' });
  return validateSchema(schema, data);
}
