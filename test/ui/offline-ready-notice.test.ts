import { expect, test, vi } from 'vitest';
import { offlineStatus } from '../../src/platform/offline-status';
import { isOfflineReadyNoticeVisible } from '../../src/ui/session';
import { watchOfflineReady } from '../../src/ui/shell/offline-ready-notice';

test('the “Ready offline” timer restarts when the status returns to ready', () => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', {});
  watchOfflineReady();
  offlineStatus.value = 'ready';
  vi.advanceTimersByTime(11_000);
  offlineStatus.value = 'incomplete';
  offlineStatus.value = 'ready';
  vi.advanceTimersByTime(11_000);
  expect(isOfflineReadyNoticeVisible.value).toBe(true);
  vi.advanceTimersByTime(1000);
  expect(isOfflineReadyNoticeVisible.value).toBe(false);
});
