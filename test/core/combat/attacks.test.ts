import { expect, test } from 'vitest';
import {
  createCounter,
  createForm,
  createMove,
  createPower,
  createWeapon,
} from '../../../src/core/character/gear-factories';
import { buildCombatRoll } from '../../../src/core/combat/combat-roll';
import {
  computeHitCosts,
  payCosts,
  restoreCounters,
  switchForm,
} from '../../../src/core/combat/costs';
import {
  getActiveCounters,
  getRemainingAmount,
  setRemainingAmount,
} from '../../../src/core/combat/counters';
import { DEFAULT_FIRE_MODES, listExtraWeaponUses } from '../../../src/core/combat/weapons';
import { findById, hashNameToId } from '../../../src/core/id';
import { getCheckBonus } from '../../../src/core/roll/check';
import { formatFormula } from '../../../src/core/roll/formula';
import { parseFormula } from '../../../src/core/roll/parse-formula';
import { createSingleRollSpec } from '../../../src/core/roll/roll';
import { getListedSkill, makeCharacter } from '../../support/characters';
import { resolveWithDice } from '../../support/contests';
import { getErrorMessage } from '../../support/error-message';

const ACTIONS = createCounter('Actions', { kind: 'actions', max: 5 });
const SHOTS = createCounter('Shots', { kind: 'ammo', max: 10 });
const PPE = createCounter('P.P.E.', { kind: 'ppe', max: 9 });
const HP = createCounter('Hit points', { kind: 'hitPoints', max: 20 });
const SDC = createCounter('S.D.C.', { kind: 'sdc', max: 27 });
const LEATHER = createCounter('Leather', { kind: 'armour', max: 5 });
const PLATE = createCounter('Plate', { kind: 'mdc', max: 30 });
const RIFLES = getListedSkill('W.P. Energy Rifle', {
  weaponBonuses: [{ to: 'strike', amount: 3 }],
});
const SUIT = createForm('Suit', { counters: [{ ...ACTIONS, max: 9 }], damageBonus: 11 });

const fighter = makeCharacter({
  level: 5,
  damageBonus: 4,
  skills: [RIFLES],
  moves: [
    createMove('Strike', { bonus: 2, critical: 18, actions: 1 }),
    createMove('Initiative'),
    createMove('Parry'),
  ],
  weapons: [
    createWeapon('Sword', { kind: 'melee', damage: '2D6' }),
    createWeapon('Vibro-knife', { kind: 'melee', damage: '1D6 M.D.' }),
    createWeapon('Rifle', {
      kind: 'ranged',
      damage: '3D6',
      proficiencyId: RIFLES.id,
      ammoId: SHOTS.id,
      fireModes: DEFAULT_FIRE_MODES,
    }),
  ],
  powers: [
    createPower('Lightning', { counterId: PPE.id, cost: 15, dice: '1D6 M.D. per level' }),
    createPower('Blast', { counterId: PPE.id, cost: null, dice: '1D4 per P.P.E.' }),
  ],
  counters: [ACTIONS, SHOTS, PPE, HP, SDC, LEATHER, PLATE],
  forms: [SUIT],
});

const buildRoll = (character, kind, name, options) =>
  buildCombatRoll(character, { kind, id: hashNameToId(name), ...options });
const payForRoll = (character, ...rollArgs) =>
  payCosts(character, buildRoll(character, ...rollArgs).costs);
const getRemaining = (character, ...counters) =>
  counters.map(({ id }) => getRemainingAmount(findById(getActiveCounters(character), id)));
const getDamageFormula = (character, name) =>
  formatFormula(buildRoll(character, 'weapon', name).spec.formula);
const rollDamage = (text, dice, multipliers) =>
  resolveWithDice(
    createSingleRollSpec('', { formula: parseFormula(text, multipliers).value }),
    dice,
  ).damage;

test('Ca: a critical doubles that attack, bonus included, and no other', () => {
  const { spec } = buildRoll(fighter, 'weapon', 'Sword');
  expect(
    [18, 17].map((naturalDie) => resolveWithDice(spec, [naturalDie, 3, 5]).damage.total),
  ).toEqual([24, 12]);
});

test('the damage bonus applies to S.D.C. melee weapons and comes from the active form', () => {
  expect(['Sword', 'Vibro-knife', 'Rifle'].map((name) => getDamageFormula(fighter, name))).toEqual([
    '2D6+4',
    '1D6 M.D.',
    '3D6',
  ]);
  expect(getDamageFormula(switchForm(fighter, SUIT.id), 'Sword')).toBe('2D6+11');
});

test('Cd: dice per level, and a multiplied bracket', () => {
  expect(
    resolveWithDice(buildRoll(fighter, 'power', 'Lightning').spec, [1, 2, 3, 4, 5, 6]).damage.faces,
  ).toHaveLength(5);
  expect(rollDamage('(2D4+2)x10', [1, 4]).total).toBe(70);
});

test.each([
  ['(2D4+2)x10 M.D.', '(2D4+2)x10 M.D.'],
  ['10*(1d6-1)+3', '(1D6-1)x10+3'],
  ['(1D6+1)x2+1D4', '1D6x2+1D4+2'],
  ['4*1d6', '1D6x4'],
  ['1d6 + -1', '1D6-1'],
  ['1D6/lvl M.D.', '3D6 M.D.'],
  ['4D6 + 1D6 per level', '4D6+3D6'],
  ['1D4+1 per level of experience', '3D4+3'],
  ['10 M.D.C. per level', '30 M.D.C.'],
])('%s parses at level 3 as %s', (text, expected) => {
  expect(formatFormula(parseFormula(text, { level: 3, point: 1 }).value)).toBe(expected);
});

