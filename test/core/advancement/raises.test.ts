import { expect, test } from 'vitest';
import { withRaiseAmount } from '../../../src/core/advancement/level-offer';
import { applyLevelUp, createLevelDraft } from '../../../src/core/advancement/level-up';
import { revertLevel } from '../../../src/core/advancement/revert-level';
import { createCounter, createForm, createMove } from '../../../src/core/character/gear-factories';
import { hashNameToId } from '../../../src/core/id';
import { diffCharacters } from '../../../src/ui/components/differences';
import { diffTileValues } from '../../../src/ui/components/tile-differences';
import { makeCharacter } from '../../support/characters';
import { gainLevel } from '../../support/levels';

const SUIT_ID = hashNameToId('Suit');
const character = makeCharacter({
  moves: [createMove('Parry', { bonus: 2 })],
  counters: [createCounter('Hit points', { kind: 'hitPoints', max: 20, spent: 3 })],
  forms: [createForm('Suit', { moves: [createMove('Parry', { bonus: 5 })] })],
  formId: SUIT_ID,
});
const makeRaise = (stat, name, amount, formId = null) => ({
  kind: 'raise',
  stat,
  id: name && hashNameToId(name),
  formId,
  amount,
});
const RAISES = [
  makeRaise('counters', 'Hit points', 4),
  makeRaise('moves', 'Parry', 1, SUIT_ID),
  makeRaise('damageBonus', '', 2),
];

test('a raise applies to the character or form that owns the value, and revertLevel undoes it', () => {
  const after = gainLevel(character, RAISES);
  expect(after).toMatchObject({
    damageBonus: 2,
    moves: [{ bonus: 2 }],
    counters: [{ max: 24, spent: 3 }],
    forms: [{ moves: [{ bonus: 6 }] }],
  });
  expect(revertLevel(after)).toEqual(character);
});

test('ignores a raise whose target is missing or not owned by the form, or that exceeds the limit', () => {
  const after = gainLevel(character, [
    makeRaise('moves', 'Removed move', 1),
    makeRaise('moves', 'Parry', 1, 'gone'),
    makeRaise('damageBonus', '', 1, SUIT_ID),
    makeRaise('moves', 'Parry', 998),
  ]);
  expect(after).toEqual(gainLevel(character));
});

test('a second raise of the same target replaces the first', () => {
  const target = { stat: 'counters', id: hashNameToId('Hit points'), formId: null };
  const draft = withRaiseAmount(withRaiseAmount(createLevelDraft(character), target, 6), target, 2);
  expect(applyLevelUp(character, draft).counters[0].max).toBe(22);
});

test('change summaries and comparisons prefix a label with the form name', () => {
  const after = gainLevel(character, RAISES);
  const formatChanges = (changes) =>
    changes.map(({ label, before, after }) => `${label} ${before} ${after}`);
  expect(formatChanges(diffTileValues(character, after))).toEqual(
    expect.arrayContaining(['Hit points 20 24', 'Damage bonus +0 +2', 'Suit: Parry +5 +6']),
  );
  expect(formatChanges(diffCharacters(character, after))).toContain('Suit: Parry +5 +6');
  const renamed = { ...character, forms: [{ ...character.forms[0], name: 'Rig' }], formId: null };
  expect(diffCharacters({ ...character, formId: null }, renamed)).toHaveLength(1);
});
