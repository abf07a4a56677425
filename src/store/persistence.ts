import { batch, signal } from '@preact/signals';
import { isEqual, noop, withTimeout } from 'es-toolkit';
import type { StoredRecord } from '../formats/migrations/current-version';
import type { Database, Transaction } from '../storage/database';
import {
  appendJournalEntry,
  getLatestPosition,
  includesPosition,
  isCommandStored,
  type Position,
  readChangesSince,
  readFork,
} from '../storage/journal';
import { writeLog } from '../storage/log';
import { type RecordChanges, type RecordKey, scanRecords, writeRecords } from '../storage/records';
import type { SecondCopy } from '../storage/second-copy';
import { applyCommands, type Command } from './command';
import { createRecordParser, type DamagedRecord } from './load';
import { parseLogRecord } from './log';
import { mergeSnapshots, type Snapshot } from './recovery';
import { addUnreadable, BULK_TIMEOUT_MS, writeRecovered } from './recovery-writes';
import type { Store } from './store';
import { type CommandError, overlayChanges } from './workspace';

/** Tells the other tabs that the database has changed. A message carries no data, and may be lost. */
type Channel = {
  postMessage(message: null): void;
  onmessage: ((event: never) => unknown) | null;
};

export type StorageDependencies = { database: Database; channel: Channel; secondCopy?: SecondCopy };

const SECOND_COPY_TIMEOUT_MS = 2500;

function getTransactionOptions(commands: Command[]) {
  const types = commands.flatMap(({ actions }) => actions.map(({ type }) => type));
  const isBulk = types.includes('restoreBackup') || types.includes('eraseCharacter');
  const isLogOnly = types.every((type) => type === 'appendLogEntry');
  return {
    timeoutMs: isBulk ? BULK_TIMEOUT_MS : undefined,
    durability: isLogOnly ? 'default' : 'strict',
  } as const;
}

