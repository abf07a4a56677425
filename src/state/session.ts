import { batch, computed, signal } from '@preact/signals';
import type { Character, Rules } from '../core/character/character';
import type { StoredRecord } from '../formats/migrations/current-version';
import { createDockModifiers } from './dock-modifiers';
import { createNoticeState } from './notice';
import { createRollState, type Roller } from './rolling';
import { createViewState } from './view';

/** Creates the part of a tab's state that needs no storage, which is all that a first roll needs. */
export function createSession(roller: Roller) {
  const notices = createNoticeState();
  const modifiers = createDockModifiers();
  const rolls = createRollState(roller, { ...modifiers, ...notices });

  /** The character on the roll screen. */
  const activeCharacter = signal<Character | undefined>();
  const hasCharacter = computed(() => !!activeCharacter.value);
  const view = createViewState(() => hasCharacter.value);
  /** The character of an opened link, for as long as it is shown without being saved. */
  const linkedCharacter = signal<Character | undefined>();
  const isPreview = computed(() => !!linkedCharacter.value);
  /** A table's rules that came from a link, and await the player's answer. */
  const offeredRules = signal<Rules | undefined>();
  /** Storage is known to hold no character. A failed read leaves this false. */
  const isFirstRun = signal(false);
  /** The record read at launch, so that it can be edited before the others have loaded. */
  const launchRecord = signal<StoredRecord<Character> | undefined>();

  /** Shows `character` on the roll screen. Another character's result, modifiers and search are cleared. */
  function setActiveCharacter(character: Character | undefined, isFromLink = false) {
    batch(() => {
      if (character?.id !== activeCharacter.peek()?.id || isFromLink) {
        rolls.clearDisplayedEntry();
        modifiers.clearDockModifiers();
        view.searchQuery.value = undefined;
      }
      // The last roll's action targets the preview store, which is discarded here.
      if (linkedCharacter.peek()) rolls.clearDisplayedEntry();
      // The Party tab would show nothing of a linked character.
      if (isFromLink && view.activeTab.peek() === 'party') view.activeTab.value = 'skills';
      linkedCharacter.value = isFromLink ? character : undefined;
      activeCharacter.value = character;
    });
  }

  return {
    ...view,
    ...notices,
    ...modifiers,
    ...rolls,
    ...{ activeCharacter, linkedCharacter, isPreview, offeredRules, isFirstRun, launchRecord },
    setActiveCharacter,
  };
}

export type Session = ReturnType<typeof createSession>;
