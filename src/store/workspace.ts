import type { Character } from '../core/character/character';
import type { Task } from '../core/roll/task';
import type { ValidationError } from '../core/validation';
import { FORMAT_VERSION, type StoredRecord } from '../formats/migrations/current-version';
import { getDefaultSetting, type SettingId, type Settings } from '../formats/settings';
import type { Collection } from '../storage/database';
import type { LogWrite } from '../storage/log';
import { type RecordChanges, type RecordKey, toRecordKey } from '../storage/records';

type CollectionData = {
  characters: Character;
  foes: Character;
  tasks: Task;
  settings: unknown;
  history: unknown;
};

/** Read access to a state of the records. */
export type RecordSource = {
  get(key: RecordKey): StoredRecord | undefined;
  listIds(collection: Collection): string[];
};

export const getRecord = <Name extends Collection>(
  source: RecordSource,
  collection: Name,
  id: string,
) => source.get(toRecordKey(collection, id)) as StoredRecord<CollectionData[Name]> | undefined;

/** Undefined if the record is missing or marked as deleted. */
export function getData<Name extends Collection>(
  source: RecordSource,
  collection: Name,
  id: string,
) {
  const record = getRecord(source, collection, id);
  return record?.deleted ? undefined : record?.data;
}

/** Includes deleted records and revisions. */
export const listRecords = <Name extends Collection>(source: RecordSource, collection: Name) =>
  source.listIds(collection).flatMap((id) => getRecord(source, collection, id) ?? []);

export const getSetting = <Id extends SettingId>(source: RecordSource, id: Id) =>
  (getData(source, 'settings', id) ?? getDefaultSetting(id)) as Settings[Id];

/** Applies `changes` to the ids of `collection`. */
export function mergeIds(ids: string[], collection: Collection, changes: RecordChanges) {
  const merged = new Set(ids);
  const prefix = toRecordKey(collection, '');
  for (const [key, record] of changes)
    if (key.startsWith(prefix)) merged[record ? 'add' : 'delete'](key.slice(prefix.length));
  return [...merged];
}

/** A view of `source` with `changes` on top. Neither is copied. */
export const overlayChanges = (source: RecordSource, changes: RecordChanges): RecordSource => ({
  get: (key) => (changes.has(key) ? changes.get(key) : source.get(key)),
  listIds: (collection) => mergeIds(source.listIds(collection), collection, changes),
});

/** Why a command was not applied. */
export type CommandError =
  | ValidationError
  | {
      code:
        | 'tooManyCharacters'
        | 'tooManyFoes'
        | 'historyChanged'
        | 'exchangeEnded'
        | 'characterRestored';
    };

/** Collects what one command changes, and leaves `base` as it is. */
export function createWorkspace(base: RecordSource, commandId: string, timestamp: number) {
  const changes: RecordChanges = new Map();
  const source = overlayChanges(base, changes);

  function put<Name extends Collection>(
    collection: Name,
    id: string,
    data: CollectionData[Name],
    deleted = false,
  ) {
    const key = toRecordKey(collection, id);
    // `savedAt` rises with each write of a record even if the clock does not.
    const savedAt = Math.max(timestamp, (base.get(key)?.savedAt ?? 0) + 1);
    changes.set(key, { id, version: FORMAT_VERSION, savedAt, deleted, data });
  }

  return {
    ...source,
    base,
    commandId,
    timestamp,
    changes,
    logWrites: [] as LogWrite[],
    /** Setting it discards the whole command. */
    error: undefined as CommandError | undefined,
    /** Makes the command a step even if it was dispatched as none. */
    requiredStep: undefined as { label: string } | undefined,
    put,
    remove: (collection: Collection, id: string) =>
      void changes.set(toRecordKey(collection, id), undefined),
    setSetting: <Id extends SettingId>(id: Id, value: Settings[Id]) => put('settings', id, value),
  };
}

export type Workspace = ReturnType<typeof createWorkspace>;
