import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  createCounter,
  createForm,
  createMove,
  createWeapon,
} from '../../src/core/character/gear-factories';
import { getActiveCounters, getRemainingAmount } from '../../src/core/combat/counters';
import { findById, hashNameToId } from '../../src/core/id';
import type { App } from '../../src/state/app';
import {
  addCharacter,
  deleteCharacter,
  saveCharacter,
  undeleteCharacter,
} from '../../src/state/characters';
import { adjustCounter, changeForm, createCombatAction, takeRest } from '../../src/state/combat';
import { flushCommands } from '../../src/state/commands';
import {
  type CharacterHandle,
  createActiveCharacterHandle,
  createCombatantHandle,
} from '../../src/state/editing';
import {
  addFoes,
  addNameOnlyRow,
  advanceTurn,
  setPartyMembership,
  startNewMelee,
} from '../../src/state/fight';
import { findStep, formatStep, isFromEarlierEvening } from '../../src/state/history';
import { applyLinkUpdate, savePreviewedCharacter } from '../../src/state/linked-characters';
import { createSkillAction } from '../../src/state/rolling';
import { makeCharacter, makeSkill, makeSkillRequest } from '../support/characters';
import {
  closeBrowser,
  killTab,
  openBrowser,
  openTab,
  readStoredIds,
  rejectWrites,
  restartTab,
  syncAllTabs,
  syncTab,
} from '../support/tab';
import { getRowNames, readLogEntries, redoStep, undoStep, withFields } from './helpers';

const ACTIONS = createCounter('Actions', { kind: 'actions', max: 4 });
const SHOTS = createCounter('Shots', { kind: 'ammo', max: 20, spent: 13 });
const HIT_POINTS = createCounter('Hit points', { kind: 'hitPoints', max: 100 });
const WOLF = createForm('Wolf', { counters: [{ ...ACTIONS, max: 6 }] });
const ANN = makeCharacter({
  id: 'ann',
  name: 'Ann',
  skills: [makeSkill('Knots', 40)],
  moves: [createMove('Initiative'), createMove('Parry'), createMove('Dodge', { actions: 1 })],
  weapons: [createWeapon('Rifle', { damage: '3D6', ammoId: SHOTS.id })],
  counters: [ACTIONS, SHOTS, HIT_POINTS],
  forms: [WOLF],
});
const HOUR_MS = 3_600_000;

let tab: App;
let ann: CharacterHandle;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, ANN);
  ann = createActiveCharacterHandle(tab);
  await syncTab(tab);
});
afterEach(closeBrowser);

const getRemaining = ({ id }) =>
  getRemainingAmount(findById(getActiveCounters(tab.activeCharacter.value), id));
const rollMove = (name) =>
  tab.performRoll(createCombatAction(ann, { kind: 'move', id: hashNameToId(name) }));
const fireRifle = (subject = ann) =>
  tab.performRoll(createCombatAction(subject, { kind: 'weapon', id: hashNameToId('Rifle') }));
const applyHit = (amount, subject = ann) =>
  adjustCounter(tab, subject, { type: 'hit', counterId: HIT_POINTS.id, amount });

/** Undoes `stepCount` steps, and returns what `counter` reads after each. */
const undoAndReadCounter = (counter, stepCount) =>
  Array.from({ length: stepCount }, () => {
    undoStep(tab);
    return getRemaining(counter);
  });

