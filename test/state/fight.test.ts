import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { App } from '../../src/state/app';
import { deleteCharacter, saveCharacter } from '../../src/state/characters';
import { setSetting } from '../../src/state/commands';
import {
  addFoes,
  addNameOnlyRow,
  advanceTurn,
  endFight,
  removeFightRow,
  rollAllInitiative,
  setInitiative,
  setPartyMembership,
  startNewMelee,
} from '../../src/state/fight';
import { findStep } from '../../src/state/history';
import { restoreBackup } from '../../src/state/restore-backup';
import { applyRules } from '../../src/state/table-rules';
import { getSetting } from '../../src/store/workspace';
import { makeCharacter } from '../support/characters';
import { closeBrowser, openBrowser, openTab, syncAllTabs, writeStoredRecord } from '../support/tab';
import { createBackup, getRowNames, toRecord, undoStep } from './helpers';

const ANN = makeCharacter({ id: 'ann', name: 'Ann' });
const GRUNT = makeCharacter({ id: 'grunt', name: 'Grunt' });
const RULES = { ...ANN.rules, enabled: ['percentilePerception'] };

let tab: App;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, ANN);
  setPartyMembership(tab, ['ann'], true);
  addFoes(tab, [GRUNT], 2);
  await syncAllTabs();
});
afterEach(closeBrowser);

test('a restored fight is shown immediately, merged with the local fighters', async () => {
  startNewMelee(tab);
  const backup = await createBackup(tab);
  endFight(tab);
  saveCharacter(tab, makeCharacter({ id: 'bo', name: 'Bo' }));
  setPartyMembership(tab, ['ann'], false);
  setPartyMembership(tab, ['bo'], true);
  addNameOnlyRow(tab, 'Rico', null);
  await restoreBackup(tab, backup, new Map());
  expect(getRowNames(tab).sort()).toEqual(['Ann', 'Bo', 'Grunt 1', 'Grunt 2', 'Rico']);
  expect(tab.activeFight.value.melee).toBe(1);
});

test('a restore does not replace a fight in progress, even one without foes', async () => {
  const backup = await createBackup(tab);
  endFight(tab);
  addNameOnlyRow(tab, 'Rico', 17);
  startNewMelee(tab);
  await restoreBackup(tab, backup, new Map());
  tab = await openTab();
  expect([getRowNames(tab), tab.activeFight.value.melee]).toEqual([['Rico', 'Ann'], 1]);
});

test.each([
  ['apply when there are no local rules', null, RULES],
  ['do not replace local rules', ANN.rules, ANN.rules],
])('a backup’s table rules %s', async (_, localRules, expected) => {
  setSetting(tab, 'tableRules', RULES);
  const backup = await createBackup(tab);
  setSetting(tab, 'tableRules', localRules);
  await restoreBackup(tab, backup, new Map());
  expect(getSetting(tab.store, 'tableRules')).toEqual(expected);
});

test('a removal is undone after the later step, and the earlier step is next', () => {
  removeFightRow(tab, tab.fightRows.value[1]);
  startNewMelee(tab);
  undoStep(tab);
  expect([getRowNames(tab), tab.activeFight.value.melee]).toEqual([['Ann', 'Grunt 2'], 0]);
  undoStep(tab);
  expect(getRowNames(tab)).toEqual(['Ann', 'Grunt 1', 'Grunt 2']);
  expect(findStep(tab, 'undo').label).toBe('adding foes');
});

const getCurrentTurnName = () =>
  tab.fightRows.value.find(({ id }) => id === tab.activeFight.value.turn.id).name;

test.each([
  ['leaves the party', 10, () => setPartyMembership(tab, ['ann'], false)],
  ['is deleted', 10, () => deleteCharacter(tab, ANN)],
  ['has no initiative and leaves', null, () => setPartyMembership(tab, ['ann'], false)],
])(
  'the turn order continues after a player who %s on their own turn',
  (_, initiative, removePlayer) => {
    const [firstFoe, secondFoe] = tab.activeFight.value.foes;
    setInitiative(tab, firstFoe.id, 15);
    setInitiative(tab, 'ann', initiative);
    if (initiative) setInitiative(tab, secondFoe.id, 5);
    startNewMelee(tab);
    advanceTurn(tab);
    expect(getCurrentTurnName()).toBe('Ann');
    removePlayer();
    advanceTurn(tab);
    expect([getCurrentTurnName(), tab.activeFight.value.melee]).toEqual(['Grunt 2', 1]);
  },
);

test('foes in a running fight follow the table’s rules, also after an Undo and a restart', async () => {
  const getFoeRules = () => tab.activeFight.value.foes.map(({ rules }) => rules);
  startNewMelee(tab);
  setSetting(tab, 'tableRules', RULES);
  expect(getFoeRules()).toEqual([RULES, RULES]);
  advanceTurn(tab);
  undoStep(tab);
  await syncAllTabs();
  tab = await openTab();
  expect(getFoeRules()).toEqual([RULES, RULES]);
  applyRules(tab, ANN.rules, [], ANN.rules);
  expect(getFoeRules()).toEqual([ANN.rules, ANN.rules]);
  undoStep(tab);
  expect(getFoeRules()).toEqual([RULES, RULES]);
});

test.each([null, 'fight', { foes: [GRUNT], called: [] }])(
  'a stored value of %j is treated as an empty fight',
  async (data) => {
    await writeStoredRecord(tab, 'settings', { ...toRecord({ id: 'fight' }), data });
    tab = await openTab();
    expect([getRowNames(tab), tab.activeFight.value.foes]).toEqual([['Ann'], []]);
  },
);

test('initiative can be rolled again after the roller rejects', async () => {
  const roller = vi.fn(tab.roller).mockRejectedValueOnce(new Error('The worker failed.'));
  tab = await openTab({ roller });
  await expect(rollAllInitiative(tab)).rejects.toThrow('The worker failed.');
  await rollAllInitiative(tab);
  expect(tab.activeFight.value.initiatives).toHaveLength(3);
});
