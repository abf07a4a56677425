import { expect, test } from 'vitest';
import {
  createCounter,
  createFireMode,
  createMove,
  createWeapon,
} from '../../../src/core/character/gear-factories';
import { buildCombatRoll } from '../../../src/core/combat/combat-roll';
import { selectFireMode } from '../../../src/core/combat/fire-modes';
import { DEFAULT_FIRE_MODES } from '../../../src/core/combat/weapons';
import { hashNameToId } from '../../../src/core/id';
import { getCheckBonus } from '../../../src/core/roll/check';
import { formatFormula } from '../../../src/core/roll/formula';
import { makeCharacter } from '../../support/characters';
import { resolveWithDice } from '../../support/contests';

const ACTIONS = createCounter('Actions', { kind: 'actions', max: 5 });
const SHOTS = createCounter('Shots', { kind: 'ammo', max: 10 });

function buildAttack(weapons, use) {
  const character = makeCharacter({
    damageBonus: 2,
    moves: [createMove('Strike', { bonus: 3 })],
    weapons,
    counters: [ACTIONS, SHOTS],
  });
  return buildCombatRoll(character, { kind: 'weapon', id: weapons[0].id, use });
}

const KNIFE = createWeapon('Knife', { kind: 'melee', damage: '1D6' });
const SWORD = createWeapon('Sword', { kind: 'melee', damage: '1D8', pairedId: KNIFE.id });

test('paired weapons make one strike for one action, with the damage of both', () => {
  const { spec, costs } = buildAttack([SWORD, KNIFE], 'paired');
  expect(costs).toEqual([{ counterId: ACTIONS.id, amount: 1 }]);
  const { outcomes, damage } = resolveWithDice(spec, [10, 7, 4]);
  expect(outcomes.map(({ total }) => total)).toEqual([13]);
  expect(damage.total).toBe(7 + 2 + 4 + 2);
});

test('paired guns each spend their ammunition', () => {
  const clip = { kind: 'ranged', damage: '2D6', ammoId: SHOTS.id };
  const left = createWeapon('Left', clip);
  expect(
    buildAttack([createWeapon('Right', { ...clip, pairedId: left.id }), left], 'paired').costs,
  ).toEqual([
    { counterId: ACTIONS.id, amount: 1 },
    { counterId: SHOTS.id, amount: 1 },
    { counterId: SHOTS.id, amount: 1 },
  ]);
});

test('there is no paired roll if pairedId is dangling or the damage units differ', () => {
  expect(buildAttack([SWORD], 'paired')).toBeUndefined();
  expect(buildAttack([SWORD, { ...KNIFE, damage: '1D6 M.D.' }], 'paired')).toBeUndefined();
});

const RIFLE = createWeapon('Rifle', {
  kind: 'ranged',
  damage: '2D6 M.D.',
  ammoId: SHOTS.id,
  fireModes: [...DEFAULT_FIRE_MODES, createFireMode('ion', { damage: '3D6 M.D.', shots: 2 })],
});

test.each([
  [['aimed'], [2, '2D6 M.D.', 2, 1]],
  [['ion'], [0, '3D6 M.D.', 1, 2]],
  [
    ['ion', 'aimed'],
    [2, '3D6 M.D.', 2, 2],
  ],
  [
    ['aimed', 'ion'],
    [2, '3D6 M.D.', 2, 2],
  ],
  [
    ['ion', 'aimed', 'aimed'],
    [0, '3D6 M.D.', 1, 2],
  ],
  [
    ['aimed', 'wild'],
    [-6, '2D6 M.D.', 1, 1],
  ],
  [
    ['burst', 'aimed'],
    [2, '2D6 M.D.', 2, 1],
  ],
])(
  'selecting the fire modes %j gives the bonus, damage, actions and shots %j',
  (names, expected) => {
    const weapon = { ...RIFLE };
    for (const name of names) Object.assign(weapon, selectFireMode(weapon, hashNameToId(name)));
    const { spec, costs } = buildAttack([weapon]);
    expect([
      getCheckBonus(spec.checks[0]),
      formatFormula(spec.formula),
      ...costs.map(({ amount }) => amount),
    ]).toEqual(expected);
  },
);
