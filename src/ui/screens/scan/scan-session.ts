import { signal } from '@preact/signals';
import { getCharacterName } from '../../../core/character/character';
import { createQrAssembler } from '../../../formats/link/multipart-qr';
import { LINK_PATTERN, parseLink } from '../../../formats/link/parse-link';
import { decodeQrFromFile } from '../../../platform/camera';
import { findSavedCharacter } from '../../../state/characters';
import { waitUntilLoaded } from '../../../state/commands';
import { setPartyMembership } from '../../../state/fight';
import { openPastedLink, saveScannedCharacter } from '../../../state/linked-characters';
import { app } from '../../app';
import { closeAllDialogs, closeDialog } from '../../controls/dialog-stack';
import { formatError } from '../../error-messages';
import { openScreen } from '../../navigation';

const STATUS_TEXTS = {
  added: 'Added',
  updated: 'Updated',
  upToDate: 'Up to date',
  conflict: 'In the party',
};

/**
 * Creates the state for one opening of the scan dialog. Scanned text is only parsed: no URL is
 * fetched or opened.
 */
export function createScanSession(intoParty: boolean) {
  const abortController = new AbortController();
  const cameraError = signal('');
  const scanError = signal('');
  const progress = signal<{ receivedCount: number; count: number } | undefined>();
  const addedMembers = signal<{ id: string; name: string; statusText: string }[]>([]);
  const assembleCode = createQrAssembler();
  /**
   * Maps each processed text to its error, if any, so that a code held in front of the camera is
   * processed once.
   */
  const errorByText = new Map<string, string | undefined>();

  async function importScannedText(text: string) {
    const link = LINK_PATTERN.exec(text)?.[0];
    if (!link) return 'That code is not from Tens.';
    const parseResult = await parseLink(link);
    if (!parseResult.ok) return formatError(parseResult.error);
    if (intoParty) await waitUntilLoaded(app);
    if (abortController.signal.aborted) return;
    if (!intoParty || 'rules' in parseResult.value) {
      closeAllDialogs();
      const error = await openPastedLink(app, link);
      return error && formatError(error);
    }
    const name = getCharacterName(parseResult.value.character);
    const saved = saveScannedCharacter(app, parseResult.value.character);
    if (!saved) return `${name} could not be saved.`;
    setPartyMembership(app, [saved.id], true);
    const local = saved.status === 'conflict' && findSavedCharacter(app, saved.id);
    if (local)
      openScreen('arrival', {
        local,
        linked: parseResult.value.character,
        onResolved: closeDialog,
      });
    addedMembers.value = [
      { id: saved.id, name, statusText: STATUS_TEXTS[saved.status] },
      ...addedMembers.value.filter(({ id }) => id !== saved.id),
    ];
  }

  /** With `isExplicit`, as for a picture that the player chose, a known text is processed again. */
  async function handleCode(code: string, isExplicit = false) {
    const text = assembleCode(code);
    const isComplete = typeof text === 'string';
    progress.value = isComplete ? undefined : text;
    if (isComplete && (isExplicit || !errorByText.has(text)))
      errorByText.set(text, await importScannedText(text));
    scanError.value = (isComplete && errorByText.get(text)) || '';
  }

  async function scanImageFile(file: File) {
    const code = await decodeQrFromFile(file).catch(() => undefined);
    if (code) await handleCode(code, true);
    else scanError.value = 'No QR code was found in that file. Try a sharper, closer picture.';
  }

  return {
    abortController,
    cameraError,
    scanError,
    progress,
    addedMembers,
    handleCode,
    scanImageFile,
  };
}
