import { useSignal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { BLANK_CHARACTER } from '../../../catalog/blank-character';
import { type Character, getCharacterName } from '../../../core/character/character';
import type { ReviewedSheet } from '../../../import/parsed-sheet';
import { getSheetName } from '../../../import/review-carry-over';
import { buildReviewedCharacter } from '../../../import/review-model';
import { flushCommands, setSetting } from '../../../state/commands';
import { applySavedCorrections, finishReview } from '../../../state/review-draft';
import { withTableRules } from '../../../state/table-rules';
import { app } from '../../app';
import { SegmentedControl, Select } from '../../controls/Choices';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { formatCount } from '../../controls/formatting';
import { formatError } from '../../error-messages';
import type { ScreenProps } from '../../navigation';
import { showNotice } from '../../session';
import { SheetReview } from './SheetReview';
import './review.css';

const getSheetTitle = (sheet: ReviewedSheet, index: number) =>
  getSheetName(sheet) || `Character ${index + 1}`;

/** Takes the player through the sheets that were read, and stores the review until all are saved. */
export function ReviewDialog({ parsedSheets, onSaved }: ScreenProps['review']) {
  const sheets = useSignal(useMemo(() => applySavedCorrections(app, parsedSheets), []));
  const [selectedIndex, setSelectedIndex] = useState(0);
  const unsavedIndexes = sheets.value.flatMap(({ isSaved }, index) => (isSaved ? [] : index));
  const index = unsavedIndexes.includes(selectedIndex) ? selectedIndex : (unsavedIndexes[0] ?? 0);
  const sheet = sheets.value[index] as ReviewedSheet;
  // A correction leaves `annotations` as they are, so an open editor keeps its draft.
  const { built, errorText } = useMemo(() => {
    const result = buildReviewedCharacter(sheet);
    return result.ok
      ? { built: withTableRules(app, result.value) }
      : { built: BLANK_CHARACTER, errorText: formatError(result.error) };
  }, [sheet.annotations]);

  function updateSheet(updatedSheet: ReviewedSheet) {
    sheets.value = sheets.value.with(index, updatedSheet);
    const names = sheets.value.flatMap((candidate, sheetIndex) =>
      candidate.isSaved ? [] : getSheetTitle(candidate, sheetIndex),
    );
    setSetting(app, 'reviewDraft', { name: names.slice(0, 3).join(', '), sheets: sheets.value });
  }

  const isSaving = useSignal(false);
  async function handleSave(character: Character, save: () => unknown) {
    if (isSaving.value || !save()) return;
    const isLast = unsavedIndexes.length === 1;
    if (isLast) closeAllDialogs();
    // Clears the pasted text and the review draft only after the character has been persisted.
    isSaving.value = true;
    const isPersisted = await flushCommands(app);
    isSaving.value = false;
    if (!isPersisted) return;
    if (isLast) {
      finishReview(app, parsedSheets);
      return onSaved?.();
    }
    updateSheet({ ...sheet, isSaved: true });
    showNotice({ text: `${getCharacterName(character)} is saved.` });
  }

  const SheetSelector = unsavedIndexes.length > 3 ? Select : SegmentedControl;
  // `key` remounts the Save button for each sheet, so that a double tap does not also save the next
  // character unreviewed.
  return (
    <SheetReview
      key={index}
      {...{ sheet, built, errorText }}
      onChange={updateSheet}
      onSave={handleSave}
    >
      {sheets.value.length > 1 && (
        <SheetSelector
          label={`${formatCount(unsavedIndexes.length, 'character')} to save`}
          options={unsavedIndexes}
          value={index}
          getLabel={(sheetIndex) =>
            getSheetTitle(sheets.value[sheetIndex] as ReviewedSheet, sheetIndex)
          }
          onChange={setSelectedIndex}
        />
      )}
    </SheetReview>
  );
}
