import { type Character, getCharacterName } from '../../../core/character/character';
import { purgeCharacter } from '../../../state/purge-character';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';

export function ConfirmEraseDialog({ character }: { character: Character }) {
  function handleErase() {
    closeDialog();
    purgeCharacter(app, character);
  }
  const footer = (
    <>
      <Button onClick={closeDialog}>Keep</Button>
      <Button class="danger" onClick={handleErase}>
        Remove for good
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Remove ${getCharacterName(character)} for good?`}
      footer={footer}
      hasActions={false}
    >
      <p>
        Its earlier versions and its rolls go too, and neither this nor any earlier step can then be
        undone. Backups that you have already made still hold it.
      </p>
    </Dialog>
  );
}
