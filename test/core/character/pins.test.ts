import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPinned } from '../../../src/core/character/character';
import { togglePin } from '../../../src/core/character/pins';
import { PERCEPTION_REQUEST } from '../../../src/core/character/roll-request';
import { SEEDED_RUNS } from '../../support/arbitrary';
import { makeCharacter, makeSkillRequest } from '../../support/characters';

const PROWL = makeSkillRequest('Prowl');
const REQUESTS = [
  PROWL,
  PERCEPTION_REQUEST,
  ...['Easy', 'Hard'].map((tier) => ({ kind: 'category', id: 'Rogue', tier })),
  ...['strike', 'damage'].map((use) => ({ kind: 'weapon', id: 'axe', use })),
  { kind: 'counter', id: 'axe' },
  { kind: 'move', id: 'axe' },
];

test('a pin omits per-roll parameters', () => {
  const character = togglePin(makeCharacter(), { ...PROWL, attribute: 'iq', helpers: ['Dance'] });
  expect(character.pins).toStrictEqual([PROWL]);
  expect(isPinned(character, { ...PROWL, mustRoll: true })).toBe(true);
  expect(togglePin(character, { ...PROWL, attribute: 'pp' }).pins).toEqual([]);
});

test('pins keep insertion order', () => {
  expect([PERCEPTION_REQUEST, PROWL].reduce(togglePin, makeCharacter()).pins).toEqual([
    PERCEPTION_REQUEST,
    PROWL,
  ]);
});

test('a category request is pinned with its task, and a second toggle unpins it', () => {
  const lockRequest = { kind: 'category', id: 'Rogue', tier: 'Medium', task: 'Pick Locks' };
  const character = togglePin(makeCharacter(), lockRequest);
  expect([
    isPinned(character, lockRequest),
    isPinned(character, { ...lockRequest, task: undefined }),
  ]).toEqual([true, false]);
  expect(togglePin(character, lockRequest).pins).toEqual([]);
});

test('a request is pinned exactly once after an odd number of toggles', async () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...REQUESTS), { maxLength: 30 }),
    (toggles) => {
      const character = toggles.reduce(togglePin, makeCharacter());
      const expectedPins = REQUESTS.filter(
        (request) => toggles.filter((toggled) => toggled === request).length % 2,
      );
      expect(REQUESTS.filter((request) => isPinned(character, request))).toEqual(expectedPins);
      expect(character.pins).toHaveLength(expectedPins.length);
    },
  );
  await fc.assert(property, SEEDED_RUNS);
});
