import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import type { App } from '../../src/state/app';
import { deleteCharacter, saveCharacter } from '../../src/state/characters';
import { setSetting } from '../../src/state/commands';
import { createActiveCharacterHandle } from '../../src/state/editing';
import { addFoes, setPartyMembership, startNewMelee } from '../../src/state/fight';
import { purgeCharacter } from '../../src/state/purge-character';
import { restoreBackup } from '../../src/state/restore-backup';
import { listTasks, saveTask } from '../../src/state/tasks';
import { getSetting } from '../../src/store/workspace';
import { makeCharacter } from '../support/characters';
import {
  cacheEntries,
  closeBrowser,
  closeTab,
  deleteDatabase,
  killTab,
  openBrowser,
  openTab,
  readStoredIds,
  restartTab,
  syncTab,
  wipeSiteData,
} from '../support/tab';
import { createBackup, createTask, getCharacterNames, getRowNames, withFields } from './helpers';

const ANN = makeCharacter({ id: 'ann', name: 'Ann' });
const BO = makeCharacter({ id: 'bo', name: 'Bo' });
const RULES = { ...ANN.rules, enabled: ['percentilePerception'] };

let tab: App;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, ANN);
  saveCharacter(tab, BO);
  setPartyMembership(tab, ['ann'], true);
  addFoes(tab, [makeCharacter({ name: 'Grunt' })], 2);
  startNewMelee(tab);
  saveTask(tab, createTask('Ann'));
  setSetting(tab, 'tableRules', RULES);
  await syncTab(tab);
});
afterEach(closeBrowser);

function expectInitialRecords(app: App) {
  expect(getCharacterNames(app)).toEqual(['Ann', 'Bo']);
  expect(app.activeCharacter.value.name).toBe('Bo');
  expect([getRowNames(app), app.activeFight.value.melee]).toEqual([
    ['Ann', 'Grunt 1', 'Grunt 2'],
    1,
  ]);
  expect(listTasks(app)).toEqual([createTask('Ann')]);
  expect(getSetting(app.store, 'tableRules')).toEqual(RULES);
}

test('a launch without the database restores from the second copy, and reports it once', async () => {
  await killTab(tab);
  await deleteDatabase();
  tab = await openTab();
  expectInitialRecords(tab);
  expect([tab.persistence.recoveredFrom.value, tab.isFirstRun.value]).toEqual([
    'secondCopy',
    false,
  ]);
  tab = await restartTab(tab);
  expectInitialRecords(tab);
  expect(tab.persistence.recoveredFrom.value).toBeUndefined();
});

test('an erased character is not restored from the second copy', async () => {
  deleteCharacter(tab, ANN);
  await purgeCharacter(tab, ANN);
  await killTab(tab);
  await deleteDatabase();
  expect((await openTab()).store.listIds('characters')).toEqual(['bo']);
});

describe.each([
  ['the database is deleted', deleteDatabase],
  ['site data is wiped', wipeSiteData],
])('after %s under an open tab', (_, removeData) => {
  test('returning to the tab stores every record again, and reports it', async () => {
    await removeData();
    await syncTab(tab);
    expectInitialRecords(tab);
    expect(tab.persistence.recoveredFrom.value).toBe('memory');
    cacheEntries.clear();
    expectInitialRecords(await openTab());
  });

  test('an edit stores every record, not only the edited character', async () => {
    await removeData();
    createActiveCharacterHandle(tab).edit(withFields({ level: 2 }));
    await closeTab(tab);
    cacheEntries.clear();
    tab = await openTab();
    expectInitialRecords(tab);
    expect(tab.activeCharacter.value.level).toBe(2);
  });

  test('a restore of identical characters leaves them stored', async () => {
    const backup = await createBackup(tab);
    await removeData();
    expect(await restoreBackup(tab, backup, new Map())).toBe(true);
    expect(await readStoredIds(tab, 'characters')).toEqual(['ann', 'bo']);
    expectInitialRecords(await openTab());
  });
});
