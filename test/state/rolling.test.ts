import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { removeSkill, updateSkill } from '../../src/core/character/skill-edits';
import { hashNameToId } from '../../src/core/id';
import { MAX_LOG_ENTRIES } from '../../src/core/limits';
import { parseFormula } from '../../src/core/roll/parse-formula';
import { createSingleRollSpec } from '../../src/core/roll/roll';
import type { App } from '../../src/state/app';
import { saveCharacter } from '../../src/state/characters';
import { type CharacterHandle, createActiveCharacterHandle } from '../../src/state/editing';
import { adjustLoggedRoll } from '../../src/state/log';
import { createLogEntry, createSkillAction, type RollAction } from '../../src/state/rolling';
import { trimLog, writeLog } from '../../src/storage/log';
import { parseLogRecord } from '../../src/store/log';
import { makeCharacter, makeSkill, makeSkillRequest } from '../support/characters';
import {
  closeBrowser,
  openBrowser,
  openTab,
  rejectWrites,
  restartTab,
  syncAllTabs,
  syncTab,
  waitForTicks,
} from '../support/tab';
import { readLogEntries } from './helpers';

const ANN = makeCharacter({ id: 'ann', name: 'Ann', skills: [makeSkill('Prowl', 40)] });

let tab: App;
let ann: CharacterHandle;
let prowlAction: RollAction;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, ANN);
  ann = createActiveCharacterHandle(tab);
  prowlAction = createSkillAction(ann, makeSkillRequest('Prowl'));
});
afterEach(closeBrowser);

const rollAndGetTarget = async (action) => (await tab.performRoll(action)).roll.outcomes[0].needed;
const setModifier = (amount, scale = 'percent') => {
  tab.dockModifierState[scale].amount.value = amount;
};

test('one roll applies the modifier of its own scale, and clears both modifiers', async () => {
  setModifier(-10);
  setModifier(3, 'd20');
  expect([await rollAndGetTarget(prowlAction), await rollAndGetTarget(prowlAction)]).toEqual([
    30, 40,
  ]);
  expect(tab.getDockModifiers()).toEqual({ percent: 0, d20: 0 });
});

test('a roll of dice alone keeps the modifier', async () => {
  setModifier(-10);
  const formula = parseFormula('2D6').value;
  await tab.performRoll({
    roller: prowlAction.roller,
    buildSpec: () => createSingleRollSpec('2D6', { formula }),
  });
  expect(await rollAndGetTarget(prowlAction)).toBe(30);
});

test('a locked modifier lasts until another character is opened', async () => {
  setModifier(-10);
  tab.dockModifierState.percent.isLocked.value = true;
  expect([await rollAndGetTarget(prowlAction), await rollAndGetTarget(prowlAction)]).toEqual([
    30, 30,
  ]);
  saveCharacter(tab, { ...ANN, id: 'bo' });
  expect(tab.getDockModifiers().percent).toBe(0);
  expect([tab.displayedEntry.value, tab.getRepeatAction()]).toEqual([undefined, undefined]);
});

test('a roll with its own modifier neither applies nor consumes the dock modifier', async () => {
  setModifier(-10);
  expect(await rollAndGetTarget({ ...prowlAction, modifiers: { percent: 5, d20: 0 } })).toBe(45);
  expect(tab.getDockModifiers().percent).toBe(-10);
});

test('Again keeps the roll’s modifier, until a new one is set on its scale', async () => {
  setModifier(-10);
  await tab.performRoll(prowlAction);
  setModifier(3, 'd20');
  expect(await rollAndGetTarget(tab.getRepeatAction())).toBe(30);
  setModifier(20);
  expect([
    await rollAndGetTarget(tab.getRepeatAction()),
    await rollAndGetTarget(tab.getRepeatAction()),
  ]).toEqual([60, 60]);
});

test('Again reflects an edit and a rename, and shows an error after the skill is removed', async () => {
  await tab.performRoll(prowlAction);
  ann.edit((previous) =>
    updateSkill(previous, hashNameToId('Prowl'), { name: 'Sneak', classBonus: 15 }),
  );
  expect(await rollAndGetTarget(tab.getRepeatAction())).toBe(55);
  expect(tab.displayedEntry.value.roll.spec.label).toBe('Sneak');
  ann.edit((previous) => removeSkill(previous, hashNameToId('Prowl')));
  expect(await tab.performRoll(tab.getRepeatAction())).toBeUndefined();
  expect(tab.activeNotice.value.text).toContain('no longer be made');
});

