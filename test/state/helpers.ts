import { EMPTY_BACKUP, parseBackup, serializeBackup } from '../../src/formats/backup/backup';
import { FORMAT_VERSION } from '../../src/formats/migrations/current-version';
import { createBackupFile } from '../../src/state/backups';
import { applyStep, findStep } from '../../src/state/history';
import { restoreBackup } from '../../src/state/restore-backup';
import { readLog } from '../../src/store/log';

export const undoStep = (tab) => applyStep(tab, 'undo', findStep(tab, 'undo'));

export const redoStep = (tab) => applyStep(tab, 'redo', findStep(tab, 'redo'));

export const withFields = (fields) => (previous) => ({ ...previous, ...fields });

export const getCharacterNames = (tab) => tab.savedCharacters.value.map(({ name }) => name);

export const getRowNames = (tab) => tab.fightRows.value.map(({ name }) => name);

export const readLogEntries = async (tab, count = 100, characterId = undefined) =>
  (await readLog(tab, count, characterId)).entries;

export const toRecord = (data, savedAt = 1, deleted = false) => ({
  id: data.id,
  version: FORMAT_VERSION,
  savedAt,
  deleted,
  data,
});

const DURATION = { time: 1, timeUnit: 'day' };

/** Creates the task `job`, with a check of 4 successes for each of `owners`. */
export const createTask = (...owners) => ({
  ...{ id: 'job', name: 'Job', editedAt: 0, goal: 20, characterId: '', workers: [], modifier: 0 },
  ...DURATION,
  checks: owners.map((owner, index) => ({
    id: `${index}`,
    label: 'Cook',
    owner,
    successes: 4,
    ...DURATION,
  })),
});

export const createBackupText = async (tab) => (await createBackupFile(tab)).file.text();

export const createBackup = async (tab) => parseBackup(await createBackupText(tab)).value;

/** Serializes, parses and restores a backup that has only `parts`. `resolutions` is keyed by id. */
export const restoreParts = (tab, parts, resolutions = {}) =>
  restoreBackup(
    tab,
    parseBackup(serializeBackup({ ...EMPTY_BACKUP, ...parts })).value,
    new Map(Object.entries(resolutions)),
  );
