/**
 * Returns the FNV-1a hash of the lowercased `name`, in base 36. An item gets its id from its
 * initial name and keeps it when renamed. Two devices that each add "Parry" therefore agree on its
 * id, and a link omits an id that equals the hash of the name. Existing links depend on this
 * function: never change it.
 */
export function hashNameToId(name: string) {
  let hash = 0x811c9dc5;
  for (const letter of name.toLowerCase())
    hash = Math.imul(hash ^ (letter.codePointAt(0) as number), 0x01000193);
  return (hash >>> 0).toString(36);
}

type HasId = { id: string };

export const findById = <Item extends HasId>(items: readonly Item[], id?: string | null) =>
  items.find((item) => item.id === id);

/** Returns `preferredId`, rehashed until no element of `items` has it. */
export function createUniqueId(preferredId: string, items: readonly HasId[]) {
  let id = preferredId;
  while (findById(items, id)) id = hashNameToId(`${id}+`);
  return id;
}

export const withoutId = <Item extends HasId>(items: Item[], id: string) =>
  items.filter((item) => item.id !== id);

export const updateById = <Item extends HasId>(
  items: Item[],
  id: string,
  patch: Partial<NoInfer<Item>>,
) => items.map((item) => (item.id === id ? { ...item, ...patch } : item));
