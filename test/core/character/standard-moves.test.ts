import { expect, test } from 'vitest';
import { createMove } from '../../../src/core/character/gear-factories';
import { findMove } from '../../../src/core/character/standard-moves';
import { hashNameToId } from '../../../src/core/id';
import { importSheet } from '../../import/import-helpers';

const createSave = (name, bonus, against = null) =>
  createMove(name, { kind: 'save', bonus, against });
function getBonusAndTarget(moves, name) {
  const { bonus, against } = findMove(moves, hashNameToId(name));
  return [bonus, against];
}

test('an imported Toxins +13 covers both poisons, and no other save', async () => {
  const { character } = await importSheet('Name: Rico\nLevel 3\nSaves: Toxins +13');
  expect(
    ['Lethal poison', 'Non-lethal poison', 'Magic'].map((name) =>
      getBonusAndTarget(character.moves, name),
    ),
  ).toEqual([
    [13, 14],
    [13, 16],
    [0, 12],
  ]);
});

test('Magic covers rituals, at the target number of rituals', () => {
  expect(
    [3, -2].map((bonus) => getBonusAndTarget([createSave('Magic', bonus, 12)], 'Rituals')),
  ).toEqual([
    [3, 16],
    [-2, 16],
  ]);
});

test('a listed save takes precedence over one that covers it', () => {
  expect(
    getBonusAndTarget([createSave('Magic', 5, 12), createSave('Rituals', 1, 17)], 'Rituals'),
  ).toEqual([1, 17]);
});

test('an unlisted standard move has bonus 0 and its default action cost', () => {
  expect(
    ['Parry', 'Dodge', 'Roll with impact'].map((name) => findMove([], hashNameToId(name))),
  ).toMatchObject([
    { bonus: 0, actions: 0 },
    { bonus: 0, actions: 1 },
    { bonus: 0, actions: 1 },
  ]);
});

test('findMove returns undefined for an id that is neither listed nor standard', () => {
  expect(findMove([], hashNameToId('Body flip'))).toBeUndefined();
});
