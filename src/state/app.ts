import { computed, signal } from '@preact/signals';
import type { Character } from '../core/character/character';
import { sortByText } from '../core/lists';
import type { LogEntry } from '../core/roll/log-entry';
import { FORMAT_VERSION } from '../formats/migrations/current-version';
import { toRecordKey } from '../storage/records';
import { getCombatants, getFight } from '../store/fight';
import { createPersistence, type StorageDependencies } from '../store/persistence';
import { isRevisionId } from '../store/revisions';
import { createStore, type Store } from '../store/store';
import { listRecords } from '../store/workspace';
import type { Session } from './session';

/** A linked or reviewed character is edited in a store of its own, which is never persisted. */
export function createPreviewStore(data: Character) {
  const store = createStore();
  const record = { id: data.id, version: FORMAT_VERSION, savedAt: 0, deleted: false, data };
  store.confirm(new Map([[toRecordKey('characters', data.id), record]]));
  return store;
}

/**
 * Creates one tab's state from its `session`, which has the roller, and its storage. The functions
 * of this directory take it as their first parameter. `startApp` loads it and keeps it in step.
 */
export function createApp(session: Session, storage: StorageDependencies) {
  const store = createStore();
  const listCharacters = (deleted: boolean) =>
    sortByText(
      listRecords(store, 'characters')
        .filter((record) => record.deleted === deleted && !isRevisionId(record.id))
        .map(({ data }) => data),
      ({ name }) => name,
    );

  return {
    ...session,
    store,
    database: storage.database,
    persistence: createPersistence(store, storage),
    previewStore: computed(
      () => session.linkedCharacter.value && createPreviewStore(session.linkedCharacter.value),
    ),
    /** Holds the character that is being reviewed before it is saved. */
    draftStore: signal<Store | undefined>(),
    /** The store whose history the Undo button shows. */
    historyStore: signal<Store>(store),
    savedCharacters: computed(() => listCharacters(false)),
    deletedCharacters: computed(() => listCharacters(true)),
    activeFight: computed(() => getFight(store)),
    fightRows: computed(() => getCombatants(store)),
    /** A linked character that differs from the saved one with its id. The player chooses. */
    linkConflict: signal<{ local: Character; linked: Character } | undefined>(),
    /** What the Log tab shows while it waits for the database. */
    recentLogEntries: signal<LogEntry[]>([]),
    isRollingInitiative: signal(false),
  };
}

export type App = ReturnType<typeof createApp>;
