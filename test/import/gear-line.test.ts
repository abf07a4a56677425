import { expect, test } from 'vitest';
import { parseGearLine } from '../../src/import/gear-line';

test.each([
  [
    'Laser rifle 3D6 M.D., 2,000 ft, 20 shots, +2',
    {
      shots: 20,
      item: {
        name: 'Laser rifle',
        kind: 'ranged',
        damage: '3D6 M.D.',
        range: 2000,
        bonuses: [{ to: 'strike', amount: 2 }],
      },
    },
  ],
  [
    'Fire Ball 10 PPE 1D4 M.D. per level',
    {
      costCounter: { kind: 'ppe' },
      item: { name: 'Fire Ball', cost: 10, dice: '1D4 M.D. per level' },
    },
  ],
  ['C-12 rifle 4D6+2, ranged', { item: { name: 'C-12 rifle', damage: '4D6+2', bonuses: [] } }],
  ['armour 38 AR 13', { item: { kind: 'armour', max: 38, armourRating: 13 } }],
  ['Main body 770 M.D.C.', { item: { kind: 'mdc', max: 770 } }],
  ['hp 31', { item: { kind: 'hitPoints', max: 31 } }],
  ['parry +5', { item: { name: 'Parry', bonus: 5 } }],
  ['save vs magic -1', { item: { name: 'Magic', bonus: -1, against: 12 } }],
  ['attacks 5', { item: { kind: 'actions', max: 5 } }],
  ['Charm/impress 40%', { list: 'chances', item: { percent: 40 } }],
])('%s gives exactly one candidate', (line, expectedCandidate) =>
  expect(parseGearLine(line).value).toMatchObject([expectedCandidate]),
);

test.each([
  ['Zapper 1D6', ['In hand', 'Thrown', 'Gun or bow', 'A power']],
  ['armour 38', ['S.D.C. armour', 'M.D.C. armour']],
  ['Possession +2', ['A move', 'A save']],
])('%s gives several candidates', (line, expectedLabels) =>
  expect(parseGearLine(line).value.map(({ label }) => label)).toEqual(expectedLabels),
);

test.each(['3D6', 'Knife 1D', 'Knife 1D6, 7', 'Bolt 5 PPE, 20 shots', 'hp 31 +2'])(
  '%s is rejected',
  (line) => expect(parseGearLine(line).ok).toBe(false),
);
