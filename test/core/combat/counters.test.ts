import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COUNTER_KINDS } from '../../../src/core/character/gear';
import { createCounter } from '../../../src/core/character/gear-factories';
import { updateActiveGearItem } from '../../../src/core/character/gear-owners';
import { togglePin } from '../../../src/core/character/pins';
import { removeDanglingReferences } from '../../../src/core/character/references';
import { computeRestoreCosts, payCosts } from '../../../src/core/combat/costs';
import {
  getActiveCounters,
  getRemainingAmount,
  setRemainingAmount,
} from '../../../src/core/combat/counters';
import { SEEDED_RUNS } from '../../support/arbitrary';
import { makeCharacter } from '../../support/characters';
import { makeTrainedCharacter, withSwitches } from '../../support/levels';

const HEALTH = createCounter('Life', { kind: 'hitPoints', max: 10 });
const MANA = createCounter('P.P.E.', { kind: 'ppe', max: 10 });
const mage = makeCharacter({ counters: [HEALTH, MANA] });
const listRemaining = (character) => getActiveCounters(character).map(getRemainingAmount);
const adjustCounter = (character, { id }, delta) =>
  payCosts(
    character,
    delta < 0 ? [{ counterId: id, amount: -delta }] : computeRestoreCosts(character, id, delta),
  ).character;

test('only hit points go below zero, and nothing is restored past its maximum', () => {
  const hurt = adjustCounter(adjustCounter(mage, HEALTH, -14), MANA, -14);
  expect(listRemaining(hurt)).toEqual([-4, 0]);
  expect(listRemaining(adjustCounter(hurt, HEALTH, 50))).toEqual([10, 0]);
});

test('Cg: paying 15 from 9 leaves 0 and reports short 6', () => {
  expect(
    payCosts(setRemainingAmount(mage, MANA.id, 9), [{ counterId: MANA.id, amount: 15 }]).changes,
  ).toEqual([{ name: 'P.P.E.', before: 9, after: 0, max: 10, shortfall: 6 }]);
});

test('Ch: a lowered maximum never takes armour below zero', () => {
  const armour = createCounter('Armour', { kind: 'armour', max: 80 });
  const broken = adjustCounter(makeCharacter({ counters: [armour] }), armour, -80);
  const lowered = updateActiveGearItem(broken, 'counters', armour.id, { max: 35 });
  expect([listRemaining(lowered), listRemaining(adjustCounter(lowered, armour, 5))]).toEqual([
    [0],
    [5],
  ]);
});

test('a counter can be set above its maximum, and is spent from there', () => {
  const charged = setRemainingAmount(mage, MANA.id, 25);
  expect([0, 5, -3].map((delta) => listRemaining(adjustCounter(charged, MANA, delta))[1])).toEqual([
    25, 25, 22,
  ]);
});

test('paying from or setting a missing counter changes nothing', () => {
  expect(payCosts(mage, [{ counterId: 'gone', amount: 3 }])).toEqual({
    character: mage,
    changes: [],
  });
  expect(setRemainingAmount(mage, 'gone', 3)).toBe(mage);
});

test('the remaining amount is the clamped running total of any sequence of changes', async () => {
  const anyDeltas = fc.array(fc.integer({ min: -15, max: 15 }), { maxLength: 20 });
  const property = fc.property(fc.constantFrom(...COUNTER_KINDS), anyDeltas, (kind, deltas) => {
    const counter = createCounter(
      'Hit points',
      kind === 'tally' ? { kind, max: 0, spent: -20 } : { kind, max: 20 },
    );
    const min = kind === 'hitPoints' ? -Infinity : 0;
    const max = kind === 'tally' ? Infinity : 20;
    const character = deltas.reduce(
      (current, delta) => adjustCounter(current, counter, delta),
      makeCharacter({ counters: [counter] }),
    );
    expect(listRemaining(character)).toEqual([
      deltas.reduce((remaining, delta) => Math.max(min, Math.min(max, remaining + delta)), 20),
    ]);
  });
  await fc.assert(property, SEEDED_RUNS);
});

const TRADE = ['Physical', '+10 S.D.C.'];

test('a trade for S.D.C. applies only under Skill categories', () => {
  const counters = [createCounter('S.D.C.', { kind: 'sdc', max: 30, spent: 5 })];
  expect(listRemaining(makeTrainedCharacter(TRADE, { counters }))).toEqual([35]);
  expect(listRemaining(makeTrainedCharacter(TRADE))).toEqual([10]);
  expect(listRemaining(withSwitches(makeTrainedCharacter(TRADE, { counters }), []))).toEqual([25]);
});

test('S.D.C. that comes only from a trade accumulates damage across hits', () => {
  const character = makeTrainedCharacter(TRADE);
  const [sdc] = getActiveCounters(character);
  expect(listRemaining(adjustCounter(adjustCounter(character, sdc, -3), sdc, -4))).toEqual([3]);
});

test('S.D.C. that comes only from a trade keeps its pin through an edit', () => {
  const character = makeTrainedCharacter(TRADE);
  const pinned = togglePin(character, { kind: 'counter', id: getActiveCounters(character)[0].id });
  for (const enabled of [['categories'], []])
    expect(removeDanglingReferences(withSwitches(pinned, enabled)).pins).toEqual(pinned.pins);
});
