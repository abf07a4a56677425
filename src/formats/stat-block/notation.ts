import { STANDARD_CHANCES, STANDARD_COUNTERS } from '../../catalog/standard-gear';
import { type Counter, type Gear, INITIATIVE_ID, STRIKE_ID } from '../../core/character/gear';
import { STANDARD_MOVES } from '../../core/character/standard-moves';

// The syntax shared by the stat block formatter and parser. A line is `name: value (attribute;
// attribute)`.

/** Only Tens writes this heading, so it identifies a text as a stat block. */
export const SKILLS_HEADING = 'By-the-book skills:';
export const NO_DICE_TEXT = 'no dice';
export const SAME_DICE_TEXT = 'same dice';

export const COUNTER_KIND_KEYWORDS: Record<Counter['kind'], string> = {
  hitPoints: 'hit points',
  sdc: 'body S.D.C.',
  armour: 'armour S.D.C.',
  mdc: 'mega-damage',
  ppe: 'magic',
  isp: 'psionic',
  actions: 'actions',
  ammo: 'ammunition',
  other: 'plain',
  tally: 'tally',
};

export type NamedItem = { id: string; name: string };

const normalizeName = (name: string) =>
  name.toLowerCase().replace(/[. ]/g, '').replace(/^hp$/, 'hitpoints');
const findStandardItem = <Item extends NamedItem>(items: Item[], name: string) =>
  items.find((item) => normalizeName(item.name) === normalizeName(name));

// Defaults implied by an item's name. The formatter omits values equal to them.
export const getDefaultActionCost = (name: string) =>
  findStandardItem(STANDARD_MOVES, name)?.actions ?? 0;
export const getDefaultCounterKind = (name: string) =>
  findStandardItem(STANDARD_COUNTERS, name)?.kind ?? 'other';
export const getDefaultChanceKind = (name: string) =>
  findStandardItem(STANDARD_CHANCES, name)?.kind ?? 'chance';

/**
 * Lists the items that an item may replace: those of `inherited` (for a form), and the built-in
 * strike and initiative moves.
 */
export const listReplaceableItems = (list: keyof Gear, inherited?: Gear): NamedItem[] => [
  ...(inherited?.[list] ?? []),
  ...(list === 'moves'
    ? STANDARD_MOVES.filter(({ id }) => id === STRIKE_ID || id === INITIATIVE_ID)
    : []),
];

/** Lists the items of `list` that `gear` may refer to, its own first. */
export const listItemsInScope = (list: keyof Gear, gear: Gear, owners: Gear[]) =>
  [...new Set([gear, ...owners])].flatMap<NamedItem>((owner) => owner[list]);

/** Whether `text` has a quotation mark that starts a word, and no plain closing one. */
const hasOpenQuote = (text: string) => /(?<!\S)"/.test(text.replace(/(?<!\S)"[^"\\]*"/g, '_'));

const isUnambiguousName = (name: string) =>
  /^["\p{L}\d](?:[^%;#\s\p{C}]| (?=\S))*$/u.test(name) &&
  !/\([a-z+-]|\([^)]*$|:$|: .*\(/.test(name) &&
  !hasOpenQuote(name) &&
  unquoteName(name) === name;

/** JSON-quotes `name` if it could be confused with the surrounding numbers and punctuation. */
export const quoteName = (name: string) => (isUnambiguousName(name) ? name : JSON.stringify(name));

/** JSON-quotes `text`, which ends its line, only if `unquoteName` would not return it unchanged. */
export const quoteLineEnd = (text: string) =>
  /\p{Cc}/u.test(text) || unquoteName(text) !== text ? JSON.stringify(text) : text;

export function unquoteName(name = '') {
  try {
    return name[0] === '"' ? (JSON.parse(name) as string) : name;
  } catch {
    return name;
  }
}

/**
 * Formats a reference to the item with `id` as its name. The second item of one name is `Clip #2`.
 */
export function formatReference(items: NamedItem[], id: string | null) {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) return;
  const duplicateIndex = items.filter(({ name }) => name === item.name).indexOf(item);
  return quoteName(item.name) + (duplicateIndex ? ` #${duplicateIndex + 1}` : '');
}

export function resolveReference(items: NamedItem[], text?: string) {
  if (text === undefined) return null;
  const [, nameText, ordinal = 1] = /^(.*?)(?: #(\d+))?$/s.exec(text) ?? [];
  const targetName = unquoteName(nameText);
  return items.filter(({ name }) => name === targetName)[Number(ordinal) - 1]?.id ?? null;
}

export function appendAttributes(line: string, attributes: unknown[]) {
  const text = attributes.filter(Boolean).join('; ');
  return text ? `${line} (${text})` : line;
}

export const QUOTED_SOURCE = String.raw`"(?:[^"\\]|\\.)*"`;
export const NAME_SOURCE = `${QUOTED_SOURCE}|[^;]{1,120}?`;
export const ATTRIBUTES_SOURCE = String.raw`(?: \(([a-z+-].*)\))?$`;

export const extractSignedIntegers = (text = '') => text.match(/-?\d+/g)?.map(Number) ?? [];

/**
 * Splits a line's semicolon-separated attributes and returns functions that query them by pattern.
 */
export function parseLineAttributes(text = '') {
  const attributes: string[] = text.match(/(?! )(?:(?<!\S)"(?:[^"\\]|\\.)*"|[^;])+/gs) ?? [];
  const matchAll = (pattern: RegExp) =>
    attributes.map((attribute) => pattern.exec(attribute)?.slice(1)).filter((groups) => !!groups);
  const matchFirst = (pattern: RegExp) => matchAll(pattern)[0]?.[0];
  return {
    matchAll,
    matchFirst,
    has: (attribute: string) => attributes.includes(attribute),
    getNumber: (pattern: RegExp) =>
      matchFirst(pattern) === undefined ? null : Number(matchFirst(pattern)),
    getBonuses: (pattern: RegExp) =>
      matchAll(pattern).map(([amount, to]) => ({ to: unquoteName(to), amount: Number(amount) })),
  };
}

export type LineAttributes = ReturnType<typeof parseLineAttributes>;
