import { clamp } from 'es-toolkit';
import type { Character } from '../character/character';
import { matchesKey, type Skill, type SkillPart } from '../character/skill';
import { memoizeByIdentity } from '../memoize';
import { createNonZeroTerms, sumTerms, type Term } from '../rating/term';

export const SKILL_CAP = 98;
export const DEFAULT_PERCEPTION_TARGET = 14;

/** Applies `SKILL_CAP` to `rating` both before and after adding `modifier`. */
export const computeCappedTarget = (rating: number, modifier: number) =>
  clamp(Math.min(SKILL_CAP, rating) + modifier, 0, SKILL_CAP);

export function computeIqBonus(iq: number | null) {
  if (iq === null || iq < 16) return 0;
  return iq <= 30 ? iq - 14 : 16 + 2 * Math.floor((iq - 30) / 5);
}

export const getIqBonusTerms = (character: Character) =>
  createNonZeroTerms('I.Q. bonus', computeIqBonus(character.attributes.iq));

/** Returns at least 1, even if `skill.learnedAt` is above the character's level. */
export const countLevelsKnown = (character: Character, skill: Skill) =>
  Math.max(1, character.level - skill.learnedAt + 1);

export const getOwnBonusTerms = (skill: Skill, part: SkillPart) => [
  ...createNonZeroTerms('Class bonus', skill.classBonus),
  ...createNonZeroTerms('Other bonus', part.bonus),
];

// Bonuses and helpers are looked up for every skill, so each skill list is indexed once.
const indexSkillsByKey = memoizeByIdentity((skills: Skill[]) => {
  const index = new Map<string, Skill[]>();
  for (const skill of skills) index.set(skill.key, [...(index.get(skill.key) ?? []), skill]);
  return index;
});

const getWildcardCache = memoizeByIdentity((_: Skill[]) => new Map<string, Skill[]>());

export function findSkillsByPattern(skills: Skill[], pattern: string) {
  if (!pattern.endsWith('*')) return indexSkillsByKey(skills).get(pattern) ?? [];
  const cache = getWildcardCache(skills);
  const matches = cache.get(pattern) ?? skills.filter(({ key }) => matchesKey(pattern, key));
  cache.set(pattern, matches);
  return matches;
}

type GrantedBonus = { source: Skill; amount: number };

const indexGrantedBonuses = memoizeByIdentity((skills: Skill[]) => {
  const index = new Map<string, GrantedBonus[]>();
  for (const source of skills) {
    for (const { to, amount } of source.grantedBonuses) {
      for (const { key } of findSkillsByPattern(skills, to)) {
        const bonuses = index.get(key) ?? [];
        const isNew = source.key !== key && bonuses.at(-1)?.source !== source;
        if (isNew) index.set(key, [...bonuses, { source, amount }]);
      }
    }
  }
  return index;
});

/** Returns the bonuses that the other `skills` grant to `skill`, which must be one of them. */
export const getGrantedBonuses = (skills: Skill[], skill: Skill) =>
  indexGrantedBonuses(skills).get(skill.key) ?? [];

export const getGrantedBonusTerms = (skills: Skill[], skill: Skill): Term[] =>
  getGrantedBonuses(skills, skill).map(({ source, amount }) => ({
    label: source.name,
    value: amount,
  }));

export const getDomesticRepeatTerms = (skill: Skill) =>
  createNonZeroTerms(
    'Taken twice',
    skill.extraSelections && skill.categories.includes('Domestic') ? 10 : 0,
  );

/**
 * Computes the by-the-book rating from base, growth and bonuses, excluding extra selections. `skills`
 * are those that grant bonuses.
 */
export const computeDerivedRating = (
  character: Character,
  skill: Skill,
  part: SkillPart,
  skills = character.skills,
) =>
  part.base +
  part.gain * (countLevelsKnown(character, skill) - 1) +
  sumTerms([
    ...getOwnBonusTerms(skill, part),
    ...getGrantedBonusTerms(skills, skill),
    ...getIqBonusTerms(character),
  ]);

/** Returns `part.total` minus the derived rating, or 0 if there is no total. */
export function computeSheetRemainder(
  character: Character,
  skill: Skill,
  part: SkillPart,
  skills?: Skill[],
) {
  if (part.total === null) return 0;
  const remainder = part.total - computeDerivedRating(character, skill, part, skills);
  return part.maybeCapped ? Math.max(0, remainder) : remainder;
}

/** Computes the uncapped by-the-book rating, which is independent of the enabled rules. */
export const computeBookRating = (character: Character, skill: Skill, part: SkillPart) =>
  computeDerivedRating(character, skill, part) +
  computeSheetRemainder(character, skill, part) +
  sumTerms(getDomesticRepeatTerms(skill));
