import { isEqual, isPlainObject, union } from 'es-toolkit';

/**
 * A change to JSON data. It names only what differs, so it also applies to data whose other parts
 * have changed since. A `value` that is undefined removes the field or item.
 */
export type Diff = { value?: unknown } | { fields: Record<string, Diff> } | { items: ItemDiff[] };

/** `index` is where the item is inserted if the list has none with that `key`. */
type ItemDiff = { key: string; index: number; diff: Diff };

/** A list item is identified by its id, by the level that it records, or by its whole value. */
function getItemIdentity(item: unknown) {
  if (!isPlainObject(item)) return item;
  // The id of a pin or a selection is a reference, which several items can share.
  return ('name' in item || 'label' in item ? item.id : item.level) ?? item;
}

/** Validation reorders an object's fields, so their order must not be part of its identity. */
const sortFields = (_key: string, value: unknown) =>
  isPlainObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const getOwnField = (data: Record<string, unknown>, key: string) =>
  Object.hasOwn(data, key) ? data[key] : undefined;

/** Maps a unique key to each item, in order. Equal identities are numbered. */
function indexItems(items: unknown[]) {
  const counts = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const identity = JSON.stringify(getItemIdentity(item), sortFields);
      const count = counts.get(identity) ?? 0;
      counts.set(identity, count + 1);
      return [`${identity}#${count}`, item];
    }),
  );
}

function computeListDiff(before: unknown[], after: unknown[]): Diff | undefined {
  const [oldItems, newItems] = [indexItems(before), indexItems(after)];
  const [oldKeys, newKeys] = [[...oldItems.keys()], [...newItems.keys()]];
  const isReordered = !isEqual(
    oldKeys.filter((key) => newItems.has(key)),
    newKeys.filter((key) => oldItems.has(key)),
  );
  if (isReordered) return { value: after };
  // Insertions come in ascending order of `index`, which `applyDiff` relies on.
  const items = union(newKeys, oldKeys).flatMap((key, index) => {
    const diff = computeDiff(oldItems.get(key), newItems.get(key));
    return diff ? [{ key, index, diff }] : [];
  });
  return items.length ? { items } : undefined;
}

/** Returns the diff that turns `before` into `after`, or undefined if they are equal. */
export function computeDiff(before: unknown, after: unknown): Diff | undefined {
  if (isEqual(before, after)) return;
  if (Array.isArray(before) && Array.isArray(after)) return computeListDiff(before, after);
  if (!isPlainObject(before) || !isPlainObject(after)) return { value: after };
  const fields = union(Object.keys(before), Object.keys(after)).flatMap((key) => {
    const diff = computeDiff(getOwnField(before, key), getOwnField(after, key));
    return diff ? [[key, diff]] : [];
  });
  // A field that is undefined equals one that is absent.
  return fields.length ? { fields: Object.fromEntries(fields) } : undefined;
}

function applyListDiff(list: unknown[], changes: ItemDiff[]) {
  const items = indexItems(list);
  const insertions = changes.filter(({ key }) => !items.has(key));
  for (const { key, diff } of changes) items.set(key, applyDiff(items.get(key), diff));
  const result = [...items.values()].slice(0, list.length).filter((item) => item !== undefined);
  for (const { key, index } of insertions) {
    const item = items.get(key);
    if (item !== undefined) result.splice(index, 0, item);
  }
  return result;
}

/** A change inside a field or item that no longer exists is dropped. Unchanged parts keep their identity. */
export function applyDiff<Data>(data: Data, diff: Diff): Data {
  if ('items' in diff)
    return Array.isArray(data) ? (applyListDiff(data, diff.items) as Data) : data;
  if (!('fields' in diff)) return diff.value as Data;
  if (!isPlainObject(data)) return data;
  const changed = Object.entries(diff.fields).map(
    ([key, fieldDiff]) => [key, applyDiff(getOwnField(data, key), fieldDiff)] as const,
  );
  const entries = [...new Map([...Object.entries(data), ...changed])];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Data;
}

/** The paths of the texts and numbers that `diff` sets, or undefined if it changes anything else. */
export function listChangedPaths(diff: Diff, path = ''): string[] | undefined {
  if (!('fields' in diff) && !('items' in diff))
    return ['string', 'number'].includes(typeof diff.value) || diff.value === null
      ? [path]
      : undefined;
  const children =
    'fields' in diff
      ? Object.entries(diff.fields)
      : diff.items.map(({ key, diff }) => [key, diff] as const);
  const paths = children.map(([key, child]) => listChangedPaths(child, `${path}/${key}`));
  return paths.every(Boolean) ? (paths as string[][]).flat() : undefined;
}
