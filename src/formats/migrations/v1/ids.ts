import { createUniqueId, hashNameToId } from '../../../core/id';

/** Returns a function that derives an id from a name, choosing a different id on collision. */
export function createIdAllocator() {
  const allocated: { id: string }[] = [];
  const usedIds = new Set<string>();
  return (name: string) => {
    const preferredId = hashNameToId(name);
    const id = usedIds.has(preferredId) ? createUniqueId(preferredId, allocated) : preferredId;
    allocated.push({ id });
    usedIds.add(id);
    return id;
  };
}

export const formatV1PartLabel = (skillName: string, partName: string) =>
  partName ? `${skillName}: ${partName}` : skillName;

export const findByExactName = <Item extends { name: string }>(items: Item[], name: string) =>
  items.find((item) => item.name === name);
