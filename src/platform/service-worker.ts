import { offlineStatus, pendingUpdate } from './offline-status';

const UPDATE_CHECK_INTERVAL_MS = 30 * 60_000;
const ACTIVATION_RETRY_INTERVAL_MS = 1000;

const loadWorkbox = () => import('workbox-window');

let registration: ServiceWorkerRegistration | undefined;
/**
 * The service worker of this page's version. `navigator.serviceWorker.controller` may belong to
 * another app.
 */
let ownWorker: ServiceWorker | undefined;
let updateCheckedAt = 0;

/**
 * Any app on the same origin can delete the caches, so an active worker does not imply a full
 * cache.
 */
async function verifyCache() {
  const worker = registration?.active;
  if (!worker) return;
  const { messageSW } = await loadWorkbox();
  if (!(await messageSW(worker, { type: 'CHECK' }))) {
    offlineStatus.value = 'incomplete';
    // If the refill fails, the server may now have only a newer version's files.
    if (!(await messageSW(worker, { type: 'REFILL' }))) return checkForUpdate();
  }
  offlineStatus.value = 'ready';
}

function checkForUpdate() {
  updateCheckedAt = Date.now();
  registration?.update().catch(() => {});
}

/**
 * Chromium stops the old worker before it activates the new one. A request at that moment restarts
 * the old worker, and activation stalls until another page or worker is created. `./` is not a
 * script, so the worker created here never runs.
 */
const retryActivation = () => registration?.waiting && new Worker('./');

async function registerWithWorkbox() {
  const { Workbox } = await loadWorkbox();
  const workbox = new Workbox('./sw.js');

  function activateUpdate() {
    // Another tab has already activated the update.
    if (!registration?.waiting) return location.reload();
    registration.waiting.addEventListener('statechange', () => location.reload());
    workbox.messageSkipWaiting();
    setInterval(retryActivation, ACTIVATION_RETRY_INTERVAL_MS);
  }
  function syncRegistrationState() {
    if (!registration?.active) return;
    ownWorker ??= registration.active;
    if (registration.waiting || registration.active !== ownWorker)
      pendingUpdate.value = activateUpdate;
    // A pending message delays activation, so send none while `registration.waiting` is set, unless
    // the cache is unverified.
    if (!registration.waiting || offlineStatus.value !== 'ready') verifyCache();
  }

  for (const eventType of ['waiting', 'activated', 'controlling'] as const)
    workbox.addEventListener(eventType, syncRegistrationState);
  workbox.addEventListener('message', ({ data }) => {
    if (data?.type === 'FILE_ALTERED' && !ownWorker) offlineStatus.value = 'altered';
  });
  workbox.addEventListener('redundant', ({ isExternal }) => {
    if (offlineStatus.value === 'preparing' && !ownWorker) offlineStatus.value = 'incomplete';
    // A Workbox instance stops listening after one `isExternal` update, even a failed one, so
    // create another.
    if (isExternal) tryRegister();
  });
  registration = await workbox.register();
  syncRegistrationState();
}

const tryRegister = () =>
  registerWithWorkbox().catch(() => {
    if (!ownWorker) offlineStatus.value = navigator.onLine ? 'unavailable' : 'incomplete';
  });

function recheckOfflineStatus() {
  // An integrity failure would recur, so 'altered' is not retried until the next launch.
  if (document.hidden || offlineStatus.value === 'altered') return;
  if (!ownWorker) return tryRegister();
  verifyCache();
  if (Date.now() - updateCheckedAt >= UPDATE_CHECK_INTERVAL_MS) checkForUpdate();
}

/** Call once, after the first paint. */
export async function registerServiceWorker() {
  // The browser itself checks for an update at each launch.
  updateCheckedAt = Date.now();
  document.addEventListener('visibilitychange', recheckOfflineStatus);
  addEventListener('online', recheckOfflineStatus);
  setInterval(recheckOfflineStatus, UPDATE_CHECK_INTERVAL_MS / 6);
  await tryRegister();
}
