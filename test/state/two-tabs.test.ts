import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCounter } from '../../src/core/character/gear-factories';
import { togglePin } from '../../src/core/character/pins';
import { PERCEPTION_REQUEST } from '../../src/core/character/roll-request';
import { addSkill, removeSkill, updateSkill } from '../../src/core/character/skill-edits';
import { payCosts } from '../../src/core/combat/costs';
import { setRemainingAmount } from '../../src/core/combat/counters';
import { hashNameToId } from '../../src/core/id';
import type { App } from '../../src/state/app';
import { deleteCharacter, saveCharacter } from '../../src/state/characters';
import { adjustCounter } from '../../src/state/combat';
import { createSavedCharacterHandle } from '../../src/state/editing';
import { setPartyMembership } from '../../src/state/fight';
import { findStep } from '../../src/state/history';
import { purgeCharacter } from '../../src/state/purge-character';
import { listCharacterRevisions } from '../../src/state/revisions';
import { getRecord } from '../../src/store/workspace';
import { SEEDED_RUNS } from '../support/arbitrary';
import { makeCharacter, makeSkill, makeSkillRequest } from '../support/characters';
import {
  closeBrowser,
  deliverMessages,
  dropMessages,
  openBrowser,
  openTab,
  readStoredIds,
  readStoredRecord,
  rejectWrites,
  syncAllTabs,
  syncTab,
  waitForTicks,
} from '../support/tab';
import {
  createBackupText,
  getCharacterNames,
  getRowNames,
  readLogEntries,
  undoStep,
  withFields,
} from './helpers';

const [PROWL, COOK] = [hashNameToId('Prowl'), hashNameToId('Cook')];
const ANN = makeCharacter({
  id: 'ann',
  name: 'Ann',
  skills: [makeSkill('Prowl', 25), makeSkill('Cook', 35)],
  counters: [createCounter('Hit points', { max: 20 }), createCounter('S.D.C.', { max: 30 })],
});

let firstTab: App;
let secondTab: App;
beforeEach(async () => {
  openBrowser();
  firstTab = await openTab();
  saveCharacter(firstTab, ANN);
  await syncTab(firstTab);
  secondTab = await openTab();
});
afterEach(closeBrowser);

const getHandle = (tab) => createSavedCharacterHandle(tab, ANN);

/** Applies `update` and starts its commit. */
function editCharacter(tab, update) {
  getHandle(tab).edit(update);
  return syncTab(tab);
}

/** Applies a hit of `amount` and starts its commit. */
function applyHit(tab, amount) {
  adjustCounter(tab, getHandle(tab), {
    type: 'hit',
    counterId: hashNameToId('Hit points'),
    amount,
  });
  return syncTab(tab);
}

function eraseCharacter(tab) {
  deleteCharacter(tab, ANN);
  return purgeCharacter(tab, ANN);
}

/**
 * Synchronizes both tabs, then returns the character from each tab and from storage, with the
 * `editedAt` and `lineage` of `ANN`.
 */
async function syncAndReadCopies() {
  await syncAllTabs();
  const records = [
    getRecord(firstTab.store, 'characters', 'ann'),
    getRecord(secondTab.store, 'characters', 'ann'),
    await readStoredRecord(firstTab, 'characters', 'ann'),
  ];
  expect(records).toEqual(repeatThreeTimes(records[2]));
  return records.map((record) => record && { ...record.data, editedAt: 0, lineage: [] });
}
const repeatThreeTimes = (value) => [value, value, value];

test('a tab with stale data does not overwrite the edit of another tab', async () => {
  await editCharacter(firstTab, withFields({ level: 4 }));
  await editCharacter(secondTab, withFields({ name: 'Anna' }));
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes({ ...ANN, level: 4, name: 'Anna' }));
});

test('when both tabs change one field the later write wins, even if the clock moved back', async () => {
  await editCharacter(firstTab, withFields({ level: 4 }));
  vi.spyOn(Date, 'now').mockReturnValue(1000);
  await editCharacter(secondTab, withFields({ level: 5 }));
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes({ ...ANN, level: 5 }));
});

test.each([0, 1, 2, 3, 4, 5])(
  'an edit made %i ticks into a write is merged with the other edits',
  async (tickCount) => {
    await editCharacter(secondTab, withFields({ name: 'Anna' }));
    editCharacter(firstTab, withFields({ level: 4, notes: 'Taken back' }));
    await waitForTicks(tickCount);
    editCharacter(firstTab, withFields({ perception: 2, notes: '' }));
    expect(await syncAndReadCopies()).toEqual(
      repeatThreeTimes({ ...ANN, name: 'Anna', level: 4, perception: 2 }),
    );
  },
);

