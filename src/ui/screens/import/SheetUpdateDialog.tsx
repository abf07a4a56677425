import { type Character, getCharacterName } from '../../../core/character/character';
import { mergeLinkedCharacter } from '../../../core/character/revisions';
import { findSavedCharacter } from '../../../state/characters';
import { applySheetUpdate, toSheetUpdate } from '../../../state/review-draft';
import { app } from '../../app';
import { DifferenceList } from '../../components/DifferenceList';
import { diffCharacters } from '../../components/differences';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';

type Props = {
  local: Character;
  draft: Character;
  onSave: (character: Character, save: () => unknown) => void;
};

/** Compares a sheet that was read with the saved character of the same name. */
export function SheetUpdateDialog({ local: initial, draft, onSave }: Props) {
  // Another tab may change it while this is open.
  const local = findSavedCharacter(app, initial.id) ?? initial;
  const update = toSheetUpdate(local, draft);
  const changes = diffCharacters(local, mergeLinkedCharacter(local, update));
  function handleUpdate() {
    closeDialog();
    onSave(update, () => applySheetUpdate(app, update));
  }
  return (
    <Dialog
      title={`Update ${getCharacterName(local)}`}
      footer={
        <Button class="primary" onClick={handleUpdate}>
          Update
        </Button>
      }
    >
      <p class="muted">
        Update makes the changes below, and keeps your counters, pins and log. What it replaces goes
        to Earlier versions, under Characters.
      </p>
      {changes.length ? (
        <DifferenceList changes={changes} />
      ) : (
        <p class="panel">The sheet changes nothing.</p>
      )}
    </Dialog>
  );
}
