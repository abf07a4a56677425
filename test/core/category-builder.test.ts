import { expect, test } from 'vitest';
import {
  addClassSkill,
  addSelection,
  canProposeTraining,
  ensureTraining,
  getCategoryCoverage,
  removeSelection,
  updateClassTraining,
} from '../../src/core/advancement/category-builder';
import { listSelectionOptions } from '../../src/core/advancement/selections';
import {
  hasPendingCategories,
  TRADE_SELECTIONS,
  toCategorySelection,
} from '../../src/core/advancement/training';
import { makeCharacter, makeSkill } from '../support/characters';

const blank = makeCharacter({ enabled: ['categories'] });
const withTwoSelections = updateClassTraining(blank, { classCount: 10 });
const createCategorySkill = (category) => makeSkill(category, 30, 5, { categories: [category] });
const covered = [createCategorySkill('Rogue'), createCategorySkill('Science')].reduce(
  addClassSkill,
  withTwoSelections,
);
const listSelectionIds = ({ training }) => training.selections.map(({ id }) => id);

test('selections are recomputed from the class skills until the player changes them', () => {
  expect(listSelectionIds(covered)).toEqual(['Rogue', 'Science']);
  const customized = addClassSkill(
    removeSelection(covered, toCategorySelection('Rogue')),
    createCategorySkill('Medical'),
  );
  expect(listSelectionIds(customized)).toEqual(['Science']);
  expect(getCategoryCoverage(customized)).toMatchObject({
    missing: [{ key: 'Rogue' }, { key: 'Medical' }],
    canImprove: true,
  });
});

test('automatic selection reserves one selection for a literacy', () => {
  const literate = addClassSkill(
    covered,
    makeSkill('Literacy: Elven', 30, 5, { kind: 'literacy' }),
  );
  expect(listSelectionIds(literate)).toHaveLength(1);
});

test('rejects a selection over the limit, and a trade without Physical', () => {
  expect(addSelection(covered, toCategorySelection('Medical'))).toBe(covered);
  expect(addSelection(withTwoSelections, TRADE_SELECTIONS[0])).toBe(withTwoSelections);
  expect(
    listSelectionIds(
      [toCategorySelection('Physical'), TRADE_SELECTIONS[0]].reduce(
        addSelection,
        withTwoSelections,
      ),
    ),
  ).toEqual(['Physical', 'ps']);
});

test('only the selections of the current session can be removed', () => {
  const selectedOptions = listSelectionOptions(covered, [toCategorySelection('Rogue')]).filter(
    ({ count }) => count,
  );
  expect(selectedOptions).toMatchObject([
    { name: 'Rogue', min: 0, canAdd: false },
    { name: 'Science', min: 1, canAdd: false },
  ]);
});

test('categories can be proposed from skills added after the rule was enabled', () => {
  expect(canProposeTraining(ensureTraining(blank))).toBe(false);
  expect(
    canProposeTraining({ ...ensureTraining(blank), skills: [createCategorySkill('Rogue')] }),
  ).toBe(true);
});

test('categories are pending until every selection is spent', () => {
  expect([makeCharacter(), blank, withTwoSelections, covered].map(hasPendingCategories)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});
