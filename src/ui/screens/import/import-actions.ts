import { SAMPLE_NOTICE } from '../../../catalog/sample';
import { MAX_PASTE_LENGTH } from '../../../core/limits';
import type { Result } from '../../../core/result';
import { isBackupText, parseBackup, readBackupFile } from '../../../formats/backup/backup';
import { LINK_PATTERN } from '../../../formats/link/parse-link';
import { parseFileInWorker, parseInWorker } from '../../../import/parse-client';
import type { ParsedSheet } from '../../../import/parsed-sheet';
import { buildReviewedCharacter } from '../../../import/review-model';
import type { AppError } from '../../../state/app-error';
import { addCharacter } from '../../../state/characters';
import { LINK_PREFIX_PATTERN } from '../../../state/launch';
import { openPastedLink } from '../../../state/linked-characters';
import { haveSameText } from '../../../state/review-draft';
import { app } from '../../app';
import { openBackup } from '../../components/open-backup';
import { loadSampleCharacter } from '../../components/sample';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { formatError } from '../../error-messages';
import { openScreen } from '../../navigation';
import { showNotice } from '../../session';
import { downloadedByteCount, pastedText, setPastedText } from './import-form-state';

// Each action opens the next screen, or returns an error message.

const BARE_URL_PATTERN = /^\s*https?:\/\/\S+\s*$/;
const UNSUPPORTED_URL_MESSAGE =
  'That web address holds no character, and Tens does not fetch pages. Copy the sheet’s text and paste that.';

function openReview(parseResult: Result<ParsedSheet[], AppError>, onSaved?: () => void) {
  if (!parseResult.ok) return formatError(parseResult.error);
  // If a single sheet fails to build, return the error here, where its text can still be edited.
  const singleBuildResult =
    parseResult.value.length === 1 &&
    parseResult.value[0] &&
    buildReviewedCharacter(parseResult.value[0]);
  if (singleBuildResult && !singleBuildResult.ok) return formatError(singleBuildResult.error);
  openScreen('review', { parsedSheets: parseResult.value, onSaved });
}

async function importLink(text: string) {
  const error = await openPastedLink(app, LINK_PATTERN.exec(text)?.[0] ?? text);
  if (error) return formatError(error);
  setPastedText('');
}

export async function importText(text: string, signal: AbortSignal) {
  if (text.length <= MAX_PASTE_LENGTH) {
    if (isBackupText(text)) return openBackup(parseBackup(text));
    if (LINK_PATTERN.test(text)) return importLink(text);
    if (BARE_URL_PATTERN.test(text))
      return LINK_PREFIX_PATTERN.test(text.trim()) ? importLink(text) : UNSUPPORTED_URL_MESSAGE;
  }
  return openReview(await parseInWorker(text, signal), () => setPastedText(''));
}

/**
 * Reopens the review of `parsedSheets`. Saving clears `pastedText` only if it still parses to the
 * same sheets.
 */
export async function resumeReview(parsedSheets: ParsedSheet[]) {
  const parseResult = await parseInWorker(pastedText.value);
  const matchesPastedText = parseResult.ok && haveSameText(parseResult.value, parsedSheets);
  openScreen('review', {
    parsedSheets,
    onSaved: matchesPastedText ? () => setPastedText('') : undefined,
  });
  return undefined;
}

export async function importFile(file: File, signal: AbortSignal) {
  if (isBackupText(await file.slice(0, 100).text())) return openBackup(await readBackupFile(file));
  return openReview(
    await parseFileInWorker(file, signal, (byteCount) => (downloadedByteCount.value = byteCount)),
  );
}

export async function importSample() {
  const sample = await loadSampleCharacter();
  if (!sample.ok) return formatError(sample.error);
  closeAllDialogs();
  if (addCharacter(app, sample.value)) showNotice({ text: SAMPLE_NOTICE });
}

export { loadSampleCharacter };