test('Cf: a burst and an aimed shot apply their own bonuses and costs', () => {
  const fireModeOptions = ['burst', 'aimed'].map((name) => ({ fireModeId: hashNameToId(name) }));
  expect(
    fireModeOptions.map((option) =>
      getCheckBonus(buildRoll(fighter, 'weapon', 'Rifle', option).spec.checks[0]),
    ),
  ).toEqual([1, 5]);
  const after = fireModeOptions.reduce(
    (character, option) => payForRoll(character, 'weapon', 'Rifle', option).character,
    fighter,
  );
  expect(getRemaining(after, SHOTS, ACTIONS)).toEqual([6, 2]);
});

test('Cg: an unaffordable power still rolls, and reports its shortfall', () => {
  const payment = payForRoll(fighter, 'power', 'Lightning');
  expect(payment.changes.at(-1)).toMatchObject({ after: 0, shortfall: 6 });
});

test('a cost chosen when casting sets the dice count', () => {
  expect(formatFormula(buildRoll(fighter, 'power', 'Blast', { cost: 6 }).spec.formula)).toBe('6D4');
  expect(getRemaining(payForRoll(fighter, 'power', 'Blast', { cost: 6 }).character, PPE)).toEqual([
    3,
  ]);
});

test('a parry and damage alone cost nothing, and initiative refills the actions', () => {
  const withOneAction = setRemainingAmount(fighter, ACTIONS.id, 1);
  expect(payForRoll(withOneAction, 'move', 'Parry').changes).toEqual([]);
  expect(payForRoll(withOneAction, 'weapon', 'Rifle', { use: 'damage' }).changes).toEqual([]);
  const payment = payForRoll(withOneAction, 'move', 'Initiative');
  expect(getRemaining(payment.character, ACTIONS)).toEqual([5]);
});

test('a character without counters has no costs', () => {
  expect(buildRoll({ ...fighter, counters: [] }, 'weapon', 'Sword').costs).toEqual([]);
});

test('Ce: damage overflows from armour to S.D.C. to hit points, but not from M.D.C.', () => {
  const applyHit = ({ id }, damage) => payCosts(fighter, computeHitCosts(fighter, id, damage));
  expect(getRemaining(applyHit(SDC, 34).character, SDC, HP)).toEqual([0, 13]);
  expect(getRemaining(applyHit(LEATHER, 60).character, LEATHER, SDC, HP)).toEqual([0, 0, -8]);
  expect(applyHit(PLATE, 34).changes).toEqual([
    { name: 'Plate', before: 30, after: 0, max: 30, shortfall: 4 },
  ]);
});

test('spent actions carry over to another form, where a rest restores them', () => {
  const payment = payForRoll(fighter, 'weapon', 'Rifle');
  const inSuitForm = switchForm(payment.character, SUIT.id);
  expect(getRemaining(inSuitForm, ACTIONS, SHOTS)).toEqual([8, 9]);
  expect(restoreCounters(inSuitForm)).toEqual({ ...fighter, formId: SUIT.id });
});

test('switching to a form with fewer actions preserves the spent count', () => {
  const payment = payForRoll(
    setRemainingAmount(switchForm(fighter, SUIT.id), ACTIONS.id, 2),
    'move',
    'Strike',
  );
  const onFoot = switchForm(payment.character, null);
  const getSuitActions = ({ character }) => getRemaining(switchForm(character, SUIT.id), ACTIONS);
  expect(getSuitActions({ character: onFoot })).toEqual([1]);
  expect(getSuitActions(payForRoll(onFoot, 'move', 'Strike'))).toEqual([1]);
});

test('a throw is offered only where it differs from the strike', () => {
  const listUses = (bonuses) =>
    listExtraWeaponUses(fighter, createWeapon('Dart', { kind: 'thrown', bonuses }));
  expect(listUses([])).toEqual([]);
  expect(listUses([{ to: 'strike', amount: 1 }])).toEqual([]);
  expect(listUses([{ to: 'throw', amount: 1 }])).toEqual(['throw']);
});

test('returns an error if the cost takes a power over the dice limit', () => {
  const getError = (cost) => getErrorMessage(buildRoll(fighter, 'power', 'Blast', { cost }));
  expect([1000, 1001].map(getError)).toEqual([undefined, 'A formula has at most 1,000 dice.']);
});

test('returns an error for dice per point at cost 0, but not for other dice', () => {
  const getError = (name, cost) => getErrorMessage(buildRoll(fighter, 'power', name, { cost }));
  expect([getError('Blast', 0), getError('Blast', 1), getError('Lightning', 0)]).toEqual([
    'Dice per point need a cost of 1 or more.',
    undefined,
    undefined,
  ]);
});

test('returns an error only for attack and damage rolls if the level takes a weapon over the dice limit', () => {
  const weapons = [createWeapon('Maul', { damage: '200D6 per level' }), createWeapon('Net')];
  const getError = (level, use, name = 'Maul') =>
    getErrorMessage(buildRoll({ ...fighter, level, weapons }, 'weapon', name, { use }));
  for (const use of ['strike', 'throw', 'damage'])
    expect([getError(5, use), getError(6, use)]).toEqual([
      undefined,
      'A formula has at most 1,000 dice.',
    ]);
  expect([getError(6, 'parry'), getError(6, 'strike', 'Net')]).toEqual([undefined, undefined]);
});
