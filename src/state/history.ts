import { batch } from '@preact/signals';
import { getCharacterName } from '../core/character/character';
import { findById } from '../core/id';
import { NO_MODIFIERS } from '../core/roll/modifiers';
import { parseRecordKey, type RecordKey } from '../storage/records';
import { type Direction, getNextStep, type Step } from '../store/history';
import { getRecord, getSetting } from '../store/workspace';
import type { App } from './app';
import { findSavedCharacter, openCharacter } from './characters';
import { dispatch } from './commands';

/** No evening of play has a longer pause than this. */
const SAME_EVENING_MS = 6 * 60 * 60 * 1000;

/** The step that Undo or Redo would apply. */
export const findStep = (app: App, direction: Direction) =>
  getNextStep(app.historyStore.value, direction);

/** A clock that was set back gives a negative age, which counts the same. */
export const isFromEarlierEvening = ({ timestamp }: Step) =>
  Math.abs(Date.now() - timestamp) > SAME_EVENING_MS;

/** The step's label, with its character's name unless that character is on screen. */
export function formatStep(app: App, { label, characterId }: Step) {
  if (!characterId) return label;
  const isInSight =
    app.activeTab.value === 'party'
      ? findById(app.fightRows.value, characterId)
      : app.activeCharacter.value?.id === characterId;
  const record =
    getRecord(app.store, 'characters', characterId) ?? getRecord(app.store, 'foes', characterId);
  return isInSight || !record ? label : `${getCharacterName(record.data)}’s ${label}`;
}

/** Undo restores the modifiers that `step` consumed, and Redo consumes them. A locked one is kept. */
function updateDockModifiers(app: App, direction: Direction, step: Step) {
  for (const scale of ['percent', 'd20'] as const) {
    const used = step.modifiers?.[scale];
    const { amount, isLocked } = app.dockModifierState[scale];
    if (!used || isLocked.peek()) continue;
    if (direction === 'undo') amount.value = used;
    else if (amount.peek() === used) amount.value = 0;
  }
}

/** Undoes or redoes `step`. If that undeletes exactly one character, the character is opened. */
export function applyStep(app: App, direction: Direction, step: Step) {
  const exchangeId = getSetting(app.historyStore.peek(), 'exchange')?.id;
  batch(() => {
    const deletedIds = step.diffs
      .map(({ key }) => parseRecordKey(key as RecordKey))
      .filter(({ collection, id }) => collection === 'characters' && !findSavedCharacter(app, id))
      .map(({ id }) => id);
    const store = app.historyStore.peek();
    const result = dispatch(
      app,
      [{ type: 'applyStep', direction, stepId: step.id }],
      undefined,
      store,
    );
    if (!result) return;
    // A step within an exchange shows the exchange as it then stands.
    const exchange = result.changes.has('settings/exchange') && getSetting(store, 'exchange');
    app.displayedEntry.value = exchange && exchange.id === exchangeId ? exchange : undefined;
    app.dismissNotice();
    app.setRepeatModifiers(NO_MODIFIERS);
    const undeleted = deletedIds.flatMap((id) => findSavedCharacter(app, id) ?? []);
    if (undeleted.length === 1 && !app.isPreview.peek()) openCharacter(app, undeleted[0]);
    updateDockModifiers(app, direction, step);
  });
}
