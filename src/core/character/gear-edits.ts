import { createUniqueId, findById, updateById, withoutId } from '../id';
import { MAX_NAME_LENGTH } from '../limits';
import type { Character } from './character';
import type { Counter, Gear, GearListName, Weapon } from './gear';
import { createCounter, createForm, createMove } from './gear-factories';
import { getGear, withGear } from './gear-owners';

// In each function, `formId` identifies the owner of the gear: a form, or the character if null.

export type GearItem = Gear[GearListName][number];

/** A gear item as the player entered it. */
export type GearEntry = {
  list: GearListName;
  item: GearItem;
  /** The fields that the player specified. Only these are applied to an existing item. */
  explicitFields?: Partial<GearItem>;
  /** A weapon's ammunition capacity. */
  shots?: number;
  /** The counter that pays a power's cost. */
  costCounter?: Counter;
};

export const SINGLETON_COUNTER_KINDS: unknown[] = ['hitPoints', 'sdc', 'ppe', 'isp', 'actions'];

export const getGearItems = (
  character: Character,
  formId: string | null,
  list: GearListName,
): GearItem[] => getGear(character, formId)[list];

export const createNameMatcher = (name: string) => (other: { name: string }) =>
  other.name.toLowerCase() === name.trim().toLowerCase();

/**
 * Finds the element of `items` equivalent to a new move, counter or chance: by name, or else by id
 * or singleton kind.
 */
function findEquivalentItem(item: GearItem, list: GearListName, items: GearItem[]) {
  const kind = 'kind' in item && item.kind;
  if (list === 'weapons' || list === 'powers' || kind === 'ammo') return;
  const isEquivalent = (other: GearItem) =>
    list === 'moves'
      ? other.id === item.id
      : SINGLETON_COUNTER_KINDS.includes(kind) && (other as Counter).kind === kind;
  return items.find(createNameMatcher(item.name)) ?? items.find(isEquivalent);
}

export const updateGearItem = (
  character: Character,
  formId: string | null,
  list: GearListName,
  id: string,
  patch: Partial<GearItem>,
) =>
  withGear(character, formId, {
    [list]: updateById(getGearItems(character, formId, list), id, patch),
  });

/**
 * Adds `entry.item`, or updates its existing equivalent. A form's item reuses the id of the item
 * that it overrides.
 */
export function addGear(
  character: Character,
  formId: string | null,
  entry: GearEntry,
): { character: Character; id: string } {
  const { list, item, explicitFields = {}, shots, costCounter } = entry;
  const ownerItems = getGearItems(character, formId, list);
  const baseItem = findEquivalentItem(item, list, character[list]);
  const existing = findEquivalentItem(item, list, ownerItems) ?? findById(ownerItems, baseItem?.id);
  if (existing)
    return {
      character: updateGearItem(character, formId, list, existing.id, explicitFields),
      id: existing.id,
    };

  const allItems = [character, ...character.forms].flatMap<GearItem>((gear) => gear[list]);
  const equivalent = baseItem ?? findEquivalentItem(item, list, allItems);
  const canReuseId =
    equivalent && (baseItem || !findById([...ownerItems, ...character[list]], equivalent.id));
  const id = canReuseId ? equivalent.id : createUniqueId(item.id, allItems);
  const override = baseItem && {
    ...baseItem,
    ...(list === 'counters' && { spent: 0 }),
    ...explicitFields,
  };
  let updated = withGear(character, formId, {
    [list]: [...ownerItems, override ?? { ...item, id }],
  });
  if (shots) updated = withAmmo(updated, formId, id, shots);
  if (costCounter) {
    const counterOwnerId = findEquivalentItem(
      costCounter,
      'counters',
      getGear(updated, formId).counters,
    )
      ? formId
      : null;
    const counter = addGear(updated, counterOwnerId, { list: 'counters', item: costCounter });
    updated = updateGearItem(counter.character, formId, list, id, { counterId: counter.id });
  }
  return { character: updated, id };
}

/** Adds an ammunition counter of capacity `max` and links the weapon to it. */
export function withAmmo(
  character: Character,
  formId: string | null,
  weaponId: string,
  max: number,
) {
  const { name } = findById(getGear(character, formId).weapons, weaponId) as Weapon;
  const item = createCounter(formatAmmoName(name), { kind: 'ammo', max });
  const ammo = addGear(character, formId, { list: 'counters', item });
  return updateGearItem(ammo.character, formId, 'weapons', weaponId, { ammoId: ammo.id });
}

export const formatAmmoName = (weaponName: string) => `${weaponName} shots`.slice(-MAX_NAME_LENGTH);

/** Also renames a weapon's ammunition counter if that still has its default name. */
export function renameGearItem(
  character: Character,
  formId: string | null,
  list: GearListName,
  id: string,
  name: string,
) {
  const original = findById(getGearItems(character, formId, list), id);
  const renamed = updateGearItem(character, formId, list, id, { name });
  const ammo =
    original &&
    'ammoId' in original &&
    findById(getGear(character, formId).counters, original.ammoId);
  return ammo && ammo.name === formatAmmoName(original.name)
    ? updateGearItem(renamed, formId, 'counters', ammo.id, { name: formatAmmoName(name) })
    : renamed;
}

/** Also removes a weapon's ammunition counter, unless another weapon or a power uses it. */
export function removeGear(
  character: Character,
  formId: string | null,
  list: GearListName,
  id: string,
): Character {
  const items = getGearItems(character, formId, list);
  const removed = findById(items, id);
  const updated = withGear(character, formId, { [list]: withoutId(items, id) });
  const ammo = findById(
    getGear(updated, formId).counters,
    removed && 'ammoId' in removed ? removed.ammoId : null,
  );
  if (ammo?.kind !== 'ammo') return updated;
  const isUsed = [updated, ...updated.forms].some(
    ({ weapons, powers }) =>
      weapons.some(({ ammoId }) => ammoId === ammo.id) ||
      powers.some(({ counterId }) => counterId === ammo.id),
  );
  return isUsed ? updated : removeGear(updated, formId, 'counters', ammo.id);
}

export function addForm(character: Character, name: string): Character {
  const form = createForm(name);
  const { forms } = character;
  return { ...character, forms: [...forms, { ...form, id: createUniqueId(form.id, forms) }] };
}

/**
 * Adds an Initiative move if `addedItem` is an action counter, because rolling initiative refills
 * actions.
 */
export const ensureInitiativeMove = (addedItem: Partial<GearItem>, character: Character) =>
  'kind' in addedItem && addedItem.kind === 'actions'
    ? addGear(character, null, { list: 'moves', item: createMove('Initiative') }).character
    : character;
