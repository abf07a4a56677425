import { offlineStatus } from '../../platform/offline-status';
import { isOfflineReadyNoticeVisible } from '../session';

const NOTICE_DURATION_MS = 12_000;

/**
 * Shows the notice only on a transition to 'ready'. On later launches the menu shows the status.
 */
export function watchOfflineReady() {
  let wasReady = !!navigator.serviceWorker?.controller;
  let timer: ReturnType<typeof setTimeout> | undefined;
  offlineStatus.subscribe((status) => {
    if (status === 'preparing') return;
    isOfflineReadyNoticeVisible.value = status === 'ready' && !wasReady;
    wasReady = status === 'ready';
    clearTimeout(timer);
    if (isOfflineReadyNoticeVisible.value)
      timer = setTimeout(() => (isOfflineReadyNoticeVisible.value = false), NOTICE_DURATION_MS);
  });
}
