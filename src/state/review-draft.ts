import { attempt, omit } from 'es-toolkit';
import { withRules } from '../core/advancement/table-rules';
import { type Character, CharacterSchema } from '../core/character/character';
import { removeDanglingReferences } from '../core/character/references';
import { findById } from '../core/id';
import { validateSchema } from '../core/validation';
import type { ParsedSheet, ReviewedSheet } from '../import/parsed-sheet';
import { carryOverReview, isSameCharacter } from '../import/review-carry-over';
import { applyDiff, computeDiff, type Diff } from '../store/diff';
import { getSetting } from '../store/workspace';
import { type App, createPreviewStore } from './app';
import { findSavedCharacter, openCharacter } from './characters';
import { dispatch, setSetting } from './commands';
import { createCharacterHandle } from './editing';

export const haveSameText = (sheets: ParsedSheet[], otherSheets: ParsedSheet[]) =>
  sheets.length === otherSheets.length &&
  sheets.every(({ text }, index) => text === otherSheets[index]?.text);

/**
 * Returns the draft's corrected sheets if they have the same text as `parsedSheets`. After an edit
 * of the text, each sheet takes the answers and corrections of the draft's sheet of that character.
 */
export function applySavedCorrections(app: App, parsedSheets: ParsedSheet[]): ReviewedSheet[] {
  const sheets = getSetting(app.store, 'reviewDraft')?.sheets ?? [];
  return haveSameText(sheets, parsedSheets)
    ? sheets
    : parsedSheets.map((sheet) => carryOverReview(sheets, sheet));
}

/** Any id would do: a character gets its own when it is saved. */
const DRAFT_ID = 'draft';

/** Opens `character`, with `corrections` applied where they still fit, for editing in `app.draftStore`. */
export function createDraftHandle(app: App, character: Character, corrections?: object) {
  const original = { ...character, id: DRAFT_ID };
  const corrected =
    corrections &&
    attempt(() =>
      validateSchema(
        CharacterSchema,
        removeDanglingReferences(applyDiff(original, corrections as Diff)),
      ),
    )[1];
  const draft = corrected?.ok ? corrected.value : original;
  return createCharacterHandle(app, draft, 'characters', createPreviewStore(draft));
}

/** What the player changed in `draft`. The form on show is no correction. */
export function computeCorrections(character: Character, draft: Character) {
  const omitViewState = (data: Character) => omit(data, ['id', 'lineage', 'editedAt', 'formId']);
  return computeDiff(omitViewState(character), omitViewState(draft));
}

/** `draft` as an update of `local`, which keeps its id, its rules and the counters that `draft` lacks. */
export const toSheetUpdate = (local: Character, draft: Character): Character => ({
  ...withRules(draft, local.rules),
  id: local.id,
  lineage: [],
  counters: [
    ...draft.counters,
    ...local.counters.filter(({ id }) => !findById(draft.counters, id)),
  ],
});

/** Takes the sheet of `update` into the saved character with its id, and opens that. */
export function applySheetUpdate(app: App, update: Character) {
  const step = { label: 'update from a sheet', characterId: update.id };
  if (!dispatch(app, [{ type: 'updateFromLink', linked: update, takesWounds: false }], step))
    return false;
  openCharacter(app, findSavedCharacter(app, update.id));
  return true;
}

export function finishReview(app: App, parsedSheets: ParsedSheet[]) {
  const sheets = getSetting(app.store, 'reviewDraft')?.sheets ?? [];
  if (
    sheets.length &&
    sheets.every(
      (sheet) => sheet.isSaved || parsedSheets.some((parsed) => isSameCharacter(sheet, parsed)),
    )
  )
    setSetting(app, 'reviewDraft', null);
}

export function discardReview(app: App) {
  const draft = getSetting(app.store, 'reviewDraft');
  if (!draft) return;
  setSetting(app, 'reviewDraft', null, { label: `discarding ${draft.name}` });
  app.showNotice({ text: `The corrections to ${draft.name} were discarded.` });
}
