import { ok, type Result } from '../core/result';
import { validateSchema } from '../core/validation';
import type { RecordError } from '../formats/format-error';
import { FORMAT_VERSION, type StoredRecord } from '../formats/migrations/current-version';
import { migrateRecord, migrateSettingRecord } from '../formats/migrations/migrate';
import { COLLECTIONS, type Collection } from '../storage/database';
import { parseRecordKey, type RecordKey, toRecordKey } from '../storage/records';
import { getHistorySchema } from './history';

/** A character, foe or task that cannot be read. It is left as it is until the player removes it. */
export type DamagedRecord = { record: StoredRecord; error: RecordError };

type ParsedRecords = Partial<Record<Collection, StoredRecord[]>>;

function parseRecord(key: RecordKey, record: StoredRecord): Result<ParsedRecords, RecordError> {
  const { collection, id } = parseRecordKey(key);
  if (collection === 'settings') return migrateSettingRecord(record);
  if (collection === 'history') {
    const data = validateSchema(
      getHistorySchema(id),
      record.version === FORMAT_VERSION && record.data,
    );
    return data.ok ? ok({ history: [record] }) : data;
  }
  const migrated = migrateRecord(collection, record);
  return migrated.ok ? ok({ [collection]: [migrated.value] }) : migrated;
}

/** Migrates and validates the records given to `add`, and sorts them by the outcome. */
export function createRecordParser() {
  const records = new Map<RecordKey, StoredRecord>();
  const damaged = new Map<RecordKey, DamagedRecord>();
  /** The keys of records of an older version. A migration may store them under other keys. */
  const outdatedKeys: RecordKey[] = [];

  function add(key: RecordKey, stored: StoredRecord) {
    const parsed = parseRecord(key, stored);
    if (!parsed.ok) {
      // A damaged setting has its default, and a damaged step cannot be undone.
      if (!['settings', 'history'].includes(parseRecordKey(key).collection))
        damaged.set(key, { record: stored, error: parsed.error });
      return;
    }
    if (stored.version !== FORMAT_VERSION) outdatedKeys.push(key);
    for (const collection of COLLECTIONS)
      for (const record of parsed.value[collection] ?? [])
        records.set(toRecordKey(collection, record.id), record);
  }

  return { records, damaged, outdatedKeys, add };
}