describe('counters', () => {
  test('Undo after Next turn and Dodge gives 3 actions, then 4', async () => {
    setPartyMembership(tab, ['ann'], true);
    startNewMelee(tab);
    advanceTurn(tab);
    await rollMove('Dodge');
    expect(getRemaining(ACTIONS)).toBe(2);
    expect(undoAndReadCounter(ACTIONS, 2)).toEqual([3, 4]);
  });

  test('Undo after Rest and one shot gives 20 shots, then 7, and the Rest is logged', async () => {
    takeRest(tab, ann, [SHOTS.id]);
    expect(await readLogEntries(tab)).toMatchObject([
      { roll: { spec: { label: 'Rest' } }, changes: [{ name: 'Shots', before: 7, after: 20 }] },
    ]);
    await fireRifle();
    expect(getRemaining(SHOTS)).toBe(19);
    expect(undoAndReadCounter(SHOTS, 2)).toEqual([20, 7]);
  });

  test('Undo of an initiative across a change of form gives back 1 action', async () => {
    for (let count = 0; count < 3; count++) await rollMove('Dodge');
    await rollMove('Initiative');
    changeForm(ann, WOLF.id);
    expect(getRemaining(ACTIONS)).toBe(6);
    expect(undoAndReadCounter(ACTIONS, 2)).toEqual([4, 1]);
  });

  test('Undo of adding foes removes a foe that was hit', async () => {
    addFoes(tab, [makeCharacter({ name: 'Grunt', counters: [HIT_POINTS] })], 2);
    applyHit(5, createCombatantHandle(tab, tab.activeFight.value.foes[0], 'foes'));
    undoStep(tab);
    expect(findStep(tab, 'undo').label).toBe('adding foes');
    undoStep(tab);
    await syncTab(tab);
    expect([getRowNames(tab), await readStoredIds(tab, 'foes')]).toEqual([[], []]);
  });

  test('both shots of a double tap are spent, and each can be undone', async () => {
    await Promise.all([fireRifle(), fireRifle()]);
    expect(getRemaining(SHOTS)).toBe(5);
    expect(undoAndReadCounter(SHOTS, 2)).toEqual([6, 7]);
  });

  test('a shot is not stored without its log entry', async () => {
    const allowWrites = rejectWrites(({ data }) => !!data?.roll);
    await fireRifle();
    expect(await flushCommands(tab)).toBe(false);
    await killTab(tab);
    allowWrites();
    tab = await openTab();
    expect([getRemaining(SHOTS), await readLogEntries(tab), findStep(tab, 'undo')]).toEqual([
      7,
      [],
      undefined,
    ]);
  });

  test('the turn does not move in storage without its action being spent', async () => {
    setPartyMembership(tab, ['ann'], true);
    addNameOnlyRow(tab, 'Rico', null);
    startNewMelee(tab);
    await syncTab(tab);
    const allowWrites = rejectWrites(({ id }) => id === 'ann');
    advanceTurn(tab);
    expect(await flushCommands(tab)).toBe(false);
    await killTab(tab);
    allowWrites();
    tab = await openTab();
    expect([tab.activeFight.value.turn.id, getRemaining(ACTIONS)]).toEqual(['ann', 4]);
  });
});

