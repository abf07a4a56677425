import { expect, test } from 'vitest';
import { getRemainingAmount } from '../../src/core/combat/counters';
import { buildCharacter } from '../../src/import/builder/build-character';
import { parseGearLine } from '../../src/import/gear-line';
import { parseSingleSheet } from '../../src/import/text/parse-text';

const importText = (text) => buildCharacter(parseSingleSheet(`Name: Og\nLevel: 5\n${text}`)).value;
const importPower = (line) => importText(`P.P.E.: 50\n\nSpells\n${line}`).powers[0];
const listCounters = (text) =>
  importText(text).counters.map((counter) => [
    counter.name,
    counter.kind,
    getRemainingAmount(counter),
  ]);

test.each([
  ['Armor of Ithan (10): 10 M.D.C. per level', '10 M.D.C. per level'],
  ['Stone Skin (8): 30 S.D.C., 2 melees per level', '30 S.D.C., 2 melees per level'],
  ['Wall of Stone (15): 50 M.D.C. per level', undefined],
  ['Spark (2): 5 S.D.C. damage', undefined],
  ['Fire Bolt (7): 4D6 M.D.', undefined],
])('reads the effect on the caster of %s', (line, effect) => {
  expect(importPower(line).effect).toBe(effect);
});

test('reads the further dice and percentages of a power', () => {
  expect(importPower('Heal Wounds (10): 3D6 S.D.C. and 1D6 hit points')).toMatchObject({
    dice: '3D6',
    extraRolls: [{ name: 'Hit points', dice: '1D6' }],
  });
  expect(importPower('Object Read (6): impressions 66%, images 58%, present 48%')).toMatchObject({
    percent: 66,
    extraRolls: [
      { name: 'Images', percent: 58 },
      { name: 'Present', percent: 48 },
    ],
  });
});

test.each([
  'Natural A.R. 12\nS.D.C. 40',
  'S.D.C.: 40, Natural Armor Rating: 12',
  'Natural AR: 12, SDC 40',
])('puts the natural A.R. of %j on the body', (text) => {
  expect(importText(text).counters).toMatchObject([{ kind: 'sdc', max: 40, armourRating: 12 }]);
});

test('reads gold, credits and experience as tallies', () => {
  expect(listCounters('Gold: 212\nCredits: 1,500\nXP: 2,300')).toEqual([
    ['Gold', 'tally', 212],
    ['Credits', 'tally', 1500],
    ['Experience', 'tally', 2300],
  ]);
});

test('a tally below an armour is not read as armour', () => {
  expect(listCounters('\nArmor\nGold coins: 212').filter(([, kind]) => kind !== 'tally')).toEqual(
    [],
  );
  expect(listCounters('\nArmor\nGold Shield, A.R. 16, S.D.C. 100')).toEqual([
    ['Gold Shield', 'armour', 100],
  ]);
  expect(listCounters('\nArmor\nGold plate armor, A.R. 16, S.D.C. 100\nGold: 212')).toEqual([
    ['Gold plate armor', 'armour', 100],
    ['Gold', 'tally', 212],
  ]);
});

test('reads a counted location as that many locations', () => {
  expect(
    listCounters(
      '\nArmor\nWalker, M.D.C. by Location\nArms (2): 270 each\nWheels (3): 10 each\nMain Body: 770',
    ).map(([name, , amount]) => [name, amount]),
  ).toEqual([
    ['Main body', 770],
    ['Left arm', 270],
    ['Right arm', 270],
    ['Wheel 1', 10],
    ['Wheel 2', 10],
    ['Wheel 3', 10],
  ]);
});

test('a typed line gives a tally or a natural A.R.', () => {
  const [gold] = parseGearLine('gold 212').value;
  expect([gold.item.kind, getRemainingAmount(gold.item)]).toEqual(['tally', 212]);
  expect(parseGearLine('Natural A.R. 12').value).toMatchObject([
    { item: { kind: 'sdc' }, explicitFields: { armourRating: 12 } },
  ]);
});
