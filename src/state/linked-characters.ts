import { type Character, getCharacterName } from '../core/character/character';
import { compareLineages } from '../core/character/lineage';
import { isSameSheet, mergeLinkedCharacter } from '../core/character/revisions';
import { getUniqueCharacterName } from '../core/character/unique-name';
import { replaceUrl } from '../platform/url';
import { toRecordKey } from '../storage/records';
import { getRecord } from '../store/workspace';
import type { App } from './app';
import {
  addCharacter,
  findSavedCharacter,
  openCharacter,
  saveCharacter,
  toNewCharacter,
} from './characters';
import { dispatch, waitUntilLoaded } from './commands';
import { openLink } from './launch';

// Saving and updating characters that were opened from a link.

/** Opens a pasted or scanned link. `fragment` starts at the `#`. Returns the error, if any. */
export async function openPastedLink(app: App, fragment: string) {
  const { linkedCharacter, offeredRules, isPreview } = app;
  const [previousCharacter, previousRules] = [linkedCharacter.value, offeredRules.value];
  const error = await openLink(app, fragment);
  if (error) return error;
  // Keep unsaved data in the URL, so that it survives a reload or an update. A previewed character
  // takes precedence over offered rules.
  const isUnsaved = isPreview.value
    ? linkedCharacter.value !== previousCharacter
    : offeredRules.value !== previousRules;
  if (isUnsaved) replaceUrl(fragment);
}

const isUpToDate = (local: Character, linked: Character) =>
  isSameSheet(local, mergeLinkedCharacter(local, linked));

/** Opens the saved character if `linked` matches it, or else sets `linkConflict`. Returns false if `linked.id` is not saved. */
export function reconcileWithSaved(app: App, linked: Character) {
  const local = findSavedCharacter(app, linked.id);
  if (!local) return false;
  if (isUpToDate(local, linked)) {
    openCharacter(app, local);
    app.showNotice({ text: `${getCharacterName(local)} is already here, and up to date.` });
  } else app.linkConflict.value = { local, linked };
  return true;
}

const dispatchUpdate = (app: App, linked: Character, takesWounds: boolean) =>
  dispatch(app, [{ type: 'updateFromLink', linked, takesWounds }], {
    label: 'update from a link',
    characterId: linked.id,
  });

export function applyLinkUpdate(app: App, linked: Character, takesWounds = false) {
  if (!dispatchUpdate(app, linked, takesWounds)) return;
  openCharacter(app, findSavedCharacter(app, linked.id));
  app.showNotice({ text: `${getCharacterName(linked)} was updated.` });
}

/** Saves `linked` under a new id and name. Later links still update the original. */
export const saveLinkedAsCopy = (app: App, linked: Character) =>
  addCharacter(app, { ...linked, name: getUniqueCharacterName(linked, app.savedCharacters.value) });

/** Keeping its id lets later links update a character, but an id that may be in use is replaced. */
function withFreeId({ persistence }: App, linked: Character) {
  const mayBeInUse =
    persistence.loadStatus.value !== 'loaded' ||
    persistence.damaged.value.has(toRecordKey('characters', linked.id));
  return mayBeInUse || !/^\w+$/.test(linked.id) ? toNewCharacter(linked) : linked;
}

/** Saving over a deleted character changes a record that earlier steps may refer to, so it is a step itself. */
const describeSave = (app: App, linked: Character) =>
  getRecord(app.store, 'characters', linked.id) && {
    label: `bringing back ${getCharacterName(linked)}`,
  };

export async function savePreviewedCharacter(app: App) {
  await waitUntilLoaded(app);
  const linked = app.activeCharacter.value;
  if (linked && app.isPreview.value && !reconcileWithSaved(app, linked))
    saveCharacter(app, withFreeId(app, linked), describeSave(app, linked));
}

/**
 * Adds `linked`, or updates the saved character if `linked` is known to be newer. Any other
 * difference is a `conflict`, which the player must resolve. The active character does not change.
 */
export function saveScannedCharacter(app: App, linked: Character) {
  const { id } = linked;
  const local = findSavedCharacter(app, id);
  if (!local) {
    const character = withFreeId(app, linked);
    return (
      dispatch(app, [{ type: 'saveCharacter', character }], describeSave(app, linked)) &&
      ({ id: character.id, status: 'added' } as const)
    );
  }
  if (isUpToDate(local, linked)) return { id, status: 'upToDate' } as const;
  if (compareLineages(linked.lineage, local.lineage) !== 'newer')
    return { id, status: 'conflict' } as const;
  return dispatchUpdate(app, linked, false) && ({ id, status: 'updated' } as const);
}