describe('steps', () => {
  test('60 steps are undone after a restart, and redone after another', async () => {
    for (let count = 0; count < 60; count++) applyHit(1);
    tab = await restartTab(tab);
    expect(undoAndReadCounter(HIT_POINTS, 60)).toEqual(
      Array.from({ length: 60 }, (_, index) => 41 + index),
    );
    expect(findStep(tab, 'undo')).toBeUndefined();
    tab = await restartTab(tab);
    for (let count = 0; count < 60; count++) redoStep(tab);
    expect([getRemaining(HIT_POINTS), findStep(tab, 'redo')]).toEqual([40, undefined]);
  });

  test('the log marks an undone roll, and Redo spends the shot again and clears the mark', async () => {
    const { id, roll } = await fireRifle();
    undoStep(tab);
    tab = await restartTab(tab);
    expect(await readLogEntries(tab)).toMatchObject([{ id, isUndone: true }]);
    redoStep(tab);
    await syncTab(tab);
    expect(await readLogEntries(tab)).toMatchObject([{ id, roll, isUndone: false }]);
    expect(getRemaining(SHOTS)).toBe(6);
  });

  test('a roll that changed nothing is no step and keeps Redo, while a new step clears Redo', async () => {
    applyHit(5);
    undoStep(tab);
    await rollMove('Parry');
    await tab.performRoll(createSkillAction(ann, makeSkillRequest('Knots')));
    expect([findStep(tab, 'undo'), findStep(tab, 'redo').label]).toEqual([undefined, 'hit']);
    await rollMove('Dodge');
    expect([findStep(tab, 'undo').label, findStep(tab, 'redo')]).toEqual(['dodge', undefined]);
  });

  test('a step names its character only while that character is not on screen', () => {
    setPartyMembership(tab, ['ann'], true);
    applyHit(5);
    const formatNextStep = () => formatStep(tab, findStep(tab, 'undo'));
    expect(formatNextStep()).toBe('hit');
    addCharacter(tab, makeCharacter({ name: 'Bo' }));
    expect(formatNextStep()).toBe('Ann’s hit');
    tab.selectTab('party');
    expect(formatNextStep()).toBe('hit');
  });

  test.each([
    [1, false],
    [20, true],
    [-20, true],
  ])('a step that is %i hours old is from an earlier evening: %s', (hourCount, expected) => {
    applyHit(5);
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + hourCount * HOUR_MS);
    expect(isFromEarlierEvening(findStep(tab, 'undo'))).toBe(expected);
  });

  test('Undo of an update from a link restores the local sheet, and Redo the linked one', () => {
    ann.edit(withFields({ notes: 'Owes 5 gold' }));
    applyLinkUpdate(tab, { ...ANN, level: 5 });
    undoStep(tab);
    expect(ann.character).toMatchObject({ level: 1, notes: 'Owes 5 gold' });
    redoStep(tab);
    expect(ann.character).toMatchObject({ level: 5, notes: 'Owes 5 gold' });
  });

  test('a stale Undo of a deletion keeps the edit of a tab that undeleted the character', async () => {
    deleteCharacter(tab, ANN);
    await syncTab(tab);
    const otherTab = await openTab();
    undeleteCharacter(otherTab, ANN);
    createActiveCharacterHandle(otherTab).edit(withFields({ notes: 'Owes 5 gold' }));
    await syncTab(otherTab);
    undoStep(tab);
    await syncAllTabs();
    expect(tab.activeCharacter.value.notes).toBe('Owes 5 gold');
  });
});

describe('modifiers', () => {
  test('Undo restores both modifiers that the roll cleared, and Redo clears them again', async () => {
    tab.dockModifierState.d20.amount.value = -3;
    tab.dockModifierState.percent.amount.value = 10;
    await fireRifle();
    expect(tab.getDockModifiers()).toEqual({ percent: 0, d20: 0 });
    undoStep(tab);
    expect(tab.getDockModifiers()).toEqual({ percent: 10, d20: -3 });
    redoStep(tab);
    expect(tab.getDockModifiers()).toEqual({ percent: 0, d20: 0 });
  });

  test('Undo and Redo keep a modifier that was locked after the roll', async () => {
    const { amount, isLocked } = tab.dockModifierState.d20;
    amount.value = -3;
    await fireRifle();
    amount.value = 2;
    isLocked.value = true;
    undoStep(tab);
    expect(amount.value).toBe(2);
    redoStep(tab);
    expect(amount.value).toBe(2);
  });
});

describe('a previewed character', () => {
  beforeEach(() => tab.setActiveCharacter({ ...ANN, id: 'bo' }, true));

  test('has its own history, and its rolls are logged', async () => {
    await fireRifle(createActiveCharacterHandle(tab));
    expect(undoAndReadCounter(SHOTS, 1)).toEqual([7]);
    tab = await restartTab(tab);
    expect(findStep(tab, 'redo')).toBeUndefined();
    expect(await readLogEntries(tab)).toMatchObject([{ characterId: 'bo', isUndone: true }]);
  });

  test('keeps its spent shot when saved, and Again no longer targets the preview', async () => {
    await fireRifle(createActiveCharacterHandle(tab));
    await savePreviewedCharacter(tab);
    expect([tab.isPreview.value, getRemaining(SHOTS)]).toEqual([false, 6]);
    expect(tab.getRepeatAction()).toBeUndefined();
  });
});
