import { batch } from '@preact/signals';
import { type Character, getCharacterName } from '../core/character/character';
import { advanceLineage } from '../core/character/lineage';
import { createCopyName } from '../core/character/unique-name';
import { createRandomId } from '../platform/random-id';
import type { StepDescription } from '../store/history';
import { getData, getSetting } from '../store/workspace';
import type { App } from './app';
import { dispatch, setSetting } from './commands';
import { clearLinkFromUrl } from './launch';

export const findSavedCharacter = (app: App, id: string) => getData(app.store, 'characters', id);

export function openCharacter(app: App, character: Character | undefined) {
  if (app.isPreview.peek()) clearLinkFromUrl();
  app.setActiveCharacter(character);
  if (character && getSetting(app.store, 'lastOpenId') !== character.id)
    setSetting(app, 'lastOpenId', character.id);
}

/** Saves and opens `character`. Another version with its id is kept. Returns false at a limit. */
export const saveCharacter = (app: App, character: Character, step?: StepDescription) =>
  batch(() => {
    if (!dispatch(app, [{ type: 'saveCharacter', character }], step)) return false;
    openCharacter(app, findSavedCharacter(app, character.id));
    return true;
  });

/** Gives `character` a new id, and a lineage that starts with it. */
export function toNewCharacter(character: Character): Character {
  const id = createRandomId();
  return { ...character, id, editedAt: Date.now(), lineage: advanceLineage([], id) };
}

/** Adding is no step, so that a stray tap on Undo cannot take a new character away. */
export const addCharacter = (app: App, character: Character) =>
  saveCharacter(app, toNewCharacter(character));

export const duplicateCharacter = (app: App, character: Character) =>
  addCharacter(app, { ...character, name: createCopyName(character, app.savedCharacters.value) });

export function deleteCharacter(app: App, character: Character) {
  const name = getCharacterName(character);
  if (
    dispatch(app, [{ type: 'setCharacterDeleted', id: character.id, deleted: true }], {
      label: `deleting ${name}`,
    })
  )
    app.showNotice({ text: `${name} was deleted.` });
}

export function undeleteCharacter(app: App, character: Character) {
  const { id } = character;
  const label = `bringing back ${getCharacterName(character)}`;
  if (dispatch(app, [{ type: 'setCharacterDeleted', id, deleted: false }], { label }))
    openCharacter(app, findSavedCharacter(app, id));
}
