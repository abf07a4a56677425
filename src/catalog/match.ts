import { once } from 'es-toolkit';
import type { Skill } from '../core/character/skill';
import { MAX_NAME_LENGTH } from '../core/limits';
import { CATALOG, createFamilySkill, findCatalogSkill, type SkillFamily } from './catalog';
import { OTHER_GAME_SKILLS } from './other-games';
import { ABBREVIATIONS, SKILL_ALIASES } from './spellings';

const STOP_WORDS = ['', 'and', 'of', 'the', 'type', 'types', 'style'];

/**
 * Splits `name` into lowercase words, strips accents, punctuation, plurals and stop words, and
 * expands abbreviations.
 */
export const tokenizeName = (name: string) =>
  name
    .normalize('NFD')
    .replace(/[\p{M}.'’]/gu, '')
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/^(wp|weapon proficiency)/, 'wp ')
    .split(/[^\p{L}\d]+/u)
    .flatMap((word) => {
      if (STOP_WORDS.includes(word)) return [];
      const singular = word.length > 1 && word.endsWith('s') ? word.slice(0, -1) : word;
      return ABBREVIATIONS.get(singular)?.split(' ') ?? singular;
    });

/** Returns two keys: the first ignores spacing, and the second also ignores word order. */
const buildLookupKeys = (words: string[]) => [words.join(''), words.toSorted().join('')] as const;

/** Each catalog skill with all its accepted names. */
const SPELLINGS = CATALOG.map((skill) => ({
  skill,
  names: [
    ...new Set([
      skill.name,
      skill.name.replace(/^(Military|Boats): | \(.*/, ''),
      ...(SKILL_ALIASES[skill.name]?.split('|') ?? []),
    ]),
  ],
}));

const tokenizeSpellings = (spellings: typeof SPELLINGS) =>
  spellings.map(({ skill, names }) => ({ skill, names: names.map(tokenizeName) }));
export const getTokenizedSpellings = once(() => tokenizeSpellings(SPELLINGS));

const getSkillIndex = once(
  () =>
    new Map(
      [...tokenizeSpellings(OTHER_GAME_SKILLS), ...getTokenizedSpellings()].flatMap(
        ({ skill, names }) => names.flatMap(buildLookupKeys).map((key) => [key, skill] as const),
      ),
    ),
);

function findSkillByWords(words: string[]) {
  const [joined, sorted] = buildLookupKeys(words);
  return getSkillIndex().get(joined) ?? getSkillIndex().get(sorted);
}

const FAMILY_PATTERNS: [SkillFamily, RegExp][] = [
  ['Literacy', /^(?:literacy|literate(?: in)?|reads?(?:\W+| and )writes?)\b(.+)|^(.+) literacy$/i],
  ['Language', /^(?:languages?|lang|speaks?)\b(.+)|^(.+) language$/i],
  ['Lore', /^lore\b(.+)|^(.+) lore$/i],
  ['Play Musical Instrument', /^(?:(?:play )?(?:musical )?instrument|play)\b(.+)/i],
];

/**
 * Converts an all-uppercase or all-lowercase `name` to title case. A mixed-case `name` is returned
 * unchanged.
 */
export const toTitleCase = (name: string) =>
  /\p{Lu}/u.test(name) && /\p{Ll}/u.test(name)
    ? name
    : name.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase());

function matchFamily(name: string) {
  for (const [family, pattern] of FAMILY_PATTERNS) {
    const [, trailingSubject, leadingSubject] = pattern.exec(name) ?? [];
    const subject = (trailingSubject ?? leadingSubject)
      ?.replace(/[()]/g, '')
      .replace(/^\P{L}*(other\b\P{L}*)?/iu, '')
      .trim();
    if (subject) return createFamilySkill(family, toTitleCase(subject));
  }
}

/**
 * Matches a skill name that is prefixed by its category, as in "Pilot: Truck" or "Physical -
 * Climbing".
 */
function matchAfterCategory([first, ...rest]: string[]) {
  const skill = findSkillByWords(rest);
  return skill?.categories.some((category) => tokenizeName(category)[0] === first)
    ? skill
    : undefined;
}

/** Cached because the sheet parser looks up the same name many times. */
const matchCache = new Map<string, Skill | undefined>();
const MAX_CACHE_SIZE = 500;

/**
 * Finds the catalog or other-game skill for any accepted spelling of `name`. It does no fuzzy
 * matching.
 */
export function matchSkill(name: string): Skill | undefined {
  if (name.length < 3 || name.length > MAX_NAME_LENGTH) return;
  const cached = findCatalogSkill(name) ?? matchCache.get(name);
  if (cached || matchCache.has(name)) return cached;
  const words = tokenizeName(name);
  const skill = findSkillByWords(words) ?? matchAfterCategory(words) ?? matchFamily(name);
  if (matchCache.size >= MAX_CACHE_SIZE) matchCache.clear();
  matchCache.set(name, skill);
  return skill;
}

export const isInCatalog = (name: string) => !!findCatalogSkill(matchSkill(name)?.key ?? '');

/** Whether each of `prefixes` starts one of `words`, in the same order if `isInOrder` is set. */
export function matchesWordPrefixes(prefixes: string[], words: string[], isInOrder = false) {
  let matchIndex = -1;
  return (
    prefixes.length > 0 &&
    prefixes.every((word) => {
      matchIndex = words.findIndex(
        (candidate, index) => (index > matchIndex || !isInOrder) && candidate.startsWith(word),
      );
      return matchIndex >= 0;
    })
  );
}

/** Returns the catalog skills that have a spelling whose words start with `prefixes`. */
export const findSkillsByPrefixes = (prefixes: string[], isInOrder = false) =>
  getTokenizedSpellings()
    .filter(({ names }) => names.some((name) => matchesWordPrefixes(prefixes, name, isInOrder)))
    .map(({ skill }) => skill);

const MIN_LETTER_COUNT = 4;

/**
 * Returns the skill that an abbreviated `name` such as "wild surv" matches, or undefined unless
 * exactly one matches.
 */
export function matchShortName(name: string): Skill | undefined {
  if (name.length > MAX_NAME_LENGTH || name.replace(/\P{L}/gu, '').length < MIN_LETTER_COUNT)
    return;
  const [skill, secondMatch] = findSkillsByPrefixes(tokenizeName(name), true);
  return secondMatch ? undefined : skill;
}
