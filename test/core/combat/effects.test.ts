import { expect, test } from 'vitest';
import {
  createCounter,
  createMove,
  createPower,
  createWeapon,
} from '../../../src/core/character/gear-factories';
import { buildCombatRoll } from '../../../src/core/combat/combat-roll';
import { payCosts } from '../../../src/core/combat/costs';
import { applyCounterOperation } from '../../../src/core/combat/counter-operations';
import { getActiveCounters, getRemainingAmount } from '../../../src/core/combat/counters';
import { computeDamageCosts } from '../../../src/core/combat/damage';
import { addEffect, advanceEffects } from '../../../src/core/combat/effects';
import { parseEffect } from '../../../src/core/combat/parse-effect';
import { getRestCounterIds } from '../../../src/core/combat/rest';
import { hashNameToId } from '../../../src/core/id';
import { getCheckBonus } from '../../../src/core/roll/check';
import { getRatingByName, makeCharacter, makeSkill } from '../../support/characters';

const withEffects = (character, ...lines) =>
  lines.reduce((current, line) => addEffect(current, parseEffect(line, 1).value), character);
const buildCheck = (character, name, kind = 'move') =>
  buildCombatRoll(character, { kind, id: hashNameToId(name) }).spec.checks[0];
const getBonus = (character, name, kind = 'move') =>
  getCheckBonus(buildCheck(character, name, kind));
const getRemainingByName = (character) =>
  Object.fromEntries(
    getActiveCounters(character).map((counter) => [counter.name, getRemainingAmount(counter)]),
  );
const applyOperations = (character, ...operations) =>
  operations.reduce(
    (current, operation) => applyCounterOperation(current, operation).character,
    character,
  );
const applyDamage = (character, amount, isMega = false) =>
  payCosts(character, computeDamageCosts(character, { amount, isMega })).character;

const FIGHTER = makeCharacter({
  skills: [makeSkill('Juggle', 50)],
  moves: [createMove('Parry', { bonus: 3 })],
  weapons: [createWeapon('Rifle', { kind: 'ranged' })],
  counters: [
    createCounter('Actions', { kind: 'actions', max: 4 }),
    createCounter('S.D.C.', { kind: 'sdc', max: 27 }),
  ],
});

test('Ea: Stunned -4 for 2 melees changes the parry until the second new melee', () => {
  const stunned = withEffects(FIGHTER, 'Stunned -4, 2 melees');
  const afterOneMelee = advanceEffects(stunned);
  const afterTwoMelees = advanceEffects(afterOneMelee);
  expect(
    [stunned, afterOneMelee, afterTwoMelees, FIGHTER].map((character) =>
      getBonus(character, 'Parry'),
    ),
  ).toEqual([-1, -1, 3, 3]);
  expect(buildCheck(stunned, 'Parry').terms).toContainEqual({ label: 'Stunned', value: -4 });
  expect(afterTwoMelees).toStrictEqual(FIGHTER);
});

test('effects add up, and each modifier applies only to its kind of roll', () => {
  const character = withEffects(
    FIGHTER,
    'stunned -4',
    'blessed +1, +2 saves',
    'sick -10% skills, -1 action',
  );
  expect(
    ['Initiative', 'Strike', 'Parry', 'Dodge', 'Pull punch', 'Magic'].map((name) =>
      getBonus(character, name),
    ),
  ).toEqual([-3, -3, 0, -3, 0, 2]);
  expect(getBonus(character, 'Rifle', 'weapon')).toBe(-3);
  expect(getRatingByName(character, 'Juggle')).toBe(40);
  expect(getRemainingByName(character).Actions).toBe(3);
});

test('an effect without a duration is unchanged by a new melee', () => {
  const character = withEffects(FIGHTER, 'blind -10', 'dazed -1, 1 melee');
  expect(advanceEffects(character).effects.map(({ name }) => name)).toEqual(['Blind']);
});

const MAGE = makeCharacter({
  level: 5,
  powers: [
    createPower('Shield', {
      counterId: hashNameToId('P.P.E.'),
      cost: 10,
      effect: '10 M.D.C. per level',
    }),
  ],
  counters: [
    createCounter('P.P.E.', { kind: 'ppe', max: 80 }),
    createCounter('Plate', { kind: 'mdc', max: 30 }),
  ],
});
const CAST = { type: 'roll', request: { kind: 'power', id: hashNameToId('Shield') } };

test('Eb: a power starts a pool per level, which takes a hit before the armour', () => {
  const shielded = applyOperations(MAGE, CAST);
  expect(getRemainingByName(shielded)).toEqual({ 'P.P.E.': 70, Plate: 30, Shield: 50 });
  expect(getRemainingByName(applyDamage(shielded, 12, true))).toEqual({
    'P.P.E.': 70,
    Plate: 30,
    Shield: 38,
  });
});

