import { isEqual } from 'es-toolkit';
import { CATEGORIES } from '../character/category';
import type { Character } from '../character/character';
import type { CategorySelection } from '../character/levels';
import { isLanguageOrLiteracy } from '../character/skill';
import { withoutLast } from '../lists';
import { isNative } from '../rules/native-language';
import { countSelections } from '../rules/skill-categories';
import { canSelect, getSelectionName, TRADE_SELECTIONS, toCategorySelection } from './training';

export const withoutSelection = (selections: CategorySelection[], selection: CategorySelection) =>
  withoutLast(selections, (other) => isEqual(other, selection));

/**
 * Lists what a selection can be spent on. `chosen` holds the character's selections that can still
 * be removed.
 */
export function listSelectionOptions(character: Character, chosen: CategorySelection[]) {
  const countChosen = (selection: CategorySelection) =>
    chosen.filter((other) => isEqual(other, selection)).length;
  const hasPhysical = countSelections(character, 'category', 'Physical') > 0;
  const languages = character.skills.filter(isLanguageOrLiteracy).flatMap((skill) => {
    const selection: CategorySelection = { kind: 'language', id: skill.id };
    return !isNative(character, skill) || countChosen(selection) ? selection : [];
  });
  const trades = TRADE_SELECTIONS.filter((trade) => hasPhysical || countChosen(trade));
  return [...CATEGORIES.map(toCategorySelection), ...trades, ...languages].map((selection) => {
    const count = countSelections(character, selection.kind, selection.id);
    return {
      selection,
      name: getSelectionName(character, selection),
      count,
      min: count - countChosen(selection),
      canAdd: canSelect(character, selection),
    };
  });
}

export type SelectionOption = ReturnType<typeof listSelectionOptions>[number];
