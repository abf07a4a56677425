import { untracked } from '@preact/signals';
import { type Exchange, getExchangeStage } from '../core/fight/exchange';
import type { SettingId, Settings } from '../formats/settings';
import { isCommandStored } from '../storage/journal';
import type { Action } from '../store/command';
import type { StepDescription } from '../store/history';
import { getSetting } from '../store/workspace';
import type { App } from './app';

/** Returns a sentence if `exchange` was closed while its damage was still to be taken. */
const describeDroppedHit = (exchange?: Exchange) =>
  exchange?.damage && getExchangeStage(exchange) === 'damage'
    ? [`The hit on ${exchange.target?.name} was not taken. Undo brings it back.`]
    : [];

/**
 * Applies `actions` as one command, or shows why not and returns undefined. With `step`, Undo can
 * take it back. The rolls of a previewed character are logged like any other.
 */
export function dispatch(app: App, actions: Action[], step?: StepDescription, store = app.store) {
  const earlierEntry = untracked(() => getSetting(store, 'exchange'));
  const result = store.dispatch(actions, step);
  if (!result.ok) return void app.showError('Nothing was changed.', result.error);
  if (step && result.value.changes.size) app.historyStore.value = store;
  const ended = result.value.logWrites.flatMap((write) =>
    write.type === 'append' && write.entry.endedEffects
      ? `${write.entry.endedEffects.join(', ')} ended for ${write.entry.rollerName}`
      : [],
  );
  const isReplaced =
    step && earlierEntry?.id !== untracked(() => getSetting(store, 'exchange'))?.id;
  const texts = [
    ...(isReplaced ? describeDroppedHit(earlierEntry?.exchange) : []),
    ...(ended.length ? [`${ended.join('; ')}.`] : []),
  ];
  if (texts.length) app.showNotice({ text: texts.join(' ') });
  if (store !== app.store)
    app.store.dispatch(
      result.value.logWrites.flatMap((write): Action[] => {
        if (write.type === 'append') return [{ ...write, type: 'appendLogEntry' }];
        return write.type === 'update' ? [{ ...write, type: 'updateLogEntry' }] : [];
      }),
    );
  return result.value;
}

/**
 * For a command that must be stored or not happen at all. Returns false if it was refused, or if
 * storage failed, in which case it is withdrawn so that it cannot hold up later commands.
 */
export async function dispatchAndCommit(app: App, actions: Action[], step?: StepDescription) {
  const { store, persistence } = app;
  const earlier = store.pending.peek();
  if (!dispatch(app, actions, step)) return false;
  const commands = store.pending.peek().slice(earlier.length);
  await persistence.synchronize();
  if (!commands.some((command) => store.pending.peek().includes(command))) return true;
  store.confirm(new Map(), commands);
  await persistence.synchronize();
  // A commit can land and still be reported as failed.
  return app.database
    .runTransaction((transaction) => isCommandStored(transaction, commands[0]?.id ?? ''), {})
    .catch(() => false);
}

export const setSetting = <Id extends SettingId>(
  app: App,
  id: Id,
  value: Settings[Id],
  step?: StepDescription,
) => dispatch(app, [{ type: 'setSetting', id, value }], step);

export const waitUntilLoaded = ({ persistence }: App) =>
  new Promise<void>((resolve) => {
    persistence.loadStatus.subscribe((status) => status !== 'loading' && resolve());
  });

/** Resolves to whether every command so far is on disk. */
export async function flushCommands({ persistence }: App) {
  await persistence.synchronize();
  return !persistence.hasWriteFailed.peek();
}
