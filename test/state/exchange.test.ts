import { afterEach, beforeEach, expect, test } from 'vitest';
import {
  createCounter,
  createForm,
  createMove,
  createPower,
  createWeapon,
} from '../../src/core/character/gear-factories';
import { listDefences } from '../../src/core/combat/attacks';
import { getActiveCounters, getRemainingAmount } from '../../src/core/combat/counters';
import { getExchangeOutcome } from '../../src/core/fight/exchange';
import { hashNameToId } from '../../src/core/id';
import type { App } from '../../src/state/app';
import { saveCharacter } from '../../src/state/characters';
import { adjustCounter, changeForm, createCombatAction } from '../../src/state/combat';
import { createActiveCharacterHandle, createCombatantHandle } from '../../src/state/editing';
import { addEffectLine } from '../../src/state/effects';
import {
  createDefenceAction,
  createImpactAction,
  findActiveExchange,
  selectTarget,
  skipDefence,
  startUndefendedExchange,
  takeDamage,
} from '../../src/state/exchange';
import {
  addFoes,
  addNameOnlyRow,
  advanceTurn,
  passTurn,
  rollAllInitiative,
  setInitiative,
  setPartyMembership,
  startNewMelee,
} from '../../src/state/fight';
import { summarizeExchange } from '../../src/ui/components/result/exchange-summary';
import { summarizeLogEntry } from '../../src/ui/components/result/summarize';
import { makeCharacter } from '../support/characters';
import { closeBrowser, openBrowser, openTab, syncAllTabs } from '../support/tab';
import { readLogEntries, undoStep } from './helpers';

const createActions = (max) => createCounter('Actions', { kind: 'actions', max });
const ORC = makeCharacter({
  name: 'Orc',
  weapons: [createWeapon('Axe', { kind: 'melee', damage: '1D20' })],
  counters: [createActions(3), createCounter('Hit points', { kind: 'hitPoints', max: 10 })],
});
const ANN = makeCharacter({
  id: 'ann',
  name: 'Ann',
  level: 5,
  moves: [createMove('Parry', { bonus: 3 })],
  weapons: ORC.weapons,
  powers: [
    createPower('Ward', {
      cost: 10,
      counterId: hashNameToId('P.P.E.'),
      effect: '10 M.D.C. per level, 2 melees',
    }),
  ],
  counters: [
    createActions(4),
    createCounter('Leather', { kind: 'armour', max: 38, armourRating: 13 }),
    createCounter('S.D.C.', { kind: 'sdc', max: 27 }),
    createCounter('P.P.E.', { kind: 'ppe', max: 50 }),
  ],
  forms: [createForm('Suit', { counters: [createActions(6)] })],
});
const AXE = { kind: 'weapon', id: hashNameToId('Axe') };
const [PARRY] = listDefences(ANN);

let tab: App;
const getRow = (name) => tab.fightRows.value.find((row) => row.name.startsWith(name));
const createHandle = (name) =>
  createCombatantHandle(tab, getRow(name).character, getRow(name).isFoe ? 'foes' : 'characters');
const getAmounts = (name) =>
  Object.fromEntries(
    getActiveCounters(getRow(name).character).map((counter) => [
      counter.name,
      getRemainingAmount(counter),
    ]),
  );
const getTurnName = () =>
  tab.fightRows.value.find(({ id }) => id === tab.activeFight.value.turn.id).name;
const rollAttack = (name, dice = [10, 1]) =>
  tab.performRoll(createCombatAction(createHandle(name), AXE), dice);
const rollParry = (die) =>
  tab.performRoll(createDefenceAction(tab, findActiveExchange(tab), createHandle('Ann'), PARRY), [
    die,
  ]);

async function attackAnn(strike, damage) {
  await rollAttack('Orc', [strike, damage]);
  selectTarget(tab, findActiveExchange(tab), getRow('Ann'));
}

beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, ANN);
  setPartyMembership(tab, ['ann'], true);
  addFoes(tab, [ORC], 1);
  setInitiative(tab, 'ann', 15);
  setInitiative(tab, getRow('Orc').id, 10);
  startNewMelee(tab);
});
afterEach(closeBrowser);

test.each([
  [13, { Leather: 23, 'S.D.C.': 27 }],
  [14, { Leather: 38, 'S.D.C.': 12 }],
])(
  'a strike of %i on A.R. 13 is one log entry, whose steps can each be undone',
  async (strike, expected) => {
    await attackAnn(strike, 15);
    await rollParry(2);
    takeDamage(tab, findActiveExchange(tab), false);
    await syncAllTabs();
    tab = await openTab();
    expect(getAmounts('Ann')).toMatchObject(expected);
    expect(await readLogEntries(tab)).toMatchObject([
      {
        exchange: {
          strike: { total: strike },
          defence: { roll: { total: 5 } },
          taken: { amount: 15 },
        },
      },
    ]);
    undoStep(tab);
    expect(getAmounts('Ann')).toMatchObject({ Leather: 38, 'S.D.C.': 27 });
    undoStep(tab);
    const [{ exchange }] = await readLogEntries(tab);
    expect([exchange.target.name, exchange.defence, exchange.taken]).toEqual([
      'Ann',
      undefined,
      undefined,
    ]);
  },
);

