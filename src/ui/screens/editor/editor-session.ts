import { signal } from '@preact/signals';
import { differenceWith } from 'es-toolkit';
import { applyInPlayGains } from '../../../core/advancement/in-play-gains';
import {
  isSameTarget,
  listRaisableValues,
  type RaiseOption,
} from '../../../core/advancement/raises';
import { applyRecordedGrowth } from '../../../core/advancement/rating-gains';
import { syncProposedTraining } from '../../../core/advancement/table-rules';
import type { Character } from '../../../core/character/character';
import type { CharacterHandle } from '../../../state/editing';

/** Creates the state for one opening of the editor, with a handle whose edits follow `isGainedInPlay`. */
export function createEditorSession(base: CharacterHandle) {
  /** While set, an edit raises the totals from a sheet. Otherwise it is a correction, and keeps them. */
  const isGainedInPlay = signal(false);
  /** Values that an edit removed, latest first. Retyping a field first clears it. */
  const clearedValues: RaiseOption[] = [];

  function finishEdit(before: Character, after: Character) {
    clearedValues.unshift(
      ...differenceWith(listRaisableValues(before), listRaisableValues(after), (first, second) =>
        isSameTarget(first.target, second.target),
      ),
    );
    return isGainedInPlay.value
      ? applyInPlayGains(before, after, clearedValues)
      : applyRecordedGrowth(before, syncProposedTraining(before, after));
  }

  const subject: CharacterHandle = {
    ...base,
    get character() {
      return base.character;
    },
    get isDeleted() {
      return base.isDeleted;
    },
    edit: (update, noticeText) =>
      base.edit((before) => finishEdit(before, update(before)), noticeText),
  };
  return { subject, isGainedInPlay };
}
