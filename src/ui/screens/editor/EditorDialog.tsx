import { useState } from 'preact/hooks';
import type { CharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { CharacterForm } from './CharacterForm';
import { createEditorSession } from './editor-session';

function getSaveStatus({ store }: CharacterHandle) {
  if (store !== app.store || app.persistence.hasWriteFailed.value) return 'Not saved';
  return store.pending.value.length ? 'Saving…' : 'Saved';
}

const SaveStatus = ({ subject }: { subject: CharacterHandle }) => (
  <p class="muted" aria-live="polite">
    {getSaveStatus(subject)}
  </p>
);

export function EditorDialog(props: { subject: CharacterHandle }) {
  const [{ subject, isGainedInPlay }] = useState(() => createEditorSession(props.subject));

  return (
    <Dialog title="Edit" isTall footer={<SaveStatus subject={subject} />}>
      <div class="list">
        <Switch
          label="Gained in play"
          help={
            isGainedInPlay.value
              ? 'Edits now raise the totals from your sheet.'
              : 'Off: edits are corrections, and the totals from your sheet stay.'
          }
          isOn={isGainedInPlay.value}
          onChange={(isOn) => (isGainedInPlay.value = isOn)}
        />
      </div>
      <CharacterForm subject={subject} />
    </Dialog>
  );
}