test('Again is logged under the current name of the character', async () => {
  await tab.performRoll(prowlAction);
  ann.edit((previous) => ({ ...previous, name: 'Anna' }));
  expect((await tab.performRoll(tab.getRepeatAction())).rollerName).toBe('Anna');
});

test('a speculative roll is logged only when committed, and is used once', async () => {
  tab.startSpeculativeRoll(prowlAction);
  await waitForTicks(1);
  const speculative = tab.speculativeResult.value;
  expect(await readLogEntries(tab, 9)).toEqual([]);
  expect((await tab.performRoll(prowlAction)).roll).toBe(speculative);
  expect((await tab.performRoll(prowlAction)).roll).not.toBe(speculative);
});

test('a speculative roll is discarded if the modifier has changed', async () => {
  tab.startSpeculativeRoll(prowlAction);
  setModifier(-10);
  expect(await rollAndGetTarget(prowlAction)).toBe(30);
});

test('rolls within one millisecond are read newest first after a restart', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(1_800_000_000_000);
  for (const die of [1, 2, 3, 4]) await tab.performRoll(prowlAction, [die]);
  await syncAllTabs();
  const entries = await readLogEntries(await openTab(), 3);
  expect(entries.map(({ roll }) => roll.outcomes[0].die)).toEqual([4, 3, 2]);
});

test('a roll whose write fails stays in the log, and is written later', async () => {
  const allowWrites = rejectWrites();
  const entry = await tab.performRoll(prowlAction);
  await syncTab(tab);
  expect(tab.persistence.hasWriteFailed.value).toBe(true);
  expect(await readLogEntries(tab, 9)).toEqual([entry]);
  allowWrites();
  await syncTab(tab);
  expect(tab.persistence.hasWriteFailed.value).toBe(false);
  expect(await readLogEntries(await openTab())).toMatchObject([
    { id: entry.id, roll: { outcomes: entry.roll.outcomes } },
  ]);
});

test('an adjusted roll keeps its die, its id and its original verdict', async () => {
  const entry = await tab.performRoll(prowlAction, [45]);
  await syncAllTabs();
  const { spec } = entry.roll;
  const withCheckModifier = (modifier) => ({ ...spec, checks: [{ ...spec.checks[0], modifier }] });
  await adjustLoggedRoll(
    tab,
    await adjustLoggedRoll(tab, entry, withCheckModifier(10), 'Failure'),
    withCheckModifier(20),
    'Success',
  );
  await syncAllTabs();
  expect(await readLogEntries(tab, 9)).toMatchObject([
    { id: entry.id, adjustedFrom: 'Failure', roll: { outcomes: [{ die: 45, needed: 60 }] } },
  ]);
});

test('a full log drops its oldest entry, and the character filter searches every page', async () => {
  const { roll } = await tab.performRoll(prowlAction);
  await syncAllTabs();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  const entries = Array.from({ length: MAX_LOG_ENTRIES }, (_, index) =>
    createLogEntry({ id: index === MAX_LOG_ENTRIES - 100 ? 'bo' : 'cy', name: '' }, roll),
  );
  await tab.database.runTransaction(
    (transaction) => writeLog(transaction, { type: 'import', entries }, parseLogRecord),
    { timeoutMs: 60_000 },
  );
  expect(await readLogEntries(tab, 1, 'bo')).toMatchObject([{ id: entries.at(-100).id }]);
  await trimLog(tab.database);
  const records = await tab.database.run((connection) => connection.getAll('log'));
  expect(records.map(({ data }) => data.id)).toEqual(entries.map(({ id }) => id));
});

test('the log keeps the order of rolls after the clock is set back', async () => {
  const clock = vi.spyOn(Date, 'now');
  for (const [die, time] of [
    [1, 1.8e12],
    [2, 1.7e12],
    [3, 1.6e12],
  ]) {
    clock.mockReturnValue(time);
    await tab.performRoll(createSkillAction(ann, makeSkillRequest('Prowl')), [die]);
    tab = await restartTab(tab);
  }
  const entries = await readLogEntries(tab);
  expect(entries.map(({ roll }) => roll.outcomes[0].die)).toEqual([3, 2, 1]);
});
