import type { ValidationError } from '../core/validation';

/** Why a stored record could not be migrated and validated. */
export type RecordError = ValidationError | { code: 'newerVersion' };

/** Why a link or a backup could not be written or read. */
export type FormatError =
  | {
      code:
        | 'linkFromNewerVersion'
        | 'linkTooLong'
        | 'linkPayloadTooLarge'
        | 'linkCorrupt'
        | 'tooLargeForLink'
        | 'invalidForLink'
        | 'notBackup'
        | 'backupTruncated'
        | 'backupTooLarge';
    }
  | { code: 'invalidBackup'; cause: RecordError };
