import { computed, signal } from '@preact/signals';
import { MAX_PASTE_LENGTH } from '../../../core/limits';
import { setSetting, waitUntilLoaded } from '../../../state/commands';
import { getSetting } from '../../../store/workspace';
import { app } from '../../app';

const editedText = signal<string | undefined>();

/** The import textarea's content. It is persisted in `pasteDraft` until it has been imported. */
export const pastedText = computed(() => editedText.value ?? getSetting(app.store, 'pasteDraft'));
export const importError = signal('');

export async function setPastedText(text: string) {
  editedText.value = text;
  importError.value = '';
  await waitUntilLoaded(app);
  if (text !== getSetting(app.store, 'pasteDraft') && text.length <= MAX_PASTE_LENGTH)
    setSetting(app, 'pasteDraft', text);
}

/** How much of the PDF library the running import has downloaded. */
export const downloadedByteCount = signal(0);
