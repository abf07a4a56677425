import { createDamagedRecordFile } from '../../../state/backups';
import { dispatch } from '../../../state/commands';
import { app } from '../../app';
import { formatDamagedRecord } from '../../components/damaged-record-text';
import { FileActions } from '../../components/FileActions';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import type { ScreenProps } from '../../navigation';

export function DamagedRecordDialog({ recordKey: key }: ScreenProps['damagedRecord']) {
  const record = app.persistence.damaged.value.get(key);
  if (!record) return <Dialog title="Unreadable record">It has been removed.</Dialog>;
  function handleRemove() {
    closeDialog();
    dispatch(app, [{ type: 'removeDamagedRecord', key }]);
  }
  const footer = (
    <Button class="danger" onClick={handleRemove}>
      Remove for good
    </Button>
  );
  return (
    <Dialog title="Unreadable record" footer={footer}>
      <b>{formatDamagedRecord(key, record)}.</b>
      <p class="muted">
        It is kept as it is, in backups too, and a later Tens may be able to read it. Removing it
        cannot be undone, so export it first.
      </p>
      <FileActions file={createDamagedRecordFile(app, key)} label="Export it" />
    </Dialog>
  );
}
