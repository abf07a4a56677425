import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { BLANK_CHARACTER } from '../../../catalog/blank-character';
import { addCharacter } from '../../../state/characters';
import { discardReview } from '../../../state/review-draft';
import { withTableRules } from '../../../state/table-rules';
import { getSetting } from '../../../store/workspace';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { FileButton } from '../../controls/FileButton';
import { ListItem, RemoveButton } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { downloadedByteCount, importError, pastedText, setPastedText } from './import-form-state';

const PLACEHOLDER_TEXT = 'Wren\nlevel 3\niq 14 pp 17\nprowl 45, climbing 60/50';
// Laying out a megabyte in a textarea freezes a phone, so only this many characters are shown.
const MAX_VISIBLE_LENGTH = 30_000;

const loadImportActions = () => import('./import-actions');
const IMPORT_FAILED_MESSAGE =
  'That could not be read, or the reader for it did not load. Reload Tens and try again.';

/** Cancels the import that is running. */
const importController = signal<AbortController | undefined>();

/**
 * Loads the import actions and runs `action`. Ignores calls while one is pending, so that a double
 * tap does not import a character twice.
 */
async function runImport(
  action: (
    actions: typeof import('./import-actions'),
    signal: AbortSignal,
  ) => Promise<string | undefined>,
) {
  if (importController.peek()) return;
  const controller = new AbortController();
  importController.value = controller;
  downloadedByteCount.value = 0;
  importError.value =
    (await loadImportActions()
      .then((actions) => action(actions, controller.signal))
      .catch(() => (controller.signal.aborted ? '' : IMPORT_FAILED_MESSAGE))) ?? '';
  importController.value = undefined;
}

function addBlankCharacter() {
  closeAllDialogs();
  if (addCharacter(app, withTableRules(app, BLANK_CHARACTER))) openScreen('editor');
}

function handleLargePaste(event: ClipboardEvent) {
  const text = event.clipboardData?.getData('text') ?? '';
  if (text.length <= MAX_VISIBLE_LENGTH) return;
  event.preventDefault();
  setPastedText(pastedText.value + text);
}

function ReviewDraftItem() {
  const draft = getSetting(app.store, 'reviewDraft');
  if (!draft) return null;
  return (
    <ListItem title={draft.name} detail="Not saved yet">
      <Button onClick={() => runImport((actions) => actions.resumeReview(draft.sheets))}>
        Continue
      </Button>
      <RemoveButton name="the corrections" onClick={() => discardReview(app)} />
    </ListItem>
  );
}

function ImportProgress() {
  const controller = importController.value;
  // Leaving the form cancels, or the review would open over another screen.
  useEffect(() => () => importController.peek()?.abort(), []);
  return controller ? (
    <div class="row">
      <span class="grow muted">
        {downloadedByteCount.value
          ? `Fetching the PDF reader, once: ${Math.round(downloadedByteCount.value / 1000)} kB…`
          : 'Reading…'}
      </span>
      <Button onClick={() => controller.abort()}>Cancel</Button>
    </div>
  ) : null;
}

export function ImportForm() {
  const hiddenText = pastedText.value.slice(MAX_VISIBLE_LENGTH);
  return (
    <>
      <ReviewDraftItem />
      <label class="field">
        Paste a character or link
        <textarea
          rows={4}
          placeholder={PLACEHOLDER_TEXT}
          spellcheck={false}
          value={pastedText.value.slice(0, MAX_VISIBLE_LENGTH)}
          // Preloads the parsers. A load failure is ignored here, because `runImport` reports it.
          onFocus={() =>
            Promise.allSettled([
              loadImportActions().then((actions) => actions.loadSampleCharacter()),
              import('./ReviewDialog'),
            ])
          }
          onPaste={handleLargePaste}
          onInput={({ currentTarget: { value } }) =>
            setPastedText(value.length > MAX_VISIBLE_LENGTH / 2 ? value + hiddenText : value)
          }
        />
      </label>
      {hiddenText && (
        <p class="muted">
          Only the start is shown. Read uses the whole text. Empty the box to discard it.
        </p>
      )}
      {importError.value && <p role="alert">{importError}</p>}
      <div class="row even">
        <Button
          class="primary"
          onClick={() =>
            runImport((actions, signal) => actions.importText(pastedText.value, signal))
          }
        >
          Read
        </Button>
        <Button onClick={() => openScreen('scan')}>Scan</Button>
        <FileButton
          label="Open file"
          onFile={(file) => runImport((actions, signal) => actions.importFile(file, signal))}
        />
      </div>
      <div class="row even">
        <Button onClick={() => runImport((actions) => actions.importSample())}>Try a sample</Button>
        <Button onClick={addBlankCharacter}>Blank character</Button>
      </div>
      <ImportProgress />
    </>
  );
}
