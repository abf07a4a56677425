import { signal } from '@preact/signals';

/**
 * - ready: every file is in the cache.
 * - incomplete: some files are missing and could not be fetched. The app retries automatically.
 * - altered: the served files fail the integrity check, so none is cached.
 * - unavailable: the browser does not provide a service worker.
 */
export const offlineStatus = signal<
  'preparing' | 'ready' | 'incomplete' | 'altered' | 'unavailable'
>('preparing');
/** Set while a new version is waiting. Calling it reloads only this tab into that version. */
export const pendingUpdate = signal<(() => void) | undefined>();
