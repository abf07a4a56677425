import { expect, test } from 'vitest';
import { hashNameToId } from '../../src/core/id';
import { addCharacter } from '../../src/state/characters';
import { adjustCounter, takeRest } from '../../src/state/combat';
import { createActiveCharacterHandle } from '../../src/state/editing';
import { addFoes, advanceTurn, endFight, setPartyMembership } from '../../src/state/fight';
import { applyStep, findStep } from '../../src/state/history';
import { makeCharacter } from '../support/characters';
import { createBrowser } from './browser';
import { createFighter } from './steps';

const EXTRA_CHARACTER_COUNT = 100;

const COMMANDS = {
  edit: (_app, subject) => subject.edit((character) => ({ ...character, notes: 'Edited' })),
  hit: (app, subject) =>
    adjustCounter(app, subject, { type: 'hit', counterId: hashNameToId('Cuirass'), amount: 3 }),
  rest: (app, subject) => takeRest(app, subject, [hashNameToId('Mana')]),
  'join the party': (app, subject) => setPartyMembership(app, [subject.character.id], true),
  'add foes': (app) => addFoes(app, [createFighter('Orc')], 2),
  'next turn': advanceTurn,
  'end the fight': endFight,
  undo: (app) => applyStep(app, 'undo', findStep(app, 'undo')),
  redo: (app) => applyStep(app, 'redo', findStep(app, 'redo')),
};

/** Any pass over the records calls one of these for each record. */
const COUNTED_METHODS = [
  [Map.prototype, 'get'],
  [Map.prototype, 'set'],
  [Set.prototype, 'add'],
  [Object.getPrototypeOf(new Map().keys()), 'next'],
  [Object.getPrototypeOf(new Set().keys()), 'next'],
  [globalThis, 'structuredClone'],
];

/** Counts the work of `operation`, its commit and the update of the second copy, in both tabs. */
async function countWork(browser, tabs, operation) {
  const work = { storageCallCount: 0, methodCallCount: 0 };
  for (const tab of tabs) tab.onStorageCall = () => work.storageCallCount++;
  const originals = COUNTED_METHODS.map(([owner, name]) => {
    const original = owner[name];
    owner[name] = function (...parameters) {
      work.methodCallCount++;
      return original.apply(this, parameters);
    };
    return original;
  });
  try {
    operation();
    await tabs[0].synchronize();
    await browser.deliverMessages();
  } finally {
    for (const [index, [owner, name]] of COUNTED_METHODS.entries()) owner[name] = originals[index];
  }
  return work;
}

async function measureCommands(extraCharacterCount) {
  const browser = createBrowser();
  const tab = await browser.openTab();
  const { app } = tab;
  for (let index = 0; index < extraCharacterCount; index++) addCharacter(app, makeCharacter());
  addCharacter(app, createFighter('Vex'));
  await tab.synchronize();
  const tabs = [tab, await browser.openTab()];
  const subject = createActiveCharacterHandle(app);
  const workByCommand = {};
  for (const [name, run] of Object.entries(COMMANDS))
    workByCommand[name] = await countWork(browser, tabs, () => {
      run(app, subject);
      if (!app.store.pending.value.length) throw new Error(`${name} dispatched no command`);
    });
  const scanWork = await countWork(browser, tabs, () => app.savedCharacters.value);
  await browser.close();
  return { workByCommand, scanWork };
}

test('the work of a command does not grow with the number of characters', async () => {
  // The first run fills caches that are shared by all tabs.
  await measureCommands(0);
  const few = await measureCommands(0);
  const many = await measureCommands(EXTRA_CHARACTER_COUNT);
  const getGrowth = (before, after) => after.methodCallCount - before.methodCallCount;
  expect(getGrowth(few.scanWork, many.scanWork)).toBeGreaterThanOrEqual(EXTRA_CHARACTER_COUNT);
  for (const name of Object.keys(COMMANDS)) {
    const [before, after] = [few.workByCommand[name], many.workByCommand[name]];
    expect(after.storageCallCount, name).toBe(before.storageCallCount);
    expect(getGrowth(before, after), name).toBeLessThan(EXTRA_CHARACTER_COUNT / 2);
  }
});
