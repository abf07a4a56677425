import { expect, test } from 'vitest';
import { createCounter } from '../../src/core/character/gear-factories';
import { setRemainingAmount } from '../../src/core/combat/counters';
import { findHitCounter, isDown } from '../../src/core/combat/damage';
import { createFoes } from '../../src/core/fight/combatant';
import { EMPTY_FIGHT } from '../../src/core/fight/fight';
import {
  findNextTurn,
  listCombatants,
  withActionSpent,
  withAllActions,
} from '../../src/core/fight/turns';
import { hashNameToId } from '../../src/core/id';
import { JUICER } from '../support/party';

const createTestCounter = (name, kind, max) => createCounter(name, { kind, max });
const GRUNT = {
  ...JUICER,
  name: 'Grunt',
  counters: [
    createTestCounter('Hit points', 'hitPoints', 20),
    createTestCounter('S.D.C.', 'sdc', 10),
    createTestCounter('Suit', 'mdc', 80),
    createTestCounter('Actions', 'actions', 1),
  ],
};
const depleteCounters = (foe, ...names) =>
  names.reduce((updated, name) => setRemainingAmount(updated, hashNameToId(name), 0), foe);
const listNames = (list) => list.map(({ name }) => name);

test('new foes continue the existing numbering and start with full counters', () => {
  const damaged = depleteCounters(GRUNT, 'Suit');
  expect(listNames(createFoes(damaged, ['a'], []))).toEqual(['Grunt']);
  expect(listNames(createFoes(damaged, ['a', 'b'], []))).toEqual(['Grunt 1', 'Grunt 2']);
  expect(listNames(createFoes(damaged, ['a'], ['Grunt 5', 'Grunt boss']))).toEqual(['Grunt 6']);
  expect(findHitCounter(createFoes(damaged, ['a'], [])[0]).name).toBe('Suit');
});

test('damage goes to the outermost remaining counter, and a foe is down when the last is depleted', () => {
  expect(findHitCounter(depleteCounters(GRUNT, 'Suit')).name).toBe('S.D.C.');
  expect(isDown(depleteCounters(GRUNT, 'Suit', 'S.D.C.'))).toBe(false);
  expect(isDown(depleteCounters(GRUNT, 'Hit points'))).toBe(true);
});

test('turn order skips combatants that are down or out of actions, and a name-only combatant does not extend the melee', () => {
  const [a, b, c] = createFoes(GRUNT, ['a', 'b', 'c'], []);
  const initiatives = [
    { id: 'c', total: 9, rank: 3 },
    { id: 'n', total: 2, rank: 0 },
    { id: 'b', total: 9, rank: 2 },
    { id: 'a', total: 15, rank: 1 },
  ];
  const buildRows = (...foes) =>
    listCombatants(
      { ...EMPTY_FIGHT, initiatives, foes, namedCombatants: [{ id: 'n', name: 'Ann' }] },
      [],
    );
  const getNextId = (fight, rows) => findNextTurn(fight, rows).turn?.id;
  const createFightAtTurn = (id) => ({ ...EMPTY_FIGHT, initiatives, turn: { id, actions: null } });
  expect(listNames(buildRows(c, b, a))).toEqual(['Grunt 1', 'Grunt 2', 'Grunt 3', 'Ann']);
  expect(getNextId(createFightAtTurn('a'), buildRows(a, depleteCounters(b, 'Hit points'), c))).toBe(
    'c',
  );
  expect(getNextId(createFightAtTurn('n'), buildRows(withActionSpent(a), b, c))).toBe('b');
  expect(
    getNextId(createFightAtTurn('n'), buildRows(...[a, b, c].map(withActionSpent))),
  ).toBeUndefined();
});

test('actions never go below zero, and a new melee resets them to the maximum', () => {
  expect(withActionSpent(withActionSpent(GRUNT))).toEqual(depleteCounters(GRUNT, 'Actions'));
  expect(withAllActions(withActionSpent(GRUNT))).toEqual(GRUNT);
  expect(withAllActions(setRemainingAmount(GRUNT, hashNameToId('Actions'), 3))).toEqual(GRUNT);
  expect(withAllActions(GRUNT)).toBe(GRUNT);
});
