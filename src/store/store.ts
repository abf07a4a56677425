import { batch, type Signal, signal } from '@preact/signals';
import { isEqual, memoize } from 'es-toolkit';
import type { StoredRecord } from '../formats/migrations/current-version';
import { createRandomId } from '../platform/random-id';
import type { Collection } from '../storage/database';
import type { LogWrite } from '../storage/log';
import { parseRecordKey, type RecordChanges, type RecordKey } from '../storage/records';
import { type Action, applyCommand, applyCommands, type Command } from './command';
import type { StepDescription } from './history';
import { mergeIds, type RecordSource } from './workspace';

/**
 * The records as a tab shows them: the `confirmed` ones, with the `pending` commands applied on top.
 * Reading one inside a component or a computed signal subscribes to that record alone.
 */
export function createStore() {
  const confirmed = new Map<RecordKey, StoredRecord>();
  const getConfirmedIds = memoize((_collection: Collection) => new Set<string>());
  const confirmedSource: RecordSource = {
    get: (key) => confirmed.get(key),
    listIds: (collection) => [...getConfirmedIds(collection)],
  };
  const pending = signal<Command[]>([]);
  /** The keys that pending commands have changed. */
  let pendingKeys = new Set<RecordKey>();
  /** What the last command did to the log. */
  const lastLogWrites = signal<LogWrite[]>([]);
  const getRecordSignal = memoize((_key: RecordKey) => signal<StoredRecord | undefined>());
  const getIdsSignal = memoize((_collection: Collection): Signal<string[]> => signal([]));

  const untracked: RecordSource = {
    get: (key) => getRecordSignal(key).peek(),
    listIds: (collection) => getIdsSignal(collection).peek(),
  };

  function publish(changes: RecordChanges) {
    const resized = new Set<Collection>();
    for (const [key, record] of changes) {
      const old = untracked.get(key);
      if (!old !== !record) resized.add(parseRecordKey(key).collection);
      // An equal record keeps its identity, so that nothing derived from it is computed again.
      if (!isEqual(old, record)) getRecordSignal(key).value = record;
      // Steps come and go all evening, and are only read through the record that lists them.
      if (!record && key.startsWith('history/')) getRecordSignal.cache.delete(key);
    }
    for (const collection of resized)
      getIdsSignal(collection).value = mergeIds(untracked.listIds(collection), collection, changes);
  }

  /** Applies `actions` to memory as one command, and queues it. With `step`, it can be undone. */
  function dispatch(actions: Action[], step?: StepDescription) {
    const command: Command = { id: createRandomId(), timestamp: Date.now(), actions, step };
    const result = applyCommand(untracked, command);
    if (!result.ok) return result;
    const { changes, logWrites } = result.value;
    if (changes.size || logWrites.length)
      batch(() => {
        for (const key of changes.keys()) pendingKeys.add(key);
        pending.value = [...pending.peek(), command];
        publish(changes);
        if (logWrites.length) lastLogWrites.value = logWrites;
      });
    return result;
  }

  /** Takes `changes` as stored, drops the `settled` commands, and applies the others again on top. */
  function confirm(changes: RecordChanges, settled: Command[] = []) {
    for (const [key, record] of changes) {
      const { collection, id } = parseRecordKey(key);
      getConfirmedIds(collection)[record ? 'add' : 'delete'](id);
      if (record) confirmed.set(key, record);
      else confirmed.delete(key);
    }
    const remaining = pending.peek().filter((command) => !settled.includes(command));
    const replayed = applyCommands(confirmedSource, remaining).changes;
    const stale = [...changes.keys(), ...pendingKeys].map(
      (key) => [key, confirmed.get(key)] as const,
    );
    pendingKeys = new Set(replayed.keys());
    batch(() => {
      publish(new Map([...stale, ...replayed]));
      if (settled.length) pending.value = remaining;
    });
  }

  return {
    get: (key: RecordKey) => getRecordSignal(key).value,
    listIds: (collection: Collection) => getIdsSignal(collection).value,
    dispatch,
    confirm,
    confirmed,
    confirmedSource,
    pending,
    lastLogWrites,
  };
}

export type Store = ReturnType<typeof createStore>;