test('Take in two tabs applies the damage once', async () => {
  await attackAnn(14, 15);
  await syncAllTabs();
  for (const openedTab of [tab, await openTab()])
    takeDamage(openedTab, findActiveExchange(openedTab), false);
  await syncAllTabs();
  expect(getAmounts('Ann')['S.D.C.']).toBe(12);
});

test('a roll with impact of 16 against 16 halves 15 damage, for one action', async () => {
  await attackAnn(16, 15);
  await tab.performRoll(
    createImpactAction(tab, findActiveExchange(tab), createHandle('Ann')),
    [16],
  );
  takeDamage(tab, findActiveExchange(tab), true);
  expect(getAmounts('Ann')).toMatchObject({ 'S.D.C.': 20, Actions: 3 });
});

test('a stun changes the parry of its target until two melees have passed', async () => {
  addEffectLine(tab, [createHandle('Ann')], 'stunned -4, 2 melees');
  const outcomes = [];
  for (let melee = 0; melee < 3; melee++) {
    await attackAnn(17, 1);
    outcomes.push(getExchangeOutcome((await rollParry(14)).exchange));
    startNewMelee(tab);
  }
  expect(outcomes).toEqual(['hit', 'hit', 'avoided']);
});

test('the pool of a power takes a called hit before the armour', async () => {
  const ann = createActiveCharacterHandle(tab);
  await tab.performRoll(createCombatAction(ann, { kind: 'power', id: hashNameToId('Ward') }));
  startUndefendedExchange(tab, ann, { damage: { amount: 12, isMega: true } });
  takeDamage(tab, findActiveExchange(tab), false);
  expect(ann.character.effects).toMatchObject([{ name: 'Ward', pool: { max: 50, spent: 12 } }]);
  expect(getAmounts('Ann')).toMatchObject({ Leather: 38, 'P.P.E.': 40 });
});

test('an attack after a change of form on one’s turn costs one action', async () => {
  changeForm(createHandle('Ann'), hashNameToId('Suit'));
  await rollAttack('Ann');
  advanceTurn(tab);
  expect(getAmounts('Ann').Actions).toBe(5);
});

test('an attack out of turn is that combatant’s next turn', async () => {
  await rollAttack('Orc');
  advanceTurn(tab);
  expect([getTurnName(), getAmounts('Orc').Actions, getAmounts('Ann').Actions]).toEqual([
    'Ann',
    2,
    3,
  ]);
});

test('Pass moves the turn and spends no action', () => {
  passTurn(tab);
  expect([getTurnName(), getAmounts('Ann').Actions]).toEqual([getRow('Orc').name, 4]);
});

test('the highest initiative, typed before anyone acts, goes first and is not rolled over', async () => {
  addNameOnlyRow(tab, 'Rico', 25);
  await rollAllInitiative(tab);
  expect([getTurnName(), getRow('Rico').initiative, getRow('Ann').initiative]).toEqual([
    'Rico',
    25,
    15,
  ]);
});

test('a foe that is down does not roll initiative', async () => {
  setInitiative(tab, getRow('Orc').id, null);
  adjustCounter(tab, createHandle('Orc'), {
    type: 'hit',
    counterId: hashNameToId('Hit points'),
    amount: 10,
  });
  await rollAllInitiative(tab);
  expect(getRow('Orc').initiative ?? null).toBeNull();
});

test('a hit that is closed before Take is reported, and logged as not taken', async () => {
  await attackAnn(13, 15);
  skipDefence(tab, findActiveExchange(tab));
  const { entry } = findActiveExchange(tab);
  advanceTurn(tab);
  expect(tab.activeNotice.value.text).toBe('The hit on Ann was not taken. Undo brings it back.');
  expect(summarizeLogEntry(entry).sentence).toMatch(/Not taken yet\.$/);
});

test.each([
  [{ amount: 11, isMega: true }, 1100, '11 M.D., as 1100 to Armour'],
  [{ amount: 13, isMega: false }, 0, '13 damage, too little to harm Armour'],
  [{ amount: 13, isMega: false }, 13, '13 damage to Armour'],
])('%o that counts as %i is previewed as "%s"', (damage, amount, expected) => {
  const exchange = {
    damage,
    hitTarget: 5,
    target: { id: 'ann', name: 'Ann' },
    defence: { kind: 'none' },
    location: { route: 'armour', counterName: 'Armour', amount },
  };
  expect(summarizeExchange({}, exchange).footnote).toBe(expected);
});
