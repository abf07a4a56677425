import { signal } from '@preact/signals';

/** Whether the browser exempts this origin's storage from eviction. */
export const isStoragePersistent = signal(false);

export async function checkStoragePersistence(shouldRequest: boolean) {
  // `navigator.storage` is undefined outside a secure context.
  const persisted = shouldRequest
    ? navigator.storage?.persist?.()
    : navigator.storage?.persisted?.();
  isStoragePersistent.value = !!(await persisted?.catch(() => false));
}
