import { range } from 'es-toolkit';
import { expect, vi } from 'vitest';
import { addCharacter } from '../../src/state/characters';
import { createActiveCharacterHandle } from '../../src/state/editing';
import { applyStep, findStep } from '../../src/state/history';
import { createBrowser } from './browser';
import { expectSameRecords, INVARIANTS } from './invariants';
import { createModel, getUndoableData, isUndoableKey } from './model';
import { createFighter, STEPS } from './steps';

export const STEPS_PER_WALK = 60;

/** Park-Miller. The first three outputs are skipped, because they correlate with `seed`. */
function createGenerator(seed) {
  let state = seed;
  const generateNext = () => (state = (state * 48271) % 2147483647);
  for (let skipped = 0; skipped < 3; skipped++) generateNext();
  return generateNext;
}

/** Calls `onReached(name)` at the storage call of `tab` that follows `skipCount` calls with `prefix`. */
function interceptCall(tab, prefix, skipCount, onReached) {
  let callCount = 0;
  tab.onStorageCall = (name) =>
    name.startsWith(prefix) && callCount++ >= skipCount && onReached(name);
}

const createKillFault = (prefix, maxSkipCount) => ({
  weight: 2,
  inject: ({ tab, pickRandom, recordEvent }) =>
    interceptCall(tab, prefix, pickRandom(range(maxSkipCount)), (name) => {
      recordEvent(`kill before ${name}`);
      tab.kill();
    }),
});

const createFailureFault = (prefix) => ({
  inject: ({ tab, pickRandom }) =>
    interceptCall(tab, prefix, pickRandom(range(8)), (name) => {
      throw new Error(`Injected failure of ${name}`);
    }),
});

/** What happens to the storage calls of a step. */
const FAULTS = {
  'no fault': { weight: 8 },
  'commit deferred': { weight: 3, defersCommit: true },
  'kill in the database': createKillFault('database', 14),
  'kill in the second copy': createKillFault('cache', 8),
  'database fails': createFailureFault('database'),
  'second copy fails': createFailureFault('cache'),
  'commit lands and is retried': { inject: ({ tab }) => (tab.lostAcknowledgement = 'retried') },
  'commit lands and is reported failed': {
    weight: 2,
    inject: ({ tab }) => (tab.lostAcknowledgement = 'failed'),
  },
};

/** What happens between the tabs after a step. */
const DELIVERIES = {
  'messages delivered': { weight: 2, run: ({ browser }) => browser.deliverMessages() },
  'messages delayed': { weight: 2, run() {} },
  'messages lost': { weight: 2, run: ({ browser }) => browser.dropMessages() },
  'tabs synchronized': { weight: 2, isSynchronized: true, run: (walk) => walk.synchronizeTabs() },
};

