import { findById, updateById } from '../id';
import type { Character } from './character';
import type { Gear, GearListName } from './gear';

// A gear item is stored either on the character or on one of its forms, and is updated there.

/** Returns the gear of the form `formId`, or the character's own if `formId` is null. */
export const getGear = (character: Character, formId: string | null): Gear =>
  findById(character.forms, formId) ?? character;

export const withGear = (
  character: Character,
  formId: string | null,
  gear: Partial<Gear>,
): Character =>
  findById(character.forms, formId)
    ? { ...character, forms: updateById(character.forms, formId as string, gear) }
    : { ...character, ...gear };

/** Returns the active form's id if that form stores the item `id`, or null for the character. */
export const findGearOwnerId = (character: Character, list: GearListName, id: string) =>
  findById<{ id: string }>(getGear(character, character.formId)[list], id)
    ? character.formId
    : null;

/** Updates an item returned by `applyActiveForm` on the form or character that stores it. */
export function updateActiveGearItem<List extends GearListName>(
  character: Character,
  list: List,
  id: string,
  patch: Partial<Gear[List][number]>,
) {
  const ownerId = findGearOwnerId(character, list, id);
  const items: Gear[List][number][] = getGear(character, ownerId)[list];
  return withGear(character, ownerId, { [list]: updateById(items, id, patch) });
}
