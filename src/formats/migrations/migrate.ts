import { isPlainObject } from 'es-toolkit';
import * as v from 'valibot';
import { LevelDraftSchema } from '../../core/advancement/level-up';
import { CharacterSchema, RulesSchema } from '../../core/character/character';
import { BooleanSchema, TimestampSchema } from '../../core/field-schemas';
import { err, ok, type Result } from '../../core/result';
import { LogEntrySchema } from '../../core/roll/log-entry';
import { TaskSchema } from '../../core/roll/task';
import { validateSchema } from '../../core/validation';
import type { RecordError } from '../format-error';
import { validateSetting } from '../settings';
import {
  FORMAT_VERSION,
  isNewerVersion,
  NEWER_VERSION_ERROR,
  type StoredRecord,
  validateCurrentVersion,
} from './current-version';
import { V1_MIGRATIONS } from './v1/migrations';
import { migrateV2Setting, migrateV2SettingId, V2_MIGRATIONS } from './v2/migrations';

const SCHEMA_BY_KIND = {
  character: CharacterSchema,
  rules: RulesSchema,
  task: TaskSchema,
  logEntry: LogEntrySchema,
  draft: LevelDraftSchema,
};

type DataKind = keyof typeof SCHEMA_BY_KIND;
type DataOfKind<Kind extends DataKind> = v.InferOutput<(typeof SCHEMA_BY_KIND)[Kind]>;

/**
 * The entry point for all stored or shared data: migrates `data` from `version`, then validates it
 * against the current schema.
 */
export function migrateAndValidate<Kind extends DataKind>(
  kind: Kind,
  version: unknown,
  data: unknown,
): Result<DataOfKind<Kind>, RecordError> {
  if (version === 2) return migrateAndValidate(kind, 3, V2_MIGRATIONS[kind](data));
  if (version !== 1) return validateCurrentVersion(SCHEMA_BY_KIND[kind], version, data);
  const migrated = validateSchema(V1_MIGRATIONS[kind], data);
  return migrated.ok ? migrateAndValidate(kind, 2, migrated.value) : migrated;
}

const EnvelopeSchema = v.object({
  id: v.string(),
  version: v.number(),
  savedAt: TimestampSchema,
  deleted: BooleanSchema,
  data: v.unknown(),
});

const validateEnvelope = (record: unknown) =>
  isPlainObject(record) && isNewerVersion(record.version)
    ? NEWER_VERSION_ERROR
    : validateSchema(EnvelopeSchema, record);

/** A deleted record with the id `ID@TIME` is a revision of the record ID. */
const matchesDataId = ({ id, deleted }: StoredRecord, dataId: string) =>
  id === dataId || (deleted && id.replace(/@[^@]+$/, '') === dataId);

function migrateEditableData<Kind extends 'character' | 'task'>(kind: Kind, record: StoredRecord) {
  const result = migrateAndValidate(kind, record.version, record.data);
  if (!result.ok) return result;
  if (!matchesDataId(record, result.value.id)) return err({ code: 'invalidField', field: 'id' });
  // Version 1 had no `editedAt`, so use the record's `savedAt`.
  return record.version === 1 ? ok({ ...result.value, editedAt: record.savedAt }) : result;
}

type DataByStore = {
  characters: DataOfKind<'character'>;
  tasks: DataOfKind<'task'>;
  foes: DataOfKind<'character'>;
  log: DataOfKind<'logEntry'>;
};

const MIGRATOR_BY_STORE: {
  [Store in keyof DataByStore]: (record: StoredRecord) => Result<DataByStore[Store], RecordError>;
} = {
  characters: (record) => migrateEditableData('character', record),
  tasks: (record) => migrateEditableData('task', record),
  foes: (record) => migrateEditableData('character', record),
  log: ({ version, data }) => migrateAndValidate('logEntry', version, data),
};

/** Migrates and validates a record of any version, including its envelope. */
export function migrateRecord<Store extends keyof DataByStore>(
  store: Store,
  record: unknown,
): Result<StoredRecord<DataByStore[Store]>, RecordError> {
  const envelope = validateEnvelope(record);
  if (!envelope.ok) return envelope;
  const result = MIGRATOR_BY_STORE[store](envelope.value);
  return result.ok
    ? ok({ ...envelope.value, version: FORMAT_VERSION, data: result.value })
    : result;
}

function migrateSettingData({ id, version, data }: StoredRecord) {
  if (version === FORMAT_VERSION) return { id, data };
  // Level drafts are the only settings whose data differs between versions 1 and 2.
  const draft =
    version === 1 && id.startsWith('level-up-')
      ? validateSchema(V1_MIGRATIONS.draft, data)
      : undefined;
  return {
    id: migrateV2SettingId(id),
    ...migrateV2Setting(id, draft?.ok ? draft.value : data),
  };
}

/**
 * Migrates and validates a setting of any version. It may change its id, and a version 2 fight
 * also yields a record for each valid foe. A null setting yields no record, and so has its default.
 */
export function migrateSettingRecord(
  record: unknown,
): Result<
  { settings: StoredRecord[]; foes: StoredRecord<DataOfKind<'character'>>[] },
  RecordError
> {
  const envelope = validateEnvelope(record);
  if (!envelope.ok) return envelope;
  if (envelope.value.data === null) return ok({ settings: [], foes: [] });
  const { id, data, foes = [] } = migrateSettingData(envelope.value);
  const validated = validateSetting(id, data);
  if (!validated.ok) return validated;
  const current = { ...envelope.value, version: FORMAT_VERSION };
  return ok({
    settings: [{ ...current, id, data: validated.value }],
    foes: foes.flatMap((v2Foe) => {
      const foe = migrateAndValidate('character', 2, v2Foe);
      return foe.ok ? { ...current, id: foe.value.id, data: foe.value } : [];
    }),
  });
}
