import { lastSetUrl, replaceUrl } from './url';

/** With close watchers (Chrome 126, Firefox 149), Back closes a modal dialog by itself. */
const needsHistoryFallback = /Android/.test(navigator.userAgent) && !('CloseWatcher' in window);

/**
 * Makes Android's Back button call `onBack` instead of leaving the app, by pushing one history
 * entry per open dialog layer. Returns a setter for the number of open layers.
 */
export function interceptBackButton(onBack: () => void) {
  let layerCount = 0;
  let entryCount = 0;
  let isGoingBack = false;

  function syncHistory() {
    if (!needsHistoryFallback || isGoingBack) return;
    if (!entryCount && layerCount) {
      history.replaceState({ entries: entryCount }, '');
      replaceUrl();
    }
    while (entryCount < layerCount) history.pushState({ entries: ++entryCount }, '');
    isGoingBack = entryCount > layerCount;
    if (isGoingBack) history.go(layerCount - entryCount);
  }

  addEventListener('popstate', ({ state }) => {
    if (!entryCount) return;
    const isUserInitiated = !isGoingBack;
    isGoingBack = false;
    entryCount = state?.entries ?? 0;
    // An entry without `state` was created by opening a link.
    if (!state) return;
    replaceUrl(lastSetUrl.href);
    if (isUserInitiated && entryCount < layerCount) onBack();
    syncHistory();
  });

  return (count: number) => {
    layerCount = count;
    syncHistory();
  };
}
