import { isPlainObject } from 'es-toolkit';

// The stored keys that version 3 renamed, as `version 2 key: version 3 key`. Within one table a key
// has the same meaning at every depth.

/** Of characters, rules, level drafts and tasks. */
export const CHARACTER_KEYS = {
  ways: 'fireModes',
  wayId: 'fireModeId',
  gives: 'grantedBonuses',
  on: 'enabled',
  of: 'stat',
} as const;

export const LOG_ENTRY_KEYS = {
  at: 'timestamp',
  who: 'rollerName',
  thrown: 'spec',
  by: 'reason',
  now: 'after',
  most: 'max',
  short: 'shortfall',
} as const;

export const REVIEW_KEYS = {
  ...CHARACTER_KEYS,
  claims: 'annotations',
  findings: 'fields',
  asked: 'answeredChoices',
  late: 'learnedLateSkills',
  adds: 'isAdditive',
  left: 'remaining',
} as const;

/** Deeper than any valid data, so that a hostile file cannot overflow the stack. */
const MAX_DEPTH = 20;

export const renameKey = (key: string, names: Record<string, string>) =>
  Object.hasOwn(names, key) ? (names[key] as string) : key;

/** Renames the keys of `data` at every depth. */
export function renameKeys(data: unknown, names: Record<string, string>, depth = 0): unknown {
  if (depth > MAX_DEPTH) return null;
  if (Array.isArray(data)) return data.map((item) => renameKeys(item, names, depth + 1));
  if (!isPlainObject(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      renameKey(key, names),
      renameKeys(value, names, depth + 1),
    ]),
  );
}
