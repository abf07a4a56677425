import { clamp } from 'es-toolkit';
import { withRaiseAmount } from '../core/advancement/level-offer';
import {
  applyLevelUp,
  createLevelDraft,
  getLevelUpError,
  type LevelDraft,
} from '../core/advancement/level-up';
import type { RaiseOption } from '../core/advancement/raises';
import { type Character, getCharacterName } from '../core/character/character';
import { MAX_AMOUNT } from '../core/limits';
import { toRoller } from '../core/roll/create-log-entry';
import type { Formula } from '../core/roll/formula';
import { NO_MODIFIERS } from '../core/roll/modifiers';
import { createSingleRollSpec } from '../core/roll/roll';
import { toLevelDraftId } from '../formats/settings';
import { getSetting } from '../store/workspace';
import type { App } from './app';
import { setSetting } from './commands';
import type { CharacterHandle } from './editing';

/** Ignores a stale draft, whose `level` is not `character.level + 1`. */
export function findLevelDraft(app: App, character: Character) {
  const draft = getSetting(app.store, toLevelDraftId(character.id));
  return draft?.level === character.level + 1 ? draft : undefined;
}

export const getOrCreateLevelDraft = (app: App, character: Character) =>
  findLevelDraft(app, character) ?? createLevelDraft(character);

export const saveLevelDraft = (app: App, character: Character, draft: LevelDraft | null) =>
  setSetting(app, toLevelDraftId(character.id), draft);

export function discardLevelDraft(app: App, character: Character) {
  const draft = findLevelDraft(app, character);
  if (!draft) return;
  setSetting(app, toLevelDraftId(character.id), null, {
    label: `discarding level ${draft.level}`,
    characterId: character.id,
  });
  app.showNotice({ text: `Level ${draft.level} was discarded.` });
}

/** Rolls a counter's increase for the next level, logs the roll and saves it in the draft. */
export async function rollCounterGain(
  app: App,
  subject: CharacterHandle,
  { name, target }: RaiseOption,
  formula: Formula,
) {
  const { level } = getOrCreateLevelDraft(app, subject.character);
  const entry = await app.performRoll({
    roller: toRoller(subject.character),
    buildSpec: () => createSingleRollSpec(`${name} for level ${level}`, { formula }),
    modifiers: NO_MODIFIERS,
  });
  const draft = getOrCreateLevelDraft(app, subject.character);
  if (!entry?.roll.damage || draft.level !== level) return;
  const gained = clamp(entry.roll.damage.total, 0, MAX_AMOUNT);
  saveLevelDraft(app, subject.character, withRaiseAmount(draft, target, gained));
}

/** Applies `draft` to the character and removes it, in one step. */
export function commitLevelUp(app: App, subject: CharacterHandle, draft: LevelDraft) {
  const before = subject.character;
  const after = applyLevelUp(before, draft);
  if (after.level !== draft.level || getLevelUpError(before, after)) return;
  if (
    subject.dispatch([{ type: 'gainLevel', target: subject.target, draft }], {
      label: `level ${draft.level}`,
    })
  )
    app.showNotice({ text: `${getCharacterName(before)} is now level ${after.level}.` });
}