test('casting a power again renews its effect', () => {
  const renewed = applyOperations(applyDamage(applyOperations(MAGE, CAST), 12, true), CAST);
  expect(renewed.effects).toHaveLength(1);
  expect(getRemainingByName(renewed).Shield).toBe(50);
});

test('the newest pool takes a hit first, and a depleted pool ends unless it has a modifier', () => {
  const character = withEffects(FIGHTER, 'ward +1, 10 S.D.C.', 'skin 5 S.D.C.');
  expect(getRemainingByName(applyDamage(character, 3))).toMatchObject({ Skin: 2, Ward: 10 });
  expect(getRemainingByName(applyDamage(character, 20))).toEqual({
    Actions: 4,
    'S.D.C.': 22,
    Ward: 0,
  });
});

const GOLD = createCounter('Gold', { kind: 'tally', max: 0, spent: -212 });

test('Ec: a rest does not change a tally, even if counterIds includes it', () => {
  const character = applyOperations(
    makeCharacter({ counters: [GOLD] }),
    { type: 'hit', counterId: GOLD.id, amount: 50 },
    { type: 'rest', counterIds: [GOLD.id] },
  );
  expect(getRemainingByName(character)).toEqual({ Gold: 162 });
});

test('a rest recovers only counterIds, and stores them as the next default', () => {
  const counters = [
    createCounter('Hit points', { kind: 'hitPoints', max: 20, spent: 5 }),
    createCounter('P.P.E.', { kind: 'ppe', max: 80, spent: 30 }),
    GOLD,
  ];
  const counterIds = [hashNameToId('P.P.E.')];
  const character = applyOperations(makeCharacter({ counters }), { type: 'rest', counterIds });
  expect(getRemainingByName(character)).toEqual({ 'Hit points': 15, 'P.P.E.': 80, Gold: 212 });
  expect(getRestCounterIds(character)).toEqual(counterIds);
});

test.each([
  ['stunned -4, 2 melees', { name: 'Stunned', combat: -4, melees: 2 }],
  ['stunned −4 for 2 rounds', { name: 'Stunned', combat: -4, melees: 2 }],
  ['stunned -4 for 2 melees.', { name: 'Stunned', combat: -4, melees: 2 }],
  ['stunned -4.', { name: 'Stunned', combat: -4 }],
  ['prone', { name: 'Prone' }],
  ['off-balance -2', { name: 'Off-balance', combat: -2 }],
  ['cursed: saves -2, skills -10%', { name: 'Cursed', saves: -2, skills: -10 }],
  ['drunk -15%, 1 hour', { name: 'Drunk', skills: -15, melees: 240 }],
  ['haste +2 attacks per melee, 1 minute', { name: 'Haste', actions: 2, melees: 4 }],
  [
    'Armor of Ithan 10 M.D.C. per level, 1 minute per level',
    { name: 'Armor of Ithan', pool: { kind: 'mdc', max: 50, spent: 0 }, melees: 20 },
  ],
  ['skin (30 sdc)', { name: 'Skin', pool: { kind: 'sdc', max: 30, spent: 0 } }],
])('parseEffect parses "%s" at level 5', (line, expected) => {
  expect(parseEffect(line, 5).value).toEqual({
    id: hashNameToId(expected.name),
    combat: 0,
    saves: 0,
    skills: 0,
    actions: 0,
    ...expected,
  });
});

test.each([
  ['', { code: 'effectNameMissing' }],
  ['-4, 2 melees', { code: 'effectNameMissing' }],
  ['stunned -4, 2 weeks', { code: 'unexpectedEffectText', excerpt: '2 weeks' }],
  ['stunned 4', { code: 'unexpectedEffectText', excerpt: '4' }],
  ['stunned -4.5', { code: 'unexpectedEffectText', excerpt: '-4.5' }],
])('parseEffect returns an error for "%s"', (line, error) => {
  expect(parseEffect(line, 1)).toEqual({ ok: false, error });
});

test.each(['stunned -1000', 'stunned 0 melees', 'shield 0 M.D.C.', 'shield 1000000 M.D.C.'])(
  'parseEffect rejects the out-of-range amount in "%s"',
  (line) => {
    expect(parseEffect(line, 1).ok).toBe(false);
  },
);

test('an effect that lasts 0 melees is refused with its own error', () => {
  expect(parseEffect('stunned -4, 0 melees', 1).error).toEqual({ code: 'zeroDuration' });
});
