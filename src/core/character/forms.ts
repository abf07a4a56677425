import { findById } from '../id';
import { memoizeByIdentity } from '../memoize';
import { adjustSheetTotals } from '../rules/sheet-totals';
import { ATTRIBUTES } from './attribute';
import type { Character } from './character';
import { GEAR_LIST_NAMES } from './gear';

function overlayById<Item extends { id: string }>(baseItems: Item[], overrides: Item[]) {
  return [
    ...overrides.filter(({ id }) => !findById(baseItems, id)),
    ...baseItems.map((item) => findById(overrides, item.id) ?? item),
  ];
}

/**
 * Returns `character` with its active form overlaid. Use the result for rolls and display; never
 * save it.
 */
export const applyActiveForm = memoizeByIdentity((character: Character): Character => {
  const form = findById(character.forms, character.formId);
  if (!form) return character;
  const changedAttributes = ATTRIBUTES.filter((attribute) => form.attributes[attribute] !== null);
  const gearEntries = GEAR_LIST_NAMES.map((list) => [
    list,
    overlayById<{ id: string }>(character[list], form[list]),
  ]);
  // Adjust sheet totals, so that they reflect the form's I.Q. bonus.
  return adjustSheetTotals(character, {
    ...character,
    ...Object.fromEntries(gearEntries),
    attributes: {
      ...character.attributes,
      ...Object.fromEntries(
        changedAttributes.map((attribute) => [attribute, form.attributes[attribute]]),
      ),
    },
    perception: form.perception ?? character.perception,
    damageBonus: form.damageBonus ?? character.damageBonus,
    formId: null,
    changedBy: { name: form.name, attributes: changedAttributes, skillBonuses: form.skillBonuses },
  });
});