/** Keeps `store` in step with the database: it loads, commits pending commands, and recovers from a loss. */
export function createPersistence(
  store: Store,
  { database, channel, secondCopy }: StorageDependencies,
) {
  /** The state of the database that `store.confirmed` equals. */
  let position: Position | undefined;
  const loadStatus = signal<'loading' | 'loaded' | 'failed'>('loading');
  const hasWriteFailed = signal(false);
  /** Set once a newer release has upgraded the database, which this tab can then no longer open. */
  const isOutdated = signal(false);
  const damaged = signal(new Map<RecordKey, DamagedRecord>());
  /** Set once records that the database had lost were stored again, to where they came from. */
  const recoveredFrom = signal<'secondCopy' | 'memory' | undefined>();
  /** The error of the last command that applied to memory, but not to what another tab had stored. */
  const rejection = signal<CommandError | undefined>();
  /** Rises when this tab takes in changes that it did not make. */
  const externalChangeCount = signal(0);
  /** The keys of records that the last load could not read, and that memory therefore lacks. */
  let unreadKeys: RecordKey[] = [];
  /** The errors of each attempted commit, by its first command. An attempt may land and still fail. */
  const attemptErrors = new WeakMap<Command, CommandError[]>();
  let copyUpdate: Promise<unknown> = Promise.resolve();
  let hasRetriedRecovery = false;

  function updateSecondCopy() {
    copyUpdate = Promise.resolve(secondCopy?.update(database)).then(
      (status) => {
        // The copy could not be read when the database was created.
        if (status !== 'unrecovered' || hasRetriedRecovery) return;
        hasRetriedRecovery = true;
        enqueue(() => load(true).then(commitPending));
      },
      // After a failure the copy catches up with the next update.
      () => {},
    );
  }

  function replaceRecords(records: Snapshot['records']) {
    const removals = [...store.confirmed.keys()].map((key) => [key, undefined] as const);
    store.confirm(new Map([...removals, ...records]));
  }

  /** Merges the `stored` records of the database at `latest` with memory and the second copy. */
  async function mergeSurvivors(latest: Position | undefined, stored: Snapshot['records']) {
    const fork = latest && (await readFork(database));
    const readCopy = async () => secondCopy?.read();
    // Cache Storage hangs in Chromium if site data is cleared during a write. A tab with a
    // `position` holds the records itself, so it does not wait past the timeout.
    const reading = position ? withTimeout(readCopy, SECOND_COPY_TIMEOUT_MS) : readCopy();
    const unparsedCopy = await reading.catch(() => undefined);
    const copy = createRecordParser();
    for (const [key, record] of unparsedCopy?.records ?? []) copy.add(key, record);
    // Memory lacks these records although they were never removed.
    const missing = [...copy.records, ...stored].filter(
      ([key]) => unreadKeys.includes(key) || damaged.peek().has(key),
    );
    const merged = mergeSnapshots([
      { position: latest, records: stored, fork },
      { position, records: store.confirmed },
      { position: unparsedCopy?.position, records: copy.records },
      { records: new Map(missing) },
    ]);
    const damagedRecords = [...copy.damaged, ...damaged.peek()].filter(
      ([key]) => !merged.records.has(key),
    );
    return { ...merged, damagedRecords };
  }

  /**
   * Reads every record. A database that is new, lost or of an older version is first filled and
   * migrated. With `forcesRecovery`, the second copy is merged even if the database looks intact.
   */
  async function load(forcesRecovery = false): Promise<void> {
    const latest = await getLatestPosition(database);
    const stored = createRecordParser();
    const failedKeys = await scanRecords(database, stored.add);
    // A scan of a database that was lost meanwhile must not replace what memory holds.
    if ((await getLatestPosition(database))?.databaseId !== latest?.databaseId)
      return load(forcesRecovery);
    const isIntact = !forcesRecovery && latest && (!position || includesPosition(latest, position));
    const recovery = isIntact ? undefined : await mergeSurvivors(latest, stored.records);
    const { records } = recovery ?? stored;
    const isWritable = (key: RecordKey) => !stored.damaged.has(key) && !failedKeys.includes(key);
    const lost = [...records].filter(
      ([key, record]) => !isEqual(record, stored.records.get(key)) && isWritable(key),
    );
    const lostDamaged = recovery?.damagedRecords.filter(([key]) => isWritable(key)) ?? [];
    const showRecords = () =>
      batch(() => {
        replaceRecords(records);
        unreadKeys = failedKeys;
        damaged.value = new Map([...stored.damaged, ...lostDamaged]);
        loadStatus.value = failedKeys.length ? 'failed' : 'loaded';
        externalChangeCount.value++;
      });
    const wasOpen = !!position;
    // A tab that holds nothing yet shows the records even if they cannot be written.
    if (!wasOpen) showRecords();
    let next = latest;
    if (recovery || stored.outdatedKeys.length) {
      const { outdatedKeys } = stored;
      const removedKeys = [...stored.records.keys()].filter((key) => !records.has(key));
      const changes: RecordChanges = new Map([
        ...(outdatedKeys.length ? [...outdatedKeys, ...stored.records.keys()] : removedKeys).map(
          (key) => [key, records.get(key)] as const,
        ),
        ...lost,
        ...lostDamaged.map(([key, { record }]) => [key, record] as const),
      ]);
      // No reader precedes a journal's first entry, so it lists only what no origin holds.
      const keys = recovery && !latest ? recovery.addedKeys : [...changes.keys()];
      next = await writeRecovered(database, changes, keys, latest, recovery?.positions ?? []);
      if (!next) return load(forcesRecovery);
      channel.postMessage(null);
    }
    position = next;
    if (wasOpen) showRecords();
    if (lost.some(([key]) => key.startsWith('characters/') || key.startsWith('foes/')))
      recoveredFrom.value = wasOpen && !forcesRecovery ? 'memory' : 'secondCopy';
    updateSecondCopy();
  }

  /** Reads what other tabs have changed since `since`, and applies `commands` on top of it. */
  async function commit(transaction: Transaction, since: Position, commands: Command[]) {
    const external = await readChangesSince(transaction, since);
    if (!external) return;
    const parser = createRecordParser();
    for (const [key, record] of external.changes) if (record) parser.add(key, record);
    const incoming: RecordChanges = new Map(
      [...external.changes.keys()].map((key) => [key, parser.records.get(key)]),
    );
    const isStored = await Promise.all(commands.map(({ id }) => isCommandStored(transaction, id)));
    const unstored = commands.filter((_, index) => !isStored[index]);
    const { changes, logWrites, errors } = applyCommands(
      overlayChanges(store.confirmedSource, incoming),
      unstored,
    );
    if (unstored[0]) attemptErrors.set(unstored[0], errors);
    await writeRecords(transaction, changes);
    for (const write of logWrites) await writeLog(transaction, write, parseLogRecord);
    const entry = { keys: [...changes.keys()], commandIds: unstored.map(({ id }) => id) };
    return {
      next: unstored.length
        ? await appendJournalEntry(transaction, external.position, entry)
        : external.position,
      hasExternalChanges: external.position.revision > since.revision,
      changes: new Map([...incoming, ...changes]),
      newlyDamaged: parser.damaged,
      errors: commands.flatMap((command) => attemptErrors.get(command) ?? []),
    };
  }

  async function commitPending(): Promise<void> {
    if (!position) await load();
    const [since, commands] = [position as Position, store.pending.peek()];
    const result = await database.runTransaction(
      (transaction) => commit(transaction, since, commands),
      getTransactionOptions(commands),
    );
    // The journal no longer holds `position`: the database was lost, or this tab is far behind.
    if (!result) return load().then(commitPending);
    const { next, hasExternalChanges, changes, newlyDamaged, errors } = result;
    position = next;
    batch(() => {
      store.confirm(changes, commands);
      if (damaged.peek().size || newlyDamaged.size)
        damaged.value = new Map([
          ...[...damaged.peek()].filter(([key]) => !changes.has(key)),
          ...newlyDamaged,
        ]);
      if (errors.length) rejection.value = errors.at(-1);
      if (hasExternalChanges) externalChangeCount.value++;
    });
    if (commands.length) channel.postMessage(null);
    // The tab that made an external change may have been killed before it updated the copy.
    if (changes.size) updateSecondCopy();
  }

  let queue = Promise.resolve();

  /** Runs `operation` after those before it. The promise never rejects: the signals report a failure. */
  const enqueue = (operation: () => Promise<void>) =>
    (queue = queue.then(operation).then(
      () => void (hasWriteFailed.value = false),
      (error) =>
        batch(() => {
          if (error?.name === 'VersionError') isOutdated.value = true;
          if (loadStatus.peek() === 'loading') loadStatus.value = 'failed';
          hasWriteFailed.value = store.pending.peek().length > 0;
        }),
    ));

  /** Stores the pending commands, and takes in whatever other tabs have stored. */
  const synchronize = () => enqueue(commitPending);
  channel.onmessage = synchronize;

  return {
    ...{ loadStatus, hasWriteFailed, damaged, recoveredFrom, rejection, externalChangeCount },
    isOutdated,
    synchronize,
    /** Reads every record again before it synchronizes. */
    reload: () => enqueue(() => load().then(commitPending)),
    /** Keeps records of a backup that could not be read, in case a later version can. */
    keepUnreadable: (records: Map<RecordKey, StoredRecord>) =>
      enqueue(() => addUnreadable(database, records).then(commitPending)),
    /** Resolves once the second copy has caught up with this tab's last commit, or has timed out. */
    waitForSecondCopy: () => withTimeout(() => copyUpdate, SECOND_COPY_TIMEOUT_MS).catch(noop),
  };
}
