import { afterEach, beforeEach, expect, test } from 'vitest';
import { createCounter, createMove } from '../../src/core/character/gear-factories';
import { hashNameToId } from '../../src/core/id';
import type { App } from '../../src/state/app';
import { saveCharacter } from '../../src/state/characters';
import {
  createCombatAction,
  setPsionicSaveTarget,
  shouldAskPsionicSave,
} from '../../src/state/combat';
import { type CharacterHandle, createActiveCharacterHandle } from '../../src/state/editing';
import { createSkillAction } from '../../src/state/rolling';
import { listTasks, rollTaskCheck, saveTask } from '../../src/state/tasks';
import { summarizeLogEntry } from '../../src/ui/components/result/summarize';
import { makeCharacter, makeCheck, makeSkill, makeSkillRequest } from '../support/characters';
import { makeContest, makeSkillSide } from '../support/contests';
import { closeBrowser, openBrowser, openTab, syncAllTabs } from '../support/tab';

const ANN = makeCharacter({
  id: 'ann',
  enabled: ['countSuccesses'],
  skills: [makeSkill('Prowl', 40)],
  moves: [createMove('Psionics', { kind: 'save', against: 15 })],
  counters: [createCounter('I.S.P.', { kind: 'isp', max: 30 })],
});
const PROWL = makeSkillRequest('Prowl');
const SAVE = { kind: 'move', id: hashNameToId('Psionics') };

let tab: App;
let ann: CharacterHandle;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, ANN);
  ann = createActiveCharacterHandle(tab);
});
afterEach(closeBrowser);

const repeatRoll = async () => (await tab.performRoll(tab.getRepeatAction())).roll;
const getModifiers = ({ spec }) => spec.checks.map(({ modifier }) => modifier);

test('Again repeats neither the doubling nor the manual dice', async () => {
  const firstEntry = await tab.performRoll(
    createCombatAction(ann, { kind: 'dice', id: '2D6+4', isDoubled: true }),
    [3, 5],
  );
  expect([firstEntry.roll.damage.total, firstEntry.roll.isOwnDie]).toEqual([24, true]);
  const { damage, isOwnDie } = await repeatRoll();
  expect([damage.isDoubled, isOwnDie]).toEqual([false, undefined]);
});

test.each([
  ['contest', makeContest([], makeSkillSide(50), makeSkillSide(50, { modifier: 5 })), [-20, 5]],
  [
    'party roll',
    { kind: 'party', label: 'Test', checks: [makeCheck(40), makeCheck(50)] },
    [-20, -20],
  ],
])('Again applies a new dock modifier after a %s', async (_, spec, expected) => {
  await tab.performRoll({ roller: ANN, buildSpec: () => spec, modifiers: { percent: 10, d20: 0 } });
  tab.dockModifierState.percent.amount.value = -20;
  expect(getModifiers(await repeatRoll())).toEqual(expected);
});

test('Again prefers the per-roll modifier to a kept dock modifier, until the dock modifier changes', async () => {
  tab.dockModifierState.percent.amount.value = -10;
  tab.dockModifierState.percent.isLocked.value = true;
  await tab.performRoll({
    ...createSkillAction(ann, PROWL),
    modifiers: { percent: 5, d20: 0 },
  });
  expect([await repeatRoll(), await repeatRoll()].flatMap(getModifiers)).toEqual([5, 5]);
  tab.dockModifierState.percent.amount.value = -20;
  expect(getModifiers(await repeatRoll())).toEqual([-20]);
});

test('a task check keeps its recorded time, and Again adds no check', async () => {
  const task = {
    id: 'job',
    name: 'Job',
    editedAt: 0,
    goal: 20,
    time: 2,
    timeUnit: 'day',
    characterId: 'ann',
    workers: [{ characterId: 'ann', request: PROWL }],
    modifier: 0,
    checks: [],
  };
  saveTask(tab, task);
  await rollTaskCheck(tab, task, ann, PROWL, 35);
  saveTask(tab, { ...listTasks(tab)[0], time: 5, timeUnit: 'hour' });
  await repeatRoll();
  expect(listTasks(tab)[0].checks).toMatchObject([{ successes: 3, time: 2, timeUnit: 'day' }]);
});

test('the summary sentence, which the copied log uses, includes modifiers and a manual die', async () => {
  const modifiers = { percent: -10, d20: 0 };
  const rollAndGetSentence = async (action, dice) =>
    summarizeLogEntry(await tab.performRoll({ ...action, modifiers }, dice)).sentence;
  expect(await rollAndGetSentence(createSkillAction(ann, PROWL), [35])).toBe(
    'Prowl: rolled 35, needed 30 or less. Failure. Modifier -10. Own die.',
  );
  const buildSpec = () => makeContest([], makeSkillSide(50), makeSkillSide(50, { modifier: 5 }));
  expect(await rollAndGetSentence({ roller: ANN, buildSpec }, [])).toMatch(
    /Test \(-10\): rolled .* Against Unnamed’s Test \(\+5\): rolled /,
  );
});

test.each([15, 12, 10])(
  'only a character with I.S.P. is asked for the psionic save target, and only once: %i',
  async (targetNumber) => {
    expect(
      [ANN, { ...ANN, counters: [] }].map((candidate) =>
        shouldAskPsionicSave(tab, candidate, SAVE),
      ),
    ).toEqual([true, false]);
    setPsionicSaveTarget(tab, ann, SAVE, targetNumber);
    await syncAllTabs();
    const restartedTab = await openTab();
    expect(restartedTab.activeCharacter.value.moves[0].against).toBe(targetNumber);
    expect(shouldAskPsionicSave(restartedTab, restartedTab.activeCharacter.value, SAVE)).toBe(
      false,
    );
  },
);
