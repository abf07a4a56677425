import { isEqual } from 'es-toolkit';
import type { Character } from '../core/character/character';
import { hashNameToId } from '../core/id';
import { MAX_LOG_ENTRIES } from '../core/limits';
import { type Backup, EMPTY_BACKUP, serializeBackup } from '../formats/backup/backup';
import { FORMAT_VERSION } from '../formats/migrations/current-version';
import { isLocalSetting } from '../formats/settings';
import { parseRecordKey, type RecordKey } from '../storage/records';
import { readLog } from '../store/log';
import { getRecord, getSetting, listRecords } from '../store/workspace';
import type { App } from './app';
import { findSavedCharacter } from './characters';
import { dispatch, waitUntilLoaded } from './commands';

const createJsonFile = (name: string, backup: Backup) =>
  new File([serializeBackup(backup)], `${name}.json`, { type: 'application/json' });

const listUnreadable = (app: App, keys: RecordKey[]) =>
  keys.map((key) => ({
    store: parseRecordKey(key).collection,
    record: app.persistence.damaged.value.get(key)?.record,
  })) as Backup['unreadable'];

/** Changes with every write of a character, whatever the clock says. */
export const computeBackupFingerprint = ({ store }: App) =>
  hashNameToId(
    listRecords(store, 'characters')
      .flatMap(({ id, savedAt, deleted }) => (deleted ? [] : `${id} ${savedAt}`))
      .sort()
      .join(),
  );

/** Built from memory, so it includes edits that failed to save. `markAsSaved` is for once the player has the file. */
export async function createBackupFile(app: App) {
  await waitUntilLoaded(app);
  const { store, persistence } = app;
  const { entries: log, isComplete } = await readLog(app, MAX_LOG_ENTRIES);
  const savedAt = Date.now();
  const characters = listRecords(store, 'characters');
  const file = createJsonFile(`tens-backup-${new Date(savedAt).toISOString().slice(0, 10)}`, {
    ...EMPTY_BACKUP,
    savedAt,
    characters,
    foes: listRecords(store, 'foes'),
    tasks: listRecords(store, 'tasks'),
    settings: listRecords(store, 'settings').filter(({ id }) => !isLocalSetting(id)),
    log,
    unreadable: listUnreadable(app, [...persistence.damaged.value.keys()]),
  });
  const fingerprint = computeBackupFingerprint(app);
  // A character that was edited after the file was built stays in `editedIds`.
  const listUneditedIds = () =>
    characters
      .filter(({ id, data }) =>
        isEqual(data.lineage, getRecord(store, 'characters', id)?.data.lineage),
      )
      .map(({ id }) => id);
  const markAsSaved = () =>
    dispatch(app, [
      { type: 'setSetting', id: 'lastBackupAt', value: savedAt },
      { type: 'setSetting', id: 'lastBackupFingerprint', value: fingerprint },
      { type: 'setMembership', id: 'editedIds', characterIds: listUneditedIds(), isMember: false },
    ]);
  return { file, markAsSaved, isComplete: isComplete && persistence.loadStatus.value === 'loaded' };
}

/** Edits or levels that no backup holds. A character as it was imported, or mere play, is little to lose. */
export const hasEditsSinceBackup = (app: App) =>
  getSetting(app.store, 'editedIds').some((id) => findSavedCharacter(app, id));

/** Creates a backup of one character, for when its link is too long. */
export function createCharacterFile(character: Character) {
  const savedAt = Date.now();
  const characters = [
    { id: character.id, version: FORMAT_VERSION, savedAt, deleted: false, data: character },
  ];
  return createJsonFile(
    `tens-${character.name.replace(/[^\p{L}\p{M}\p{N}\p{Join_Control}]+/gu, '-') || 'character'}`,
    {
      ...EMPTY_BACKUP,
      savedAt,
      characters,
    },
  );
}

/** Creates a backup that holds one damaged record as it is stored. */
export const createDamagedRecordFile = (app: App, key: RecordKey) =>
  createJsonFile('tens-damaged-record', {
    ...EMPTY_BACKUP,
    savedAt: Date.now(),
    unreadable: listUnreadable(app, [key]),
  });
