export const isWakeLockSupported = 'wakeLock' in navigator;

/** A roll by touch fires no `click`, and a key press fires neither of the other two. */
const GESTURE_EVENT_TYPES = ['pointerup', 'touchend', 'click'];

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

const retryWakeLock = () => setWakeLock(true);

/**
 * WebKit grants the lock only after a user gesture, so a rejected request is retried on the next
 * one.
 */
function requestWakeLock() {
  const request = navigator.wakeLock.request().catch(() => {
    if (wakeLock === request)
      for (const type of GESTURE_EVENT_TYPES) addEventListener(type, retryWakeLock, true);
    return undefined;
  });
  return request;
}

/**
 * The browser releases the lock when the page is hidden, so call this again when it becomes
 * visible.
 */
export function setWakeLock(isEnabled: boolean) {
  for (const type of GESTURE_EVENT_TYPES) removeEventListener(type, retryWakeLock, true);
  wakeLock?.then((sentinel) => sentinel?.release());
  wakeLock = isEnabled && isWakeLockSupported ? requestWakeLock() : undefined;
}
