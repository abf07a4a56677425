import { isPlainObject } from 'es-toolkit';
import * as v from 'valibot';
import type { Character } from '../../core/character/character';
import { TimestampSchema } from '../../core/field-schemas';
import { MAX_BACKUP_BYTES } from '../../core/limits';
import { err, ok, type Result } from '../../core/result';
import type { LogEntry } from '../../core/roll/log-entry';
import type { Task } from '../../core/roll/task';
import { describeRecord } from '../describe-record';
import type { FormatError } from '../format-error';
import {
  FORMAT_VERSION,
  type StoredRecord,
  validateCurrentVersion,
} from '../migrations/current-version';
import { migrateAndValidate, migrateRecord, migrateSettingRecord } from '../migrations/migrate';

const BACKUP_FORMAT_ID = 'tens-backup';

const UnreadableRecordSchema = v.object({
  store: v.picklist(['characters', 'foes', 'tasks']),
  record: v.custom<{ id: string }>(
    (record) => isPlainObject(record) && typeof record.id === 'string',
  ),
});

export type Backup = {
  savedAt: number;
  characters: StoredRecord<Character>[];
  foes: StoredRecord<Character>[];
  tasks: StoredRecord<Task>[];
  settings: StoredRecord[];
  /** Newest first. */
  log: LogEntry[];
  /** Records that failed validation, preserved unchanged in case a later version can read them. */
  unreadable: v.InferOutput<typeof UnreadableRecordSchema>[];
  /** A user-facing description of each entry that failed validation. Not serialized. */
  damaged: string[];
};

export const EMPTY_BACKUP: Backup = {
  savedAt: 0,
  characters: [],
  foes: [],
  tasks: [],
  settings: [],
  log: [],
  unreadable: [],
  damaged: [],
};

/** Whether the first 100 characters of `text` contain the backup format id. */
export const isBackupText = (text: string) => text.slice(0, 100).includes(`"${BACKUP_FORMAT_ID}"`);

/**
 * Returns the character if the backup contains nothing else, as in a file that the Share screen
 * writes.
 */
export function getSharedCharacter({
  characters: [first, ...others],
  savedAt: _,
  ...lists
}: Backup) {
  const isSingleCharacter = [others, ...Object.values(lists)].every(({ length }) => !length);
  return isSingleCharacter && !first?.deleted ? first?.data : undefined;
}

export const serializeBackup = ({ damaged: _, ...backup }: Backup) =>
  JSON.stringify({ format: BACKUP_FORMAT_ID, version: FORMAT_VERSION, ...backup });

const UnknownArraySchema = v.array(v.unknown());

/** The top-level structure of every version. Only version 3 has `foes`. */
const BackupFileSchema = v.object({
  savedAt: TimestampSchema,
  characters: UnknownArraySchema,
  foes: v.optional(UnknownArraySchema, []),
  tasks: UnknownArraySchema,
  settings: UnknownArraySchema,
  log: UnknownArraySchema,
  unreadable: UnknownArraySchema,
});

/**
 * Migrates and validates each record separately, so that an invalid one does not fail the whole
 * backup.
 */
function migrateBackupRecords(
  file: v.InferOutput<typeof BackupFileSchema>,
  version: unknown,
): Backup {
  const unreadable = file.unreadable.filter((entry) => v.is(UnreadableRecordSchema, entry));
  const damaged: string[] = [];

  function migrateStore<Store extends 'characters' | 'foes' | 'tasks'>(store: Store) {
    const seenIds = new Set<string>();
    return file[store].flatMap((rawRecord) => {
      // Version 1 records have no `version` field, so default to the file's.
      const record = { version, ...(isPlainObject(rawRecord) && rawRecord) };
      const result = migrateRecord(store, record);
      if (result.ok && !seenIds.has(result.value.id)) {
        seenIds.add(result.value.id);
        return [result.value];
      }
      damaged.push(describeRecord(store, record));
      const entry = { store, record };
      if (v.is(UnreadableRecordSchema, entry)) unreadable.push(entry);
      return [];
    });
  }

  function reportDropped(count: number, singular: string, plural: string) {
    if (count) damaged.push(count === 1 ? singular : `${count} ${plural}`);
  }

  reportDropped(file.unreadable.length - unreadable.length, 'a record', 'records');
  const [characters, foes, tasks] = [
    migrateStore('characters'),
    migrateStore('foes'),
    migrateStore('tasks'),
  ];
  const settings = file.settings.flatMap((rawRecord) => {
    const record = { version, ...(isPlainObject(rawRecord) && rawRecord) };
    const result = migrateSettingRecord(record);
    if (result.ok) foes.push(...result.value.foes);
    else damaged.push(describeRecord('settings', record));
    return result.ok ? result.value.settings : [];
  });
  const stores = { characters, foes, tasks, settings };
  const log = file.log.flatMap((rawEntry) => {
    const entry = migrateAndValidate('logEntry', version, rawEntry);
    return entry.ok ? [entry.value] : [];
  });
  reportDropped(file.log.length - log.length, 'a roll in the log', 'rolls in the log');
  return { savedAt: file.savedAt, ...stores, log, unreadable, damaged };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseBackup(text: string): Result<Backup, FormatError> {
  const json = parseJson(text);
  if (!isPlainObject(json) || json.format !== BACKUP_FORMAT_ID) {
    return err({ code: isBackupText(text) ? 'backupTruncated' : 'notBackup' });
  }
  const file = validateCurrentVersion(
    BackupFileSchema,
    json.version === 1 || json.version === 2 ? FORMAT_VERSION : json.version,
    json,
  );
  return file.ok
    ? ok(migrateBackupRecords(file.value, json.version))
    : err({ code: 'invalidBackup', cause: file.error });
}

export async function readBackupFile(file: File) {
  if (file.size > MAX_BACKUP_BYTES) return err({ code: 'backupTooLarge' });
  return parseBackup(await file.text());
}
