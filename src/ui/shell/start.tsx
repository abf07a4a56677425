import { render } from 'preact';
import { watchInstallPrompt } from '../../platform/device';
import { waitForPaint } from '../../platform/wait-for-paint';
import { loadInitialCharacter } from '../../state/launch';
import { startRollWorker } from '../../worker/client';
import { installPressListeners } from '../components/tiles/press';
import { lastOpenResult } from '../database';
import { session, showError, watchViewportSize } from '../session';
import { App, deferredViews } from './App';

// Render after this timeout even if storage hangs.
const LAUNCH_TIMEOUT_MS = 600;

/**
 * Renders the roll screen as early as possible, then loads everything that a roll does not need.
 */
export async function launchApp() {
  const initialLoad = loadInitialCharacter(session, lastOpenResult);
  startRollWorker();
  installPressListeners();
  watchViewportSize();
  watchInstallPrompt();
  await Promise.race([
    initialLoad,
    new Promise((resolve) => setTimeout(resolve, LAUNCH_TIMEOUT_MS)),
  ]);
  render(<App />, document.body);
  await waitForPaint();
  try {
    const [{ startBackgroundTasks }, views] = await Promise.all([
      import('./background'),
      import('./deferred-views'),
    ]);
    startBackgroundTasks();
    deferredViews.value = views;
  } catch {
    showError('Part of Tens did not load. You can still roll; reload to get the rest.');
  }
}
