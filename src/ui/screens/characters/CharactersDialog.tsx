import { type Character, getCharacterName } from '../../../core/character/character';
import {
  deleteCharacter,
  duplicateCharacter,
  openCharacter,
  undeleteCharacter,
} from '../../../state/characters';
import { createSavedCharacterHandle } from '../../../state/editing';
import { listCharacterRevisions, restoreCharacterRevision } from '../../../state/revisions';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs, openDialog } from '../../controls/dialog-stack';
import { formatDateTime } from '../../controls/formatting';
import { Disclosure, IncrementalList, ListItem, RemoveButton } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { activeCharacter, isPreview } from '../../session';
import { ConfirmEraseDialog } from './ConfirmEraseDialog';

const formatLevelAndClass = ({ level, className }: Character) => `Level ${level} ${className}`;

function switchToCharacter(character: Character) {
  closeAllDialogs();
  openCharacter(app, character);
}

const openEditor = (character: Character) =>
  openScreen('editor', { subject: createSavedCharacterHandle(app, character) });

function RevisionList() {
  if (!listCharacterRevisions(app).length) return null;
  function handleRestore(revision: Character) {
    closeAllDialogs();
    restoreCharacterRevision(app, revision);
  }
  return (
    <Disclosure title="Earlier versions">
      <IncrementalList rows={listCharacterRevisions(app)}>
        {({ id, data, savedAt }) => (
          <ListItem
            key={id}
            title={getCharacterName(data)}
            detail={`${formatLevelAndClass(data)} · ${formatDateTime(savedAt)}`}
          >
            <Button onClick={() => handleRestore(data)}>Bring back</Button>
          </ListItem>
        )}
      </IncrementalList>
    </Disclosure>
  );
}

export function CharactersDialog() {
  const activeSavedCharacter = isPreview.value ? undefined : activeCharacter.value;
  const footer = (
    <Button class="primary" onClick={() => openScreen('addCharacter')}>
      Add a character
    </Button>
  );
  return (
    <Dialog title="Characters" footer={footer}>
      {activeSavedCharacter && (
        <div class="panel stack" key={activeSavedCharacter.id}>
          <b class="grow">
            {getCharacterName(activeSavedCharacter)}{' '}
            <small>{formatLevelAndClass(activeSavedCharacter)} · open now</small>
          </b>
          <div class="row even">
            <Button onClick={() => duplicateCharacter(app, activeSavedCharacter)}>Duplicate</Button>
            <Button class="danger" onClick={() => deleteCharacter(app, activeSavedCharacter)}>
              Delete
            </Button>
          </div>
        </div>
      )}
      <IncrementalList
        rows={app.savedCharacters.value.filter(({ id }) => id !== activeSavedCharacter?.id)}
      >
        {(otherCharacter) => (
          <div class="row" key={otherCharacter.id}>
            <div class="grow">
              <ListItem
                title={getCharacterName(otherCharacter)}
                detail={formatLevelAndClass(otherCharacter)}
                onClick={() => switchToCharacter(otherCharacter)}
              />
            </div>
            <Button
              class="plain"
              aria-label={`Edit ${getCharacterName(otherCharacter)}`}
              onClick={() => openEditor(otherCharacter)}
            >
              Edit
            </Button>
          </div>
        )}
      </IncrementalList>
      {app.deletedCharacters.value.length > 0 && (
        <Disclosure title="Deleted">
          <IncrementalList rows={app.deletedCharacters.value}>
            {(deletedCharacter) => (
              <ListItem
                key={deletedCharacter.id}
                title={getCharacterName(deletedCharacter)}
                detail={formatLevelAndClass(deletedCharacter)}
              >
                <Button onClick={() => undeleteCharacter(app, deletedCharacter)}>Bring back</Button>
                <RemoveButton
                  name={`${getCharacterName(deletedCharacter)} for good`}
                  onClick={() => openDialog(<ConfirmEraseDialog character={deletedCharacter} />)}
                />
              </ListItem>
            )}
          </IncrementalList>
        </Disclosure>
      )}
      <RevisionList />
    </Dialog>
  );
}
