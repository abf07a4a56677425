import { computed, effect, untracked } from '@preact/signals';
import { trimLog } from '../storage/log';
import { toRecordKey } from '../storage/records';
import { getData, getSetting } from '../store/workspace';
import type { App } from './app';
import { findSavedCharacter, openCharacter } from './characters';
import { trackRecentLogEntries } from './log';

/** Keeps the active character in step with its record, and opens another when it goes. */
function syncActiveCharacter(app: App) {
  const { store, activeCharacter, persistence } = app;
  app.launchRecord.subscribe((record) => {
    const key = record && toRecordKey('characters', record.id);
    if (key && persistence.loadStatus.peek() !== 'loaded') store.confirm(new Map([[key, record]]));
  });
  effect(() => {
    app.historyStore.value = app.draftStore.value ?? app.previewStore.value ?? store;
  });
  const activeId = computed(() => activeCharacter.value?.id);
  effect(() => {
    const id = activeId.value;
    if (id === undefined) return;
    const character = getData(app.previewStore.value ?? store, 'characters', id);
    if (character) activeCharacter.value = character;
    else untracked(() => app.setActiveCharacter(undefined));
  });
  effect(() => {
    const status = persistence.loadStatus.value;
    if (activeId.value !== undefined && !app.isPreview.value) app.isFirstRun.value = false;
    else if (status !== 'loading') {
      const [first] = app.savedCharacters.value;
      app.isFirstRun.value = status === 'loaded' && !first;
      if (first && activeId.value === undefined)
        untracked(() =>
          openCharacter(app, findSavedCharacter(app, getSetting(store, 'lastOpenId')) ?? first),
        );
    }
  });
}

/** Party is a tab for as long as it has members. */
function syncPartyTab({ fightRows, hasParty, activeTab, activeCharacter }: App) {
  effect(() => {
    hasParty.value = fightRows.value.length > 0;
    if (!hasParty.value && activeTab.value === 'party') activeTab.value = 'skills';
    // A GM with no character of their own has only the Party and Log tabs.
    else if (hasParty.value && !activeCharacter.value && activeTab.value !== 'log')
      activeTab.value = 'party';
  });
}

/**
 * Loads `app`, and from then on stores every command. `waitToCommit` delays a write, so that a
 * result is painted first. Resolves once the records are loaded, or have failed to load.
 */
export async function startApp(app: App, waitToCommit: () => Promise<unknown>) {
  const { store, persistence, unloggedEntries } = app;
  const lastCommand = computed(() => store.pending.value.at(-1));
  lastCommand.subscribe(async (command) => {
    if (!command) return;
    await waitToCommit();
    if (store.pending.peek().length) persistence.synchronize();
  });
  unloggedEntries.subscribe((entries) => {
    if (!entries.length) return;
    unloggedEntries.value = [];
    store.dispatch(entries.map((entry) => ({ type: 'appendLogEntry', entry })));
  });
  persistence.rejection.subscribe(
    (error) => error && app.showError('The last change was not kept.', error),
  );
  syncActiveCharacter(app);
  syncPartyTab(app);
  await persistence.synchronize();
  const isUntouched =
    app.activeTab.peek() === 'skills' && !app.displayedEntry.peek() && !app.isPreview.peek();
  if (isUntouched && app.hasParty.peek() && app.activeFight.peek().melee) app.selectTab('party');
  trackRecentLogEntries(app);
  // A failure leaves the excess for the next launch.
  trimLog(app.database).catch(() => {});
}
