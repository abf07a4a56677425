import { expect, test } from 'vitest';
import {
  createCounter,
  createMove,
  createWeapon,
} from '../../../src/core/character/gear-factories';
import { isRangedAttack } from '../../../src/core/combat/attacks';
import { buildCombatRoll } from '../../../src/core/combat/combat-roll';
import { payCosts } from '../../../src/core/combat/costs';
import { applyCounterOperation } from '../../../src/core/combat/counter-operations';
import { getActiveCounters, getRemainingAmount } from '../../../src/core/combat/counters';
import { computeDamageCosts, locateHit } from '../../../src/core/combat/damage';
import {
  getExchangeOutcome,
  getExchangeStage,
  getHitTarget,
  halveDamage,
  isHalvedByImpact,
  readAttack,
  toD20Roll,
} from '../../../src/core/fight/exchange';
import { hashNameToId } from '../../../src/core/id';
import { makeCharacter } from '../../support/characters';
import { resolveWithDice } from '../../support/contests';

const FIGHTER = makeCharacter({
  moves: [
    createMove('Strike', { bonus: 3 }),
    createMove('Parry', { bonus: 2 }),
    createMove('Dodge', { bonus: 6 }),
  ],
  weapons: [
    createWeapon('Sword', { kind: 'melee', damage: '1D8' }),
    createWeapon('Rifle', { kind: 'ranged', damage: '1D6 M.D.' }),
  ],
  counters: [createCounter('Actions', { kind: 'actions', max: 4 })],
});

const createRequest = (kind, name) => ({ kind, id: hashNameToId(name) });
const rollMove = (name, die) =>
  toD20Roll(resolveWithDice(buildCombatRoll(FIGHTER, createRequest('move', name)).spec, [die]));
function rollAttack(weaponName, dice, rules = {}) {
  const request = createRequest('weapon', weaponName);
  return {
    ...readAttack(resolveWithDice(buildCombatRoll(FIGHTER, request).spec, dice)),
    hitTarget: getHitTarget(isRangedAttack(FIGHTER, request), rules),
  };
}
const withDefence = (attack, name, die) => ({
  ...attack,
  defence: { kind: name.toLowerCase(), roll: rollMove(name, die) },
});
const listRemaining = (character) => getActiveCounters(character).map(getRemainingAmount);
const applyDamage = (character, amount, { strikeTotal, isMega = false, counterId } = {}) =>
  listRemaining(
    payCosts(character, computeDamageCosts(character, { amount, isMega }, strikeTotal, counterId))
      .character,
  );

test.each([
  ['Sword', 1, 4, 'missed'],
  ['Sword', 2, 5, 'hit'],
  ['Rifle', 7, 7, 'missed'],
  ['Rifle', 8, 8, 'hit'],
])('Xa: %s with die %i totals %i, and the outcome is %s', (name, die, total, outcome) => {
  const attack = rollAttack(name, [die, 1]);
  expect([attack.strike.total, getExchangeOutcome(attack)]).toEqual([total, outcome]);
});

test('rangedHitTarget applies to ranged attacks only', () => {
  const rules = { rangedHitTarget: 12 };
  const attacks = [
    rollAttack('Rifle', [11, 1], rules),
    rollAttack('Rifle', [12, 1], rules),
    rollAttack('Sword', [2, 1], rules),
  ];
  expect(attacks.map(getExchangeOutcome)).toEqual(['missed', 'hit', 'hit']);
});

test('Xb: a parry of 17 avoids a strike of 17, and a parry of 16 does not', () => {
  const attack = rollAttack('Sword', [14, 5]);
  expect(attack.strike.total).toBe(17);
  expect([15, 14].map((die) => getExchangeOutcome(withDefence(attack, 'Parry', die)))).toEqual([
    'avoided',
    'hit',
  ]);
});

