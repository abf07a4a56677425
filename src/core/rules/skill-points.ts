import { sum } from 'es-toolkit';
import type { Character } from '../character/character';
import { filterChoicesByKind } from '../character/levels';
import type { Skill, SkillPart } from '../character/skill';
import { memoizeByIdentity } from '../memoize';
import { createNonZeroTerms, type Term } from '../rating/term';
import { computeIqBonus, countLevelsKnown } from './by-the-book';
import { countGrowthSteps } from './first-level-counts';
import { isStaticSkill } from './static-skills';
import { isRuleEnabled } from './switches';

/**
 * Excludes gains above `character.level`, which stay stored after the level is corrected downward.
 */
export const getEffectiveLevels = (character: Character) =>
  character.levels.filter(({ level }) => level <= character.level);

export const getEffectiveChoices = (character: Character) =>
  getEffectiveLevels(character).flatMap(({ choices }) => choices);

/**
 * Counts the levels at which the growth of `part` had to be bought with points. Always 0 for a
 * static skill.
 */
export const countPointBuyLevels = (character: Character, skill: Skill, part: SkillPart) =>
  isStaticSkill(character, skill.key)
    ? 0
    : getEffectiveLevels(character).filter(
        ({ level, usesPoints }) =>
          usesPoints && level > Math.max(skill.learnedAt, part.boughtThrough),
      ).length;

const indexPurchasesByPart = memoizeByIdentity((character: Character) => {
  const index = new Map<string, { level: number; amount: number }[]>();
  for (const { level, choices } of getEffectiveLevels(character)) {
    for (const { partId, amount } of filterChoicesByKind(choices, 'points'))
      index.set(partId, [...(index.get(partId) ?? []), { level, amount }]);
  }
  return index;
});

export const sumPointsBought = (character: Character, part: SkillPart) =>
  sum(
    (indexPurchasesByPart(character).get(part.id) ?? [])
      .filter(({ level }) => level > part.boughtThrough)
      .map(({ amount }) => amount),
  );

/**
 * A total entered under this rule excludes the I.Q. bonus and includes any first-level gain, unlike
 * a by-the-book total. Returns the offset to add to the sheet remainder for that difference.
 */
export const computeEnteredTotalOffset = (character: Character, skill: Skill, part: SkillPart) =>
  part.boughtThrough && part.total !== null && isRuleEnabled(character, 'skillPoints')
    ? computeIqBonus(character.attributes.iq) -
      (part.gainedIqBonus ?? 0) -
      part.gain * (countGrowthSteps(character, skill) - countLevelsKnown(character, skill) + 1)
    : 0;

export function getBoughtGrowthTerms(
  character: Character,
  skill: Skill,
  part: SkillPart,
  gain: number,
): Term[] {
  const levelCount = countPointBuyLevels(character, skill, part);
  return [
    ...createNonZeroTerms('Growth', gain * (countGrowthSteps(character, skill) - levelCount)),
    ...createNonZeroTerms(
      'Skill points',
      Math.min(gain * levelCount, sumPointsBought(character, part)),
    ),
  ];
}
