import { computed } from '@preact/signals';
import type { Character } from '../core/character/character';
import type { RollRequest } from '../core/character/roll-request';
import { linkProficiencies } from '../core/combat/proficiency-matching';
import { createRandomId } from '../platform/random-id';
import { type CharacterRef, getCharacter } from '../store/characters';
import type { Action } from '../store/command';
import { computeDiff, listChangedPaths } from '../store/diff';
import type { StepDescription } from '../store/history';
import type { Store } from '../store/store';
import type { App } from './app';
import { dispatch } from './commands';
import { describeEdit } from './describe-edit';

export type CharacterUpdater = (character: Character) => Character;

/** Read and edit access to one character: a saved one, a foe, or one previewed from a link. */
export type CharacterHandle = {
  readonly target: CharacterRef;
  /** The store that holds the character. */
  readonly store: Store;
  /** Set for a row of the Party tab, whose attacks start an exchange. */
  readonly isCombatant?: boolean;
  /** Set for a character under review. A tap on one of its tiles calls this, and rolls nothing. */
  onSelect?: (request: RollRequest) => void;
  /** The latest value, or the last one seen if deleted. Reading it subscribes the component. */
  readonly character: Character;
  /** The character was deleted, possibly in another tab. Commands then leave it alone. */
  readonly isDeleted: boolean;
  /** Applies `actions` as one step about this character. */
  dispatch(actions: Action[], step?: StepDescription): ReturnType<typeof dispatch>;
  /**
   * Dispatches what `update` changes as one step, with new weapons and W.P.s linked. Returns undefined
   * if nothing changed.
   */
  edit(
    update: CharacterUpdater,
    noticeText?: string,
  ): { before: Character; after: Character } | undefined;
};

export function createCharacterHandle(
  app: App,
  initial: Character,
  collection: CharacterRef['collection'],
  store = app.store,
) {
  const target = { collection, id: initial.id };
  const handleId = createRandomId();
  const latest = computed(() =>
    store === app.store || store === app.previewStore.value || store === app.draftStore.value
      ? getCharacter(store, target)
      : undefined,
  );
  let lastSeen = initial;
  const handle: CharacterHandle = {
    target,
    store,
    get character() {
      lastSeen = latest.value ?? lastSeen;
      return lastSeen;
    },
    get isDeleted() {
      return !latest.value;
    },
    dispatch: (actions, step) =>
      dispatch(app, actions, step && { characterId: target.id, ...step }, store),
    edit(update, noticeText) {
      const before = latest.peek();
      const updated = before && linkProficiencies(before, update(before));
      const diff = computeDiff(before, updated);
      if (!before || !updated || !diff) return;
      // Keystrokes and stepper taps that change the same values through one handle are one step.
      const paths = listChangedPaths(diff);
      const groupId = paths && `${handleId} ${paths.join()}`;
      const step = { label: describeEdit(before, updated), groupId };
      if (!handle.dispatch([{ type: 'editCharacter', target, diff }], step)?.changes.size) return;
      if (noticeText) app.showNotice({ text: noticeText });
      return { before, after: handle.character };
    },
  };
  return handle;
}

export const createSavedCharacterHandle = (app: App, character: Character) =>
  createCharacterHandle(app, character, 'characters');

export const createCombatantHandle = (
  app: App,
  character: Character,
  collection: CharacterRef['collection'],
): CharacterHandle =>
  Object.assign(createCharacterHandle(app, character, collection), { isCombatant: true });

/** The handle keeps referring to the character that is active now when another is opened. */
export const createActiveCharacterHandle = (app: App) =>
  createCharacterHandle(
    app,
    app.activeCharacter.peek() as Character,
    'characters',
    app.previewStore.peek(),
  );