test('Xb: a natural 20 doubles the damage, and only a natural 20 avoids it', () => {
  const attack = rollAttack('Sword', [20, 5]);
  const exchange = withDefence(attack, 'Dodge', 19);
  expect([attack.strike.total, exchange.defence.roll.total, attack.damage.amount]).toEqual([
    23, 25, 10,
  ]);
  expect(getExchangeOutcome(exchange)).toBe('hit');
  expect(getExchangeOutcome(withDefence(attack, 'Parry', 20))).toBe('avoided');
});

const ARMOURED = makeCharacter({
  counters: [
    createCounter('Armour', { kind: 'armour', max: 38, armourRating: 13 }),
    createCounter('S.D.C.', { kind: 'sdc', max: 27 }),
  ],
});

test('Xc: a strike at the A.R. hits the armour, and a higher one bypasses it', () => {
  expect(applyDamage(ARMOURED, 15, { strikeTotal: 13 })).toEqual([23, 27]);
  expect(applyDamage(ARMOURED, 15, { strikeTotal: 14 })).toEqual([38, 12]);
  expect([13, 14].map((total) => locateHit(ARMOURED, total).route)).toEqual([
    'armour',
    'pastArmour',
  ]);
});

test('counterId overrides the counter that the strike total selects', () => {
  expect(applyDamage(ARMOURED, 15, { strikeTotal: 14, counterId: hashNameToId('Armour') })).toEqual(
    [23, 27],
  );
});

test('Xd: a strike at a natural A.R. does no damage, and a higher one does full damage', () => {
  const character = makeCharacter({
    counters: [createCounter('S.D.C.', { kind: 'sdc', max: 40, armourRating: 12 })],
  });
  expect([12, 13].map((strikeTotal) => applyDamage(character, 15, { strikeTotal }))).toEqual([
    [40],
    [25],
  ]);
});

test('Xe: a roll with impact that meets the strike halves 15 to 7, and costs one action', () => {
  const attack = rollAttack('Sword', [13, 1]);
  expect(attack.strike.total).toBe(16);
  expect(
    [16, 15].map((die) =>
      isHalvedByImpact({ ...attack, impact: rollMove('Roll with impact', die) }),
    ),
  ).toEqual([true, false]);
  expect(halveDamage(15)).toBe(7);
  const request = createRequest('move', 'Roll with impact');
  expect(
    listRemaining(applyCounterOperation(FIGHTER, { type: 'roll', request }).character),
  ).toEqual([3]);
});

test('Xf: S.D.C. damage to M.D.C. counts in whole hundreds', () => {
  const character = makeCharacter({
    counters: [createCounter('M.D.C.', { kind: 'mdc', max: 80 })],
  });
  expect([12, 99, 250].map((amount) => applyDamage(character, amount))).toEqual([[80], [80], [78]]);
});

test('Xf: 2 M.D. is 200 S.D.C., which overflows to hit points', () => {
  const character = makeCharacter({
    counters: [
      createCounter('S.D.C.', { kind: 'sdc', max: 150 }),
      createCounter('Hit points', { kind: 'hitPoints', max: 60 }),
    ],
  });
  expect(applyDamage(character, 2, { isMega: true })).toEqual([0, 10]);
});

test('the stages are target, defence and damage, and a miss or a successful defence ends them', () => {
  const target = { id: 'a', name: 'Ann' };
  const attack = rollAttack('Sword', [14, 5]);
  expect(
    [
      attack,
      { ...attack, target },
      { ...withDefence(attack, 'Parry', 1), target },
      { ...withDefence(attack, 'Parry', 15), target },
      { ...rollAttack('Sword', [1, 5]), target },
    ].map(getExchangeStage),
  ).toEqual(['target', 'defence', 'damage', 'done', 'done']);
});

test('a defence without a strike is undecided, and a ruling overrides the dice', () => {
  expect(getExchangeOutcome(withDefence({ hitTarget: 5 }, 'Parry', 10))).toBe('undecided');
  expect(getExchangeOutcome({ ...rollAttack('Sword', [1, 5]), ruling: 'hit' })).toBe('hit');
  expect(getExchangeOutcome({ ...rollAttack('Sword', [20, 5]), ruling: 'miss' })).toBe('missed');
});
