export const toggleItem = <Item>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

export function withoutLast<Item>(items: Item[], predicate: (item: Item) => boolean) {
  const lastIndex = items.findLastIndex(predicate);
  return lastIndex < 0 ? items : items.toSpliced(lastIndex, 1);
}

/**
 * Sorts case-insensitively, with accented letters beside their base letter. `localeCompare` would
 * load a collator at launch.
 */
export const sortByText = <Item>(items: Item[], getText: (item: Item) => string) =>
  items
    .map((item) => ({ item, text: getText(item).normalize('NFD').toLowerCase() }))
    .sort((a, b) => (a.text < b.text ? -1 : Number(a.text > b.text)))
    .map(({ item }) => item);

/** Groups `items` by `getKey(item)`, preserving order. Omits items whose key is falsy. */
export function groupByKey<Item, Key>(items: Item[], getKey: (item: Item) => Key | undefined) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = getKey(item);
    if (key) groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}
