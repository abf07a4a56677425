import { signal } from '@preact/signals';
import type { AppError } from './app-error';

/** A message over the page. The text for `error` precedes `text`. An error stays until dismissed. */
export type Notice = { text: string; error?: AppError; isError?: boolean };

const MIN_DISPLAY_MS = 3000;
const DISPLAY_MS_PER_CHARACTER = 50;

export function createNoticeState() {
  const activeNotice = signal<Notice | undefined>();
  let dismissTimer: ReturnType<typeof setTimeout>;

  function dismissNotice() {
    clearTimeout(dismissTimer);
    activeNotice.value = undefined;
  }

  function showNotice(notice: Notice) {
    clearTimeout(dismissTimer);
    activeNotice.value = notice;
    if (!notice.isError)
      dismissTimer = setTimeout(
        dismissNotice,
        MIN_DISPLAY_MS + DISPLAY_MS_PER_CHARACTER * notice.text.length,
      );
  }

  const showError = (text: string, error?: AppError) => showNotice({ text, error, isError: true });

  return { activeNotice, showNotice, showError, dismissNotice };
}
