import { isEqual } from 'es-toolkit';
import type { Character } from '../core/character/character';
import { compareLineages, type Recency } from '../core/character/lineage';
import { isSameSheet } from '../core/character/revisions';
import { getUniqueCharacterName } from '../core/character/unique-name';
import { MAX_CHARACTERS } from '../core/limits';
import type { Backup } from '../formats/backup/backup';
import type { StoredRecord } from '../formats/migrations/current-version';
import { createRandomId } from '../platform/random-id';
import { toRecordKey } from '../storage/records';
import { getRecord } from '../store/workspace';
import type { App } from './app';
import { computeBackupFingerprint } from './backups';
import { findSavedCharacter, toNewCharacter } from './characters';
import { dispatch, dispatchAndCommit } from './commands';

export const CONFLICT_RESOLUTIONS = ['keepLocal', 'useBackup', 'keepBoth'] as const;
export type ConflictResolution = (typeof CONFLICT_RESOLUTIONS)[number];
export type Resolutions = Map<string, ConflictResolution>;

type Conflict = {
  state: 'differs';
  incoming: StoredRecord<Character>;
  local: StoredRecord<Character>;
  /** Of the backup's copy. `sameSheet`: the copies differ only in wounds, pins and the like. */
  recency: Recency | 'sameSheet';
};

/** A character from a backup and how it stands to the local one. Only a `Conflict` needs a resolution. */
export type BackupComparison =
  Conflict | { state: 'new' | 'same'; incoming: StoredRecord<Character> };

export const compareBackupCharacters = (app: App, backup: Backup) =>
  backup.characters.map((incoming): BackupComparison => {
    const local = getRecord(app.store, 'characters', incoming.id);
    if (!local) return { state: 'new', incoming };
    if (incoming.deleted) return { state: 'same', incoming };
    if (isEqual(local.data, incoming.data))
      return { state: local.deleted ? 'new' : 'same', incoming };
    const recency = isSameSheet(local.data, incoming.data)
      ? 'sameSheet'
      : compareLineages(incoming.data.lineage, local.data.lineage);
    if (local.deleted && (recency === 'newer' || recency === 'sameSheet'))
      return { state: 'new', incoming };
    return { state: 'differs', incoming, local, recency };
  });

const DEFAULT_RESOLUTIONS: Partial<Record<Conflict['recency'], ConflictResolution>> = {
  newer: 'useBackup',
  older: 'keepLocal',
  sameSheet: 'keepLocal',
};

/** The player's choice, or else the one that keeps the newer copy. Undefined where neither is known to be. */
export const getConflictResolution = ({ incoming, recency }: Conflict, resolutions: Resolutions) =>
  resolutions.get(incoming.id) ?? DEFAULT_RESOLUTIONS[recency];

const isDamaged = (app: App, collection: 'characters' | 'tasks', id: string) =>
  app.persistence.damaged.value.has(toRecordKey(collection, id));

function selectRecords(app: App, comparison: BackupComparison, resolutions: Resolutions) {
  const { incoming } = comparison;
  if (comparison.state === 'same') return [];
  const resolution =
    comparison.state === 'differs' ? getConflictResolution(comparison, resolutions) : 'useBackup';
  if (resolution === 'useBackup' && !isDamaged(app, 'characters', incoming.id)) return [incoming];
  // A deleted local character comes back wherever the player keeps it.
  const undeleted =
    comparison.state === 'differs' && comparison.local.deleted && resolution
      ? [{ ...comparison.local, deleted: false }]
      : [];
  if (!resolution || resolution === 'keepLocal') return undeleted;
  const takenNames = [...app.savedCharacters.value, ...undeleted.map(({ data }) => data)];
  const data = toNewCharacter({
    ...incoming.data,
    name: getUniqueCharacterName(incoming.data, takenNames),
  });
  return [...undeleted, { ...incoming, id: data.id, data }];
}

/** The characters to store, how many of them exceed the limit, and how many conflicts lack a resolution. */
export function planCharacterRestore(app: App, backup: Backup, resolutions: Resolutions) {
  const comparisons = compareBackupCharacters(app, backup);
  const records = comparisons.flatMap((comparison) => selectRecords(app, comparison, resolutions));
  const added = records.filter(({ id, deleted }) => !deleted && !findSavedCharacter(app, id));
  return {
    records,
    excessCount: Math.max(0, app.savedCharacters.value.length + added.length - MAX_CHARACTERS),
    unresolvedCount: comparisons.filter(
      (comparison) =>
        comparison.state === 'differs' && !getConflictResolution(comparison, resolutions),
    ).length,
  };
}

/** Returns false if storage failed, in which case nothing has changed. */
export async function restoreBackup(app: App, backup: Backup, resolutions: Resolutions) {
  const { persistence, store } = app;
  // Synchronizing may change a conflict's default, so the resolutions on screen are captured first.
  const shownResolutions: Resolutions = new Map();
  for (const comparison of compareBackupCharacters(app, backup)) {
    const resolution =
      comparison.state === 'differs' && getConflictResolution(comparison, resolutions);
    if (resolution) shownResolutions.set(comparison.incoming.id, resolution);
  }
  await persistence.synchronize();
  if (persistence.loadStatus.peek() !== 'loaded') return false;
  const tasks = backup.tasks.map((record) => {
    const id = isDamaged(app, 'tasks', record.id) && createRandomId();
    return id ? { ...record, id, data: { ...record.data, id } } : record;
  });
  const characters = planCharacterRestore(app, backup, shownResolutions).records;
  // On an empty phone it is no step, so that a stray tap on Undo cannot empty the phone again.
  const step = store.listIds('characters').length ? { label: 'restoring a backup' } : undefined;
  if (
    !(await dispatchAndCommit(
      app,
      [{ type: 'restoreBackup', backup: { ...backup, characters, tasks } }],
      step,
    ))
  )
    return false;
  const backedUpById = new Map(backup.characters.map(({ id, data }) => [id, data]));
  if (
    app.savedCharacters.value.every((character) =>
      isEqual(character, backedUpById.get(character.id)),
    )
  )
    dispatch(app, [
      { type: 'setSetting', id: 'lastBackupAt', value: backup.savedAt },
      { type: 'setSetting', id: 'lastBackupFingerprint', value: computeBackupFingerprint(app) },
    ]);
  const unreadable = backup.unreadable.map(
    ({ store: collection, record }) =>
      [toRecordKey(collection, record.id), record as StoredRecord] as const,
  );
  if (unreadable.length) await persistence.keepUnreadable(new Map(unreadable));
  return true;
}
