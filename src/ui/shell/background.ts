import { computed } from '@preact/signals';
import { isInstalled } from '../../platform/device';
import { checkStoragePersistence } from '../../platform/persistent-storage';
import { registerServiceWorker } from '../../platform/service-worker';
import { vibrateDevice } from '../../platform/vibration';
import { waitForPaint } from '../../platform/wait-for-paint';
import { setWakeLock } from '../../platform/wake-lock';
import { openLinkFromUrl } from '../../state/launch';
import { reconcileWithSaved } from '../../state/linked-characters';
import { startApp } from '../../state/start';
import { getSetting } from '../../store/workspace';
import { app } from '../app';
import { closeAllDialogs } from '../controls/dialog-stack';
import { guardDoubleTaps } from '../controls/double-tap';
import { openScreen } from '../navigation';
import { displayedEntry, isFirstRun, isPreview, linkedCharacter, offeredRules } from '../session';
import { watchOfflineReady } from './offline-ready-notice';
import { prefetchScreens } from './prefetch-screens';

/** Firefox prompts the user, so the request is deferred until there is a character to store. */
function requestPersistenceWhenNeeded() {
  let wasEmpty = false;
  checkStoragePersistence(isInstalled);
  isFirstRun.subscribe((isEmpty) => {
    if (wasEmpty && !isEmpty) checkStoragePersistence(true);
    wasEmpty = isEmpty;
  });
}

function applyDeviceSettings() {
  computed(() => getSetting(app.store, 'wakeLock')).subscribe(setWakeLock);
  document.addEventListener('visibilitychange', () =>
    setWakeLock(getSetting(app.store, 'wakeLock') && !document.hidden),
  );
  displayedEntry.subscribe(
    (entry) => entry && getSetting(app.store, 'vibration') && vibrateDevice(),
  );
}

function watchOfferedRules() {
  offeredRules.subscribe((rules) => {
    if (!rules) return;
    closeAllDialogs();
    openScreen('offeredRules', { rules });
  });
}

function watchLinkedCharacters() {
  let isInitialValue = true;
  linkedCharacter.subscribe((linked) => {
    if (!isInitialValue) closeAllDialogs();
    isInitialValue = false;
    if (linked && isPreview.value) reconcileWithSaved(app, linked);
  });
  app.linkConflict.subscribe(
    (conflictProps) => conflictProps && openScreen('arrival', conflictProps),
  );
}

/** Runs after the roll screen is painted. None of it blocks a roll on storage. */
export async function startBackgroundTasks() {
  guardDoubleTaps();
  const loading = startApp(app, waitForPaint);
  applyDeviceSettings();
  requestPersistenceWhenNeeded();
  watchOfflineReady();
  registerServiceWorker();
  addEventListener('hashchange', () => openLinkFromUrl(app));
  // A hidden tab may be killed, and a frozen one may have missed messages or lost its database.
  document.addEventListener('visibilitychange', app.persistence.synchronize);
  addEventListener('focus', app.persistence.synchronize);

  await loading;
  watchLinkedCharacters();
  watchOfferedRules();
  prefetchScreens();
}