const createHit = (amount) => (previous) =>
  payCosts(previous, [{ counterId: hashNameToId('Hit points'), amount }]).character;

test.each([0, 1, 2, 3, 4, 5])(
  'hits in two tabs, %i ticks apart, are all applied',
  async (tickCount) => {
    for (const tab of [firstTab, secondTab, firstTab, secondTab]) {
      applyHit(tab, 3);
      await waitForTicks(tickCount);
    }
    expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(createHit(12)(ANN)));
  },
);

/** Makes the next `count` transactions commit but report an abort. */
function failAfterCommit(count) {
  const { transaction } = IDBDatabase.prototype;
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction');
  for (let index = 0; index < count; index++)
    spy.mockImplementationOnce(function (...args) {
      const createdTransaction = transaction.apply(this, args);
      const addListener = createdTransaction.addEventListener.bind(createdTransaction);
      createdTransaction.addEventListener = (type, listener) => {
        if (type === 'abort') addListener('complete', listener);
      };
      return createdTransaction;
    });
  return spy;
}

test('retrying a committed but unacknowledged write is idempotent', async () => {
  await editCharacter(secondTab, withFields({ level: 4 }));
  const spy = failAfterCommit(1);
  await applyHit(firstTab, 3);
  expect(spy.mock.calls.length).toBeGreaterThan(1);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(createHit(3)({ ...ANN, level: 4 })));
  expect(await readStoredIds(firstTab, 'log')).toHaveLength(1);
});

test.each([
  ['undone', undoStep, ANN],
  ['followed by another', (tab) => applyHit(tab, 2), createHit(5)(ANN)],
])('a committed but unacknowledged hit can be %s', async (_, applyNextCommand, expected) => {
  failAfterCommit(2);
  await applyHit(firstTab, 3);
  expect(firstTab.persistence.hasWriteFailed.value).toBe(true);
  await applyNextCommand(firstTab);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(expected));
});

const raiseCook = (previous) => updateSkill(previous, COOK, { classBonus: 5 });
const removeCook = (previous) => removeSkill(previous, COOK);

test.each([
  ['before', raiseCook, removeCook, raiseCook(ANN)],
  ['after', removeCook, raiseCook, ANN],
])(
  'a skill edited %s its removal in another tab is removed, and Undo restores it',
  async (_, firstUpdate, secondUpdate, expected) => {
    await editCharacter(firstTab, firstUpdate);
    await editCharacter(secondTab, secondUpdate);
    expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(removeCook(ANN)));
    undoStep(secondTab);
    expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(expected));
  },
);

test('a delete in one tab keeps the edit made in the other', async () => {
  await editCharacter(firstTab, withFields({ level: 4 }));
  deleteCharacter(secondTab, ANN);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes({ ...ANN, level: 4 }));
  expect(getRecord(firstTab.store, 'characters', 'ann').deleted).toBe(true);
});

test('a failed write stays pending when another tab sends a change, and is then merged', async () => {
  const allowWrites = rejectWrites();
  await editCharacter(firstTab, withFields({ level: 4 }));
  allowWrites();
  await editCharacter(secondTab, withFields({ name: 'Anna' }));
  await deliverMessages();
  expect(getHandle(firstTab).character.level).toBe(4);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes({ ...ANN, level: 4, name: 'Anna' }));
});

test('an erase in one tab removes the record from the other', async () => {
  editCharacter(firstTab, withFields({ level: 4 }));
  await eraseCharacter(firstTab);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(undefined));
});

test('an edit in a stale tab does not recreate an erased record', async () => {
  await eraseCharacter(firstTab);
  dropMessages();
  applyHit(secondTab, 3);
  await editCharacter(secondTab, withFields({ level: 4 }));
  expect([secondTab.activeCharacter.value, secondTab.persistence.hasWriteFailed.value]).toEqual([
    undefined,
    false,
  ]);
  expect(await readLogEntries(secondTab)).toEqual([]);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(undefined));
});

test('saveCharacter after an erase stores the record', async () => {
  await eraseCharacter(firstTab);
  saveCharacter(secondTab, { ...ANN, level: 2 });
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes({ ...ANN, level: 2 }));
});

