import { sum } from 'es-toolkit';
import type { Character } from '../character/character';
import { isPinned } from '../character/character';
import { filterChoicesByKind, type LevelChoice, type LevelGain } from '../character/levels';
import { formatPartLabel, type Skill, type SkillPart } from '../character/skill';
import { getGainPerLevel, getSkillTerms } from '../rating/rating';
import { sumTerms } from '../rating/term';
import { getAttributeValue } from '../rules/attribute-bonuses';
import { computeIqBonus, SKILL_CAP } from '../rules/by-the-book';
import { getEffectiveSkills } from '../rules/common-skills';
import { isCapped } from '../rules/no-skill-caps';
import { countPointBuyLevels, sumPointsBought } from '../rules/skill-points';
import { isStaticSkill } from '../rules/static-skills';

export const getPointsPerLevel = (character: Character) =>
  3 * getAttributeValue(character, 'iq') + computeIqBonus(character.attributes.iq);

export const sumSpentPoints = ({ choices }: LevelGain) =>
  sum(filterChoicesByKind(choices, 'points').map(({ amount }) => amount));

/**
 * Returns how many more points `part` can take. Negative if it holds points above its ceiling,
 * which are not counted.
 */
export const getPointCapacity = (character: Character, skill: Skill, part: SkillPart) =>
  getGainPerLevel(character, skill, part) * countPointBuyLevels(character, skill, part) -
  sumPointsBought(character, part);

export type PurchasablePart = { skill: Skill; part: SkillPart; label: string; room: number };

export const listPurchasableParts = (character: Character): PurchasablePart[] =>
  getEffectiveSkills(character)
    .filter((skill) => !isStaticSkill(character, skill.key))
    .flatMap((skill) =>
      skill.parts.map((part) => ({
        skill,
        part,
        label: formatPartLabel(skill, part),
        room: getPointCapacity(character, skill, part),
      })),
    )
    .filter(({ room: capacity }) => capacity > 0);

export const toPointsChoice = ({ part }: PurchasablePart, amount: number): LevelChoice => ({
  kind: 'points',
  partId: part.id,
  amount,
});

/**
 * Distributes `points` round-robin from the lowest rating up, in three passes: pinned parts below
 * the cap, all parts below the cap, then all parts.
 */
export function distributePoints(
  character: Character,
  points = getPointsPerLevel(character),
): LevelChoice[] {
  const cap = isCapped(character) ? SKILL_CAP : Number.POSITIVE_INFINITY;
  const allocations = listPurchasableParts(character)
    .map((purchasable) => ({
      purchasable,
      amount: 0,
      rating: sumTerms(getSkillTerms(character, purchasable.skill, purchasable.part)),
    }))
    .sort((a, b) => a.rating - b.rating);
  const isBelowCap = ({ rating, amount }: (typeof allocations)[number]) => rating + amount < cap;
  const passFilters: (typeof isBelowCap)[] = [
    (allocation) =>
      isBelowCap(allocation) &&
      isPinned(character, { kind: 'skill', id: allocation.purchasable.part.id }),
    isBelowCap,
    () => true,
  ];
  let remainingPoints = points;
  for (const isEligible of passFilters) {
    for (let eligible = allocations; eligible.length; remainingPoints -= eligible.length) {
      eligible = eligible
        .filter(
          (allocation) => allocation.amount < allocation.purchasable.room && isEligible(allocation),
        )
        .slice(0, remainingPoints);
      for (const allocation of eligible) allocation.amount++;
    }
  }
  return allocations
    .filter(({ amount }) => amount)
    .map(({ purchasable, amount }) => toPointsChoice(purchasable, amount));
}
