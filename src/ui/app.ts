import { createApp } from '../state/app';
import { createSecondCopy } from '../storage/second-copy';
import { database } from './database';
import { session } from './session';

/** This tab's whole state. Only modules that load after the first paint may import it. */
export const app = createApp(session, {
  database,
  channel: new BroadcastChannel('tens-roller'),
  // Cache Storage and locks exist only in a secure context.
  secondCopy: window.caches && navigator.locks && createSecondCopy(caches, navigator.locks),
});