/** No two edits change the same value, but many change the same list or item. */
const EDITS = [
  withFields({ level: 4 }),
  withFields({ notes: 'Owes Bo' }),
  (previous) => ({ ...previous, attributes: { ...previous.attributes, iq: 18 } }),
  (previous) => ({ ...previous, attributes: { ...previous.attributes, pp: 12 } }),
  (previous) => updateSkill(previous, PROWL, { classBonus: 10 }),
  (previous) => updateSkill(previous, PROWL, { name: 'Sneak' }),
  removeCook,
  ...['Art', 'Dance'].map((name) => (previous) => addSkill(previous, makeSkill(name, 30))),
  ...[PERCEPTION_REQUEST, makeSkillRequest('Prowl')].map(
    (request) => (previous) => togglePin(previous, request),
  ),
  ...ANN.counters.map(
    ({ id }) =>
      (previous) =>
        setRemainingAmount(previous, id, 7),
  ),
];

const timingArbitrary = fc.record({
  isFirstTab: fc.boolean(),
  tickCount: fc.nat(8),
  shouldDeliver: fc.boolean(),
  isDiskFull: fc.nat(4).map((value) => value === 4),
});

/** Items that two tabs add to one list may end up in either order. */
const withSortedLists = (previous) => {
  const sortById = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
  return { ...previous, skills: sortById(previous.skills), pins: sortById(previous.pins) };
};

test('edits of different fields all survive any interleaving of two tabs', async () => {
  let isFull = false;
  rejectWrites(() => isFull);
  const property = fc.property(
    fc.shuffledSubarray(EDITS, { minLength: 2 }),
    fc.array(timingArbitrary, { minLength: EDITS.length, maxLength: EDITS.length }),
    async (edits, timings) => {
      await editCharacter(firstTab, (previous) => ({ ...ANN, lineage: previous.lineage }));
      await deliverMessages();
      const deliveries = [];
      for (const [index, update] of edits.entries()) {
        const { isFirstTab, tickCount, shouldDeliver, isDiskFull } = timings[index];
        isFull = isDiskFull;
        editCharacter(isFirstTab ? firstTab : secondTab, update);
        if (shouldDeliver) deliveries.push(deliverMessages());
        await waitForTicks(tickCount);
      }
      isFull = false;
      await Promise.all(deliveries);
      const [firstCopy, ...otherCopies] = await syncAndReadCopies();
      expect(otherCopies).toEqual([firstCopy, firstCopy]);
      expect(withSortedLists(firstCopy)).toEqual(
        withSortedLists(edits.reduce((previous, update) => update(previous), ANN)),
      );
    },
  );
  await fc.assert(property, { ...SEEDED_RUNS, numRuns: 60 });
});

test('saveCharacter in a stale tab keeps the missed edit as a revision', async () => {
  await editCharacter(firstTab, withFields({ level: 6 }));
  saveCharacter(secondTab, { ...ANN, level: 2 });
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes({ ...ANN, level: 2 }));
  for (const tab of [firstTab, secondTab])
    expect(listCharacterRevisions(tab).map(({ data }) => data.level)).toEqual([6]);
});

test('two tabs that each add a party member keep both', async () => {
  saveCharacter(secondTab, makeCharacter({ id: 'bo', name: 'Bo' }));
  setPartyMembership(firstTab, ['ann'], true);
  setPartyMembership(secondTab, ['bo'], true);
  await syncAllTabs();
  for (const tab of [firstTab, secondTab, await openTab()])
    expect(getRowNames(tab)).toEqual(['Ann', 'Bo']);
});

test('a tab that missed the message drops an erased character and its rolls at the next synchronization', async () => {
  await applyHit(secondTab, 3);
  await vi.waitFor(() => expect(secondTab.recentLogEntries.value).toHaveLength(1));
  await eraseCharacter(firstTab);
  dropMessages();
  expect(getCharacterNames(secondTab)).toEqual(['Ann']);
  await syncTab(secondTab);
  expect(secondTab.store.listIds('characters')).toEqual([]);
  expect([secondTab.activeCharacter.value, findStep(secondTab, 'undo')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(await createBackupText(secondTab)).not.toContain('Ann');
  await vi.waitFor(() => expect(secondTab.recentLogEntries.value).toEqual([]));
});

test('Undo is refused with a message if another tab has made a later step', async () => {
  await applyHit(firstTab, 3);
  await applyHit(secondTab, 5);
  undoStep(firstTab);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(createHit(8)(ANN)));
  expect(firstTab.activeNotice.value).toMatchObject({
    isError: true,
    error: { code: 'historyChanged' },
  });
  undoStep(firstTab);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(createHit(3)(ANN)));
});

test('a step that both tabs undo is reverted once', async () => {
  await applyHit(firstTab, 3);
  await applyHit(firstTab, 5);
  await deliverMessages();
  undoStep(firstTab);
  undoStep(secondTab);
  expect(await syncAndReadCopies()).toEqual(repeatThreeTimes(createHit(3)(ANN)));
});
