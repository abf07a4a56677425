import { useEffect, useState } from 'preact/hooks';
import { readBackupFile } from '../../../formats/backup/backup';
import { isIosTab } from '../../../platform/device';
import { checkStoragePersistence, isStoragePersistent } from '../../../platform/persistent-storage';
import { computeBackupFingerprint, createBackupFile } from '../../../state/backups';
import { getSetting } from '../../../store/workspace';
import { app } from '../../app';
import { FileActions } from '../../components/FileActions';
import { openBackup } from '../../components/open-backup';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { FileButton } from '../../controls/FileButton';
import { formatDateTime } from '../../controls/formatting';
import { showError } from '../../session';

async function restoreFromFile(file: File) {
  const error = openBackup(await readBackupFile(file));
  if (error) showError(error);
}

const hasChangesSinceBackup = () =>
  computeBackupFingerprint(app) !== getSetting(app.store, 'lastBackupFingerprint');

const PersistenceStatus = () => (
  <div class="panel stack">
    <p class="muted">
      {isStoragePersistent.value
        ? 'The browser has agreed to keep Tens’s data. Clearing site data or losing the phone still erases it.'
        : 'The browser has not agreed to keep Tens’s data, and may erase it when space is low.'}
      {isIosTab && ' Safari also erases a tab’s data after seven days unused.'}
    </p>
    {!isStoragePersistent.value && (
      <Button onClick={() => checkStoragePersistence(true)}>Ask the browser to keep it</Button>
    )}
  </div>
);

export function BackupDialog() {
  const [preparedBackup, setPreparedBackup] =
    useState<Awaited<ReturnType<typeof createBackupFile>>>();
  // Builds the file in advance, because `navigator.share` must be called while the tap's user
  // activation lasts.
  useEffect(() => {
    let isStale = false;
    createBackupFile(app).then((created) => isStale || setPreparedBackup(created));
    return () => {
      isStale = true;
    };
  }, [computeBackupFingerprint(app), app.persistence.externalChangeCount.value]);
  return (
    <Dialog title="Backup">
      <b class="panel grow">
        {getSetting(app.store, 'lastBackupAt')
          ? `Last backup: ${formatDateTime(getSetting(app.store, 'lastBackupAt'))}`
          : 'No backup yet'}
        <small>
          One file holds every character, task and roll.{' '}
          {hasChangesSinceBackup() && 'Some changes are not backed up yet.'}
        </small>
      </b>
      {preparedBackup && !preparedBackup.isComplete && (
        <p role="alert">
          Some of storage could not be read, so this backup may lack characters, tasks or rolls.
        </p>
      )}
      {preparedBackup ? (
        <FileActions
          file={preparedBackup.file}
          label="Download backup"
          onDone={preparedBackup.markAsSaved}
        />
      ) : (
        <Button disabled>Preparing the backup…</Button>
      )}
      <FileButton label="Restore from a file" onFile={restoreFromFile} />
      <PersistenceStatus />
    </Dialog>
  );
}
