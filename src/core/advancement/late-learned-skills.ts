import type { Character } from '../character/character';
import type { Skill } from '../character/skill';
import { isTiered } from '../rating/rating';
import { computeSheetRemainder } from '../rules/by-the-book';
import { isNative } from '../rules/native-language';

/** Returns how many whole levels of growth are missing from every sheet total of `skill`. */
function countMissingLevels(character: Character, skill: Skill) {
  const shortfalls = skill.parts
    .filter(({ total, gain }) => total !== null && gain > 0)
    .map((part) => Math.floor(-computeSheetRemainder(character, skill, part) / part.gain));
  return shortfalls.length ? Math.min(...shortfalls) : 0;
}

/**
 * Lists the skills whose totals suggest a later `learnedAt`, each with the suggested level. Changes
 * nothing.
 */
export function findLateLearnedSkills(character: Character) {
  // Stay below the first level gained in the app: reverting that level removes every skill learned
  // at it.
  const maxLearnedAt = Math.min(character.level, ...character.levels.map(({ level }) => level - 1));
  return character.skills.flatMap((skill) => {
    const learnedAt = Math.min(
      maxLearnedAt,
      skill.learnedAt + countMissingLevels(character, skill),
    );
    return learnedAt > skill.learnedAt && !isNative(character, skill) ? { skill, learnedAt } : [];
  });
}

/**
 * The late-learned skills that difficulty tiers would overrate, because tiers ignore a total's
 * shortfall.
 */
export const findLateLearnedTieredSkills = (character: Character) =>
  findLateLearnedSkills(character).filter(({ skill }) => isTiered(character, skill));
