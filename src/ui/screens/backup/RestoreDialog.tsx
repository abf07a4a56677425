import { compact } from 'es-toolkit';
import { useState } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import {
  type BackupComparison,
  CONFLICT_RESOLUTIONS,
  type ConflictResolution,
  compareBackupCharacters,
  getConflictResolution,
  planCharacterRestore,
  restoreBackup,
} from '../../../state/restore-backup';
import { app } from '../../app';
import { DifferenceList } from '../../components/DifferenceList';
import { diffCharacters } from '../../components/differences';
import { formatRecency } from '../../components/recency-text';
import { Button } from '../../controls/Button';
import { SegmentedControl } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { formatCount, formatDateTime } from '../../controls/formatting';
import { Disclosure, IncrementalList, ListItem } from '../../controls/Lists';
import type { ScreenProps } from '../../navigation';
import { showError, showNotice } from '../../session';

const ACTION_CAPTIONS = {
  keepLocal: 'Keep mine',
  useBackup: 'Use the backup’s',
  keepBoth: 'Keep both',
};

/** Returns an empty string if `backup` has neither tasks nor log entries. */
function formatMergedCounts({ tasks, log }: ScreenProps['restore']['backup']) {
  const taskCount = tasks.filter(({ deleted }) => !deleted).length;
  const counts = compact([
    taskCount && formatCount(taskCount, 'task'),
    log.length && formatCount(log.length, 'roll'),
  ]);
  return counts.length ? `Its ${counts.join(' and ')} will join yours.` : '';
}

export function RestoreDialog({ backup }: ScreenProps['restore']) {
  const [actionById, setActionById] = useState(new Map<string, ConflictResolution>());
  const [isBusy, setBusy] = useState(false);
  const isLoaded = app.persistence.loadStatus.value !== 'loading';
  const { excessCount, unresolvedCount } = planCharacterRestore(app, backup, actionById);

  async function handleConfirm() {
    setBusy(true);
    const isRestored = await restoreBackup(app, backup, actionById);
    setBusy(false);
    if (!isRestored) return showError('Storage is full or not working, so nothing was restored.');
    closeAllDialogs();
    showNotice({ text: 'Restored.' });
  }

  function renderComparison(comparison: BackupComparison) {
    const { id, data } = comparison.incoming;
    if (comparison.state !== 'differs') {
      return (
        <ListItem
          key={id}
          title={getCharacterName(data)}
          value={comparison.state === 'new' ? 'will be added' : 'the same here'}
        />
      );
    }
    return (
      <div class="stack choice" key={id}>
        <SegmentedControl<ConflictResolution | undefined>
          label={`${getCharacterName(data)}${comparison.local.deleted ? ', deleted here' : ''}. ${comparison.recency === 'sameSheet' ? 'The same sheet, with other wounds or pins.' : formatRecency(comparison.recency, 'backup')}`}
          options={CONFLICT_RESOLUTIONS}
          getLabel={(option) => (option ? ACTION_CAPTIONS[option] : '')}
          value={getConflictResolution(comparison, actionById)}
          onChange={(action) => action && setActionById(new Map(actionById).set(id, action))}
        />
        <Disclosure title="What the backup would change">
          <DifferenceList changes={diffCharacters(comparison.local.data, data)} />
        </Disclosure>
      </div>
    );
  }

  const footer = (
    <Button
      class="primary"
      disabled={isBusy || !isLoaded || unresolvedCount > 0}
      onClick={handleConfirm}
    >
      {unresolvedCount ? `Choose for ${formatCount(unresolvedCount, 'character')}` : 'Restore'}
    </Button>
  );
  return (
    <Dialog title="Restore a backup" footer={footer}>
      <p class="muted">
        Made {formatDateTime(backup.savedAt)}. {formatMergedCounts(backup)} A character that is
        replaced goes to Earlier versions, where it can be brought back.
      </p>
      {backup.damaged.length > 0 && (
        <p role="alert">Damaged, and so left out: {backup.damaged.join(', ')}.</p>
      )}
      {excessCount > 0 && (
        <p role="alert">
          Tens keeps at most 1,000 characters, so {formatCount(excessCount, 'character')} will go to
          Deleted.
        </p>
      )}
      {isLoaded && (
        <IncrementalList
          rows={compareBackupCharacters(app, backup).filter(
            ({ incoming: backupRecord }) => !backupRecord.deleted,
          )}
        >
          {renderComparison}
        </IncrementalList>
      )}
    </Dialog>
  );
}
