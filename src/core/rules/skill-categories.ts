import type { Attribute } from '../character/attribute';
import { CATEGORIES } from '../character/category';
import type { Character } from '../character/character';
import { type CategorySelection, filterChoicesByKind } from '../character/levels';
import { findByKey, isLanguageOrLiteracy, type Skill } from '../character/skill';
import { createNonZeroTerms } from '../rating/term';
import { isNative } from './native-language';
import { getEffectiveChoices } from './skill-points';
import { isRuleEnabled } from './switches';

/** The only function that reads the `categories` switch. */
export const isCategoryRuleEnabled = (character: Character) =>
  isRuleEnabled(character, 'categories');

/** Returns the selections from the category builder, followed by those from each level. */
export const listSelections = (character: Character): CategorySelection[] => [
  ...(character.training?.selections ?? []),
  ...filterChoicesByKind(getEffectiveChoices(character), 'selection').map(
    ({ selection }) => selection,
  ),
];

export const countSelections = (
  character: Character,
  kind: CategorySelection['kind'],
  id: string,
) =>
  isCategoryRuleEnabled(character)
    ? listSelections(character).filter(
        (selection) => selection.kind === kind && selection.id === id,
      ).length
    : 0;

/** A trade replaces an extra selection in Physical, so it counts only if Physical is selected. */
export const countTrades = (character: Character, target: Attribute | 'sdc') =>
  countSelections(character, 'category', 'Physical') && countSelections(character, 'trade', target);

export const listTrainedCategories = (character: Character) =>
  CATEGORIES.filter((category) => countSelections(character, 'category', category));

export const getExtraSelectionTerms = (count: number) =>
  createNonZeroTerms('Extra selections', 10 * count);

/** Under this rule only languages, literacies and common skills have their own roll options. */
export const isRolledIndividually = (character: Character, skill: Skill) =>
  !isCategoryRuleEnabled(character) ||
  isLanguageOrLiteracy(skill) ||
  (isRuleEnabled(character, 'commonSkills') &&
    !!findByKey(character.rules.commonSkills, skill.key));

/** A native language keeps its book rating. */
export const isRatedBySelections = (character: Character, skill: Skill) =>
  isCategoryRuleEnabled(character) && !isNative(character, skill);

/**
 * A language counts its own selections. A common skill counts the extra selections of its best
 * category.
 */
export const countExtraSelections = (character: Character, skill: Skill) =>
  isLanguageOrLiteracy(skill)
    ? countSelections(character, 'language', skill.id)
    : Math.max(0, ...skill.categories.map((id) => countSelections(character, 'category', id) - 1));