/** Runs one walk. `recordEvent` receives the name of each step, fault and outcome as it happens. */
export async function runWalk(seed, recordEvent) {
  const generateNext = createGenerator(seed);
  const pickRandom = (list) => list[Math.floor((generateNext() / 2147483647) * list.length)];
  // Ids and dice have a generator of their own, so that using one more does not change the steps.
  const generateValue = createGenerator(seed + 1);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.map(generateValue));
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2050, 0) });
  const browser = createBrowser();
  const model = createModel(browser, ({ code }) => recordEvent(`refused: ${code}`));
  const tabs = [];

  function pickEntry(table, isEligible = () => true) {
    const entries = Object.entries(table).filter(([, value]) => isEligible(value));
    const [name, value] = pickRandom(
      entries.flatMap((entry) => Array(entry[1].weight ?? 1).fill(entry)),
    );
    recordEvent(name);
    return value;
  }

  /** Opens a tab at `index`. If `mayBeKilled`, the first launch is sometimes killed. */
  async function launchTab(index, mayBeKilled = false) {
    tabs[index] = await browser.openTab((tab) => {
      model.observeTab(tab);
      tab.dispatchedCommands = new Set();
      tab.app.store.pending.subscribe((pending) => {
        for (const command of pending) tab.dispatchedCommands.add(command);
      });
      if (mayBeKilled && pickRandom([true, false, false]))
        createKillFault('', 60).inject({ tab, pickRandom, recordEvent });
    });
    tabs[index].onStorageCall = undefined;
    if (tabs[index].isKilled) await launchTab(index);
  }

  async function synchronizeTabs() {
    // The second round reads what the other tab committed in the first.
    for (let round = 0; round < 2 || tabs.some(hasPendingCommands); round++) {
      expect(round).toBeLessThan(5);
      await Promise.all(tabs.map((tab) => tab.synchronize()));
    }
    // The second copy may lag after an injected failure, until the next change or launch.
    await tabs[0].app.persistence.reload();
    await browser.waitUntilIdle();
  }

  const hasPendingCommands = ({ app }) => app.store.pending.value.length > 0;

  /** The newest state that the second copy or an open tab holds must come back. */
  async function wipeStorage({ keepsSecondCopy }) {
    const killedIndexes = pickRandom([[], [], [0], [1], ...(keepsSecondCopy ? [[0, 1]] : [])]);
    recordEvent(`${killedIndexes.length} tabs killed in the wipe`);
    for (const index of killedIndexes) tabs[index].kill();
    if (!keepsSecondCopy) browser.cacheEntries.clear();
    const stateIndexes = tabs.map(({ app, isKilled }) =>
      isKilled ? -1 : model.findStateIndex(app.store.confirmed),
    );
    const copyIndex = model.findStateIndex((await browser.readSecondCopy()).records);
    const newestIndex = Math.max(...stateIndexes, keepsSecondCopy ? copyIndex : -1);
    await browser.wipeDatabase();
    model.rewind(newestIndex);
    // A command committed to an older state would fork it, which recovery.test.ts covers.
    const isNewestFirst = tabs.some((tab) => !tab.isKilled && hasPendingCommands(tab));
    const order = pickRandom([
      [0, 1],
      [1, 0],
    ]).sort((a, b) => (isNewestFirst ? stateIndexes[b] - stateIndexes[a] : 0));
    for (const index of order) {
      const isOutdated = stateIndexes[index] < newestIndex;
      if (tabs[index].isKilled) await launchTab(index, true);
      else if (index === order[1] && isOutdated && pickRandom([true, false]))
        recordEvent('a tab misses the wipe');
      else await tabs[index].synchronize();
    }
  }

  const walk = { browser, links: [], backups: [], synchronizeTabs, wipeStorage };

  async function checkInvariants(isSynchronized) {
    const records = await browser.readRecords();
    await model.readJournal(records);
    const context = {
      ...{ tabs, model, isSynchronized },
      state: model.getState(),
      records,
      log: (await browser.readStore('log')).map(({ data }) => data),
      secondCopy: (await browser.readSecondCopy()).records,
    };
    for (const [name, assertInvariant] of Object.entries(INVARIANTS))
      try {
        assertInvariant(context);
      } catch (error) {
        error.message = `Violated invariant: ${name}\n${error.message}`;
        throw error;
      }
  }

  async function runStep() {
    vi.setSystemTime(Date.now() + 1000);
    const tabIndex = pickRandom([0, 0, 1]);
    recordEvent(`\ntab ${tabIndex}`);
    const tab = tabs[tabIndex];
    const { app } = tab;
    const character = app.activeCharacter.value;
    const subject = character && createActiveCharacterHandle(app);
    const context = { walk, tab, app, character, subject, pickRandom, recordEvent };
    const step = pickEntry(
      STEPS,
      ({ canRunWithoutCharacter, canRun }) =>
        (character || canRunWithoutCharacter) && (!canRun || canRun(context)),
    );
    const fault = step.managesTabs ? { defersCommit: true } : pickEntry(FAULTS);
    fault.inject?.(context);
    await (step.managesTabs ? step.run(context) : tab.raceWithKill(step.run(context)));
    if (!fault.defersCommit) await tab.synchronize();
    await browser.waitUntilIdle();
    tab.onStorageCall = tab.lostAcknowledgement = undefined;
    if (tabs[tabIndex].isKilled) await launchTab(tabIndex, true);
    const delivery = pickEntry(DELIVERIES);
    await delivery.run(walk);
    await checkInvariants(delivery.isSynchronized);
  }

  /** Applies up to `maxCount` steps in `direction`, and returns how many there were. */
  async function applyAllSteps(direction, maxCount = Number.POSITIVE_INFINITY) {
    const { app } = tabs[0];
    let stepCount = 0;
    for (; stepCount < maxCount && findStep(app, direction); stepCount++) {
      expect(stepCount).toBeLessThan(2 * STEPS_PER_WALK);
      applyStep(app, direction, findStep(app, direction));
    }
    await synchronizeTabs();
    await checkInvariants(true);
    return stepCount;
  }

  async function expectUndoableData(expectedRecords) {
    const { keysChangedOutsideHistory } = model.getState();
    const selectData = (records) =>
      Object.fromEntries(
        [...records]
          .filter(([key]) => isUndoableKey(key) && !keysChangedOutsideHistory.includes(key))
          .map(([key, record]) => [key, getUndoableData(key, record)]),
      );
    expectSameRecords(selectData(await browser.readRecords()), selectData(expectedRecords));
  }

  try {
    await launchTab(0);
    for (const name of ['Vex', 'Mara']) addCharacter(tabs[0].app, createFighter(name));
    await tabs[0].synchronize();
    await launchTab(1);
    await checkInvariants(true);
    for (let stepIndex = 0; stepIndex < STEPS_PER_WALK; stepIndex++) await runStep();
    await synchronizeTabs();
    await checkInvariants(true);
    const { start, records: end } = model.getState();
    recordEvent('\nundo everything');
    const stepCount = await applyAllSteps('undo');
    await expectUndoableData(start);
    recordEvent('redo everything');
    expect(await applyAllSteps('redo', stepCount)).toBe(stepCount);
    await expectUndoableData(end);
  } finally {
    await browser.close();
    vi.restoreAllMocks();
    vi.useRealTimers();
  }
}
