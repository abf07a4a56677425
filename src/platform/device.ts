import { signal } from '@preact/signals';
// An iOS home screen app may be detectable only through Safari's `navigator.standalone`.
export const isInstalled =
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

// An iPad's user agent says Macintosh, so only `maxTouchPoints` distinguishes the two.
export const isIos =
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/**
 * Safari deletes a tab's storage after seven days without use, and the installed app has separate
 * storage.
 */
export const isIosTab = isIos && !isInstalled;

/**
 * Chromium's `beforeinstallprompt` event. It fires once and early, so the entry script listens for
 * it.
 */
export const installPrompt = signal<(Event & { prompt(): Promise<unknown> }) | undefined>();

export function watchInstallPrompt() {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = event as typeof installPrompt.value;
  });
  addEventListener('appinstalled', () => {
    installPrompt.value = undefined;
  });
}
