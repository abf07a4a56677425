import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createCounter,
  createFireMode,
  createForm,
  createWeapon,
} from '../../../src/core/character/gear-factories';
import {
  isSameSheet,
  mergeLinkedCharacter,
  pairCounters,
} from '../../../src/core/character/revisions';
import { anyCharacter, SEEDED_RUNS } from '../../support/arbitrary';
import { getListedSkill, makeCharacter, makeSkillRequest } from '../../support/characters';

const [HEALTH, SHELL] = [
  createCounter('Hit points', { max: 20 }),
  createCounter('Shell', { max: 90 }),
];
const LINEAGE = [{ deviceId: 'phone', count: 2 }];
const BURST = createFireMode('Burst');
const SUIT = createForm('Suit', { counters: [SHELL] });
const unplayed = makeCharacter({
  id: 'here',
  skills: [getListedSkill('Prowl'), getListedSkill('Cook')],
  counters: [HEALTH],
  weapons: [createWeapon('Rifle', { fireModes: [BURST] })],
  forms: [SUIT],
});
const played = {
  ...unplayed,
  counters: [{ ...HEALTH, spent: 7 }],
  weapons: [{ ...unplayed.weapons[0], fireModeId: BURST.id }],
  forms: [{ ...SUIT, counters: [{ ...SHELL, spent: 30 }] }],
  formId: SUIT.id,
  pins: [makeSkillRequest('Prowl'), makeSkillRequest('Cook')],
};

test('isSameSheet ignores play state and detects sheet edits', () => {
  expect(isSameSheet(unplayed, { ...played, editedAt: 5, lineage: LINEAGE })).toBe(true);
  const edits = [
    { level: 2 },
    { skills: [] },
    { counters: [{ ...HEALTH, max: 21 }] },
    { forms: [{ ...SUIT, counters: [] }] },
  ];
  for (const edit of edits) expect(isSameSheet(unplayed, { ...unplayed, ...edit })).toBe(false);
});

test('mergeLinkedCharacter takes the linked sheet and keeps local play state and notes', () => {
  const linked = {
    ...unplayed,
    id: 'there',
    level: 2,
    lineage: LINEAGE,
    counters: [{ ...HEALTH, name: 'Life', max: 26 }],
  };
  expect(mergeLinkedCharacter({ ...played, notes: 'Owes 50' }, linked)).toEqual({
    ...played,
    level: 2,
    lineage: LINEAGE,
    notes: 'Owes 50',
    counters: [{ ...HEALTH, name: 'Life', max: 26, spent: 7 }],
  });
});

test('mergeLinkedCharacter takes the linked notes if there are any', () => {
  const linked = { ...unplayed, notes: 'Paid' };
  expect(mergeLinkedCharacter({ ...played, notes: 'Owes 50' }, linked).notes).toBe('Paid');
});

test('mergeLinkedCharacter drops the counters that the sender removed, in every form', () => {
  const linked = { ...unplayed, counters: [], forms: [{ ...SUIT, counters: [] }] };
  expect(mergeLinkedCharacter(played, linked)).toMatchObject({
    counters: [],
    forms: [{ counters: [] }],
  });
});

test.each([
  [false, [7, 4], 30],
  [true, [2, 4], 0],
])(
  'mergeLinkedCharacter with takesWounds %s gives spent %j, and %i in the form',
  (takesWounds, expectedSpent, expectedFormSpent) => {
    const addedCounter = createCounter('Shots', { max: 10, spent: 4 });
    const linked = { ...unplayed, counters: [{ ...HEALTH, spent: 2 }, addedCounter] };
    expect(mergeLinkedCharacter(played, linked, takesWounds)).toMatchObject({
      counters: expectedSpent.map((spent) => ({ spent })),
      forms: [{ counters: [{ spent: expectedFormSpent }] }],
      weapons: [{ fireModeId: BURST.id }],
      formId: SUIT.id,
      pins: played.pins,
    });
  },
);

test('pairCounters matches counters by id within the same form only', () => {
  const [localHealth, localShell] = [played.counters[0], played.forms[0].counters[0]];
  expect(pairCounters(played, unplayed)).toEqual([
    { local: localHealth, linked: HEALTH },
    { local: localShell, linked: SHELL },
  ]);
  const unpaired = [{ local: localHealth }, { local: localShell }];
  const swapped = { ...unplayed, counters: [SHELL], forms: [{ ...SUIT, counters: [HEALTH] }] };
  expect(pairCounters(played, swapped)).toEqual(unpaired);
  expect(pairCounters(played, { ...swapped, forms: [] })).toEqual(unpaired);
});

test('mergeLinkedCharacter drops references to a skill, fire mode or form that the link lacks', () => {
  const linked = {
    ...unplayed,
    skills: [getListedSkill('Cook')],
    weapons: [createWeapon('Rifle')],
    forms: [],
  };
  expect(mergeLinkedCharacter(played, linked)).toMatchObject({
    pins: [makeSkillRequest('Cook')],
    weapons: [{ fireModeId: null }],
    formId: null,
  });
});

test('mergeLinkedCharacter is idempotent', async () => {
  const property = fc.property(anyCharacter, anyCharacter, (local, linked) => {
    const updated = mergeLinkedCharacter(local, linked);
    expect(mergeLinkedCharacter(updated, linked)).toEqual(updated);
  });
  await fc.assert(property, { ...SEEDED_RUNS, numRuns: 30 });
});
