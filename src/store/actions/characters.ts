import { applyLevelUp, type LevelDraft } from '../../core/advancement/level-up';
import { withProposedPicks } from '../../core/advancement/pick-proposal';
import { withRules } from '../../core/advancement/table-rules';
import { type Character, getCharacterName, type Rules } from '../../core/character/character';
import { mergeLinkedCharacter } from '../../core/character/revisions';
import { MAX_CHARACTERS } from '../../core/limits';
import { toLevelDraftId } from '../../formats/settings';
import {
  type CharacterRef,
  countCharacters,
  replaceCharacter,
  updateCharacter,
} from '../characters';
import { applyDiff, type Diff } from '../diff';
import { getData, getRecord, type Workspace } from '../workspace';

/** An edit of the sheet, as the fields and items that it changes. */
export function editCharacter(
  workspace: Workspace,
  { target, diff }: { target: CharacterRef; diff: Diff },
) {
  updateCharacter(workspace, target, (character) => applyDiff(character, diff));
}

/** Adds `character`, or replaces the version that has its id. */
export function saveCharacter(workspace: Workspace, { character }: { character: Character }) {
  // A tab that missed a message may replace a version that it does not know, and that steps refer to.
  if (getRecord(workspace, 'characters', character.id))
    workspace.requiredStep = { label: `replacing ${getCharacterName(character)}` };
  const isAdded = !getData(workspace, 'characters', character.id);
  if (isAdded && countCharacters(workspace) >= MAX_CHARACTERS)
    workspace.error = { code: 'tooManyCharacters' };
  else replaceCharacter(workspace, character);
}

/** Takes the sheet of `linked`, and keeps what belongs to this phone. */
export function updateFromLink(
  workspace: Workspace,
  { linked, takesWounds }: { linked: Character; takesWounds: boolean },
) {
  const local = getRecord(workspace, 'characters', linked.id)?.data;
  saveCharacter(workspace, {
    character: local ? mergeLinkedCharacter(local, linked, takesWounds) : linked,
  });
}

/** Moves a character to or from Deleted. */
export function setCharacterDeleted(
  workspace: Workspace,
  { id, deleted }: { id: string; deleted: boolean },
) {
  const record = getRecord(workspace, 'characters', id);
  if (!record || record.deleted === deleted) return;
  if (deleted) workspace.put('characters', id, record.data, true);
  else saveCharacter(workspace, { character: record.data });
}

/** Does nothing if the character is not one level below `draft`, as when another tab applied it first. */
export function gainLevel(
  workspace: Workspace,
  { target, draft }: { target: CharacterRef; draft: LevelDraft },
) {
  updateCharacter(workspace, target, (character) => {
    if (character.level + 1 !== draft.level) return character;
    workspace.remove('settings', toLevelDraftId(target.id));
    return applyLevelUp(character, draft);
  });
}

export function acceptPicks(workspace: Workspace, { target }: { target: CharacterRef }) {
  updateCharacter(workspace, target, withProposedPicks);
}

export function setRules(
  workspace: Workspace,
  { target, rules, acceptsPicks }: { target: CharacterRef; rules: Rules; acceptsPicks?: boolean },
) {
  updateCharacter(workspace, target, (character) => withRules(character, rules));
  if (acceptsPicks) acceptPicks(workspace, { target });
}
