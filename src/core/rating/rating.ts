import { sum } from 'es-toolkit';
import type { Attribute } from '../character/attribute';
import { CATEGORY_ATTRIBUTES, type Category } from '../character/category';
import type { Character } from '../character/character';
import type { RollRequest } from '../character/roll-request';
import { findByKey, matchesKey, type Skill, type SkillPart, type Tier } from '../character/skill';
import { getAttributeTerm } from '../rules/attribute-bonuses';
import {
  computeSheetRemainder,
  getGrantedBonuses,
  getGrantedBonusTerms,
  getIqBonusTerms,
  getOwnBonusTerms,
} from '../rules/by-the-book';
import { getEffectiveSkills } from '../rules/common-skills';
import { clampTieredRemainder, getTierBaseTerm, TIER_GAIN } from '../rules/difficulty-tiers';
import { countGrowthSteps } from '../rules/first-level-counts';
import { isNative } from '../rules/native-language';
import {
  countExtraSelections,
  countSelections,
  getExtraSelectionTerms,
  isRatedBySelections,
} from '../rules/skill-categories';
import { computeEnteredTotalOffset, getBoughtGrowthTerms } from '../rules/skill-points';
import { getDefaultHelpers, getHelperTerms } from '../rules/skill-synergies';
import { getSpecializingTerms } from '../rules/specializing';
import { isRuleEnabled } from '../rules/switches';
import { createNonZeroTerms, sumTerms, type Term, withRule } from './term';

export const isTiered = (character: Character, skill: Skill) =>
  isRuleEnabled(character, 'tiers') && !isNative(character, skill);

export const getGainPerLevel = (character: Character, skill: Skill, part: SkillPart) =>
  isTiered(character, skill) ? TIER_GAIN : part.gain;

const getApplicableIqBonusTerms = (character: Character) =>
  isRuleEnabled(character, 'attributeBonuses') || isRuleEnabled(character, 'skillPoints')
    ? []
    : getIqBonusTerms(character);

const getAttributeBonusTerms = (character: Character, attribute: Attribute) =>
  isRuleEnabled(character, 'attributeBonuses')
    ? withRule('attributeBonuses', [getAttributeTerm(character, attribute)])
    : [];

/** Returns the active form's bonus to the skill `key`. */
export const getFormTerms = ({ changedBy }: Character, key = '') =>
  createNonZeroTerms(
    changedBy?.name ?? '',
    sum(
      changedBy?.skillBonuses.filter(({ to }) => matchesKey(to, key)).map(({ amount }) => amount) ??
        [],
    ),
  );

/** The request fields that override a rating's defaults for one roll. */
type RatingOverrides = Pick<RollRequest, 'attribute' | 'tier' | 'helpers' | 'task'>;

/**
 * Returns a skill's terms without synergies or attribute, which is also its rating as a helper. The
 * rules apply in this order.
 */
function getIntrinsicTerms(
  character: Character,
  skill: Skill,
  part: SkillPart,
  tier = skill.tier,
): Term[] {
  const usesTiers = isTiered(character, skill);
  const gain = getGainPerLevel(character, skill, part);
  const skills = getEffectiveSkills(character);
  // A total includes the bonuses of common skills, like those of any skill that its sheet left out.
  const remainder = computeSheetRemainder(character, skill, part, skills);
  return [
    usesTiers ? { ...getTierBaseTerm(tier), rule: 'tiers' } : { label: 'Base', value: part.base },
    ...(isRuleEnabled(character, 'skillPoints')
      ? withRule('skillPoints', getBoughtGrowthTerms(character, skill, part, gain))
      : withRule(
          isRuleEnabled(character, 'firstLevelCounts') ? 'firstLevelCounts' : undefined,
          createNonZeroTerms('Growth', gain * countGrowthSteps(character, skill)),
        )),
    ...getOwnBonusTerms(skill, part),
    ...getGrantedBonusTerms(skills, skill),
    ...getSpecializingTerms(character, skill),
    ...getApplicableIqBonusTerms(character),
    ...createNonZeroTerms(
      'From your sheet',
      usesTiers
        ? clampTieredRemainder(remainder)
        : remainder + computeEnteredTotalOffset(character, skill, part),
    ),
    ...getFormTerms(character, skill.key),
  ];
}

function getSynergyTerms(character: Character, skill: Skill, helperKeys?: string[]) {
  const skills = getEffectiveSkills(character);
  const helpers =
    helperKeys?.flatMap((key) => findByKey(skills, key) ?? []) ??
    getDefaultHelpers(character, skill);
  return helpers.flatMap((helper) => {
    if (!helper.parts[0]) return [];
    const rating = sumTerms(getIntrinsicTerms(character, helper, helper.parts[0]));
    const listedBonus = getGrantedBonuses(skills, skill).find(
      ({ source }) => source === helper,
    )?.amount;
    return getHelperTerms(character, helper.name, rating, listedBonus);
  });
}

/**
 * Returns the terms of a category or language under Skill categories, which have no growth per
 * level.
 */
const getSelectionTerms = (character: Character, tier: Tier, extraSelections: number) => [
  ...withRule('categories', [getTierBaseTerm(tier), ...getExtraSelectionTerms(extraSelections)]),
  ...getApplicableIqBonusTerms(character),
];

export function getSkillTerms(
  character: Character,
  skill: Skill,
  part: SkillPart,
  overrides: RatingOverrides = {},
) {
  const attribute = getAttributeBonusTerms(character, overrides.attribute ?? skill.attribute);
  if (isRatedBySelections(character, skill)) {
    return [
      ...getSelectionTerms(
        character,
        overrides.tier ?? skill.tier,
        countExtraSelections(character, skill),
      ),
      ...getFormTerms(character, skill.key),
      ...attribute,
    ];
  }
  return [
    ...getIntrinsicTerms(character, skill, part, overrides.tier),
    ...(isRuleEnabled(character, 'synergies')
      ? getSynergyTerms(character, skill, overrides.helpers)
      : []),
    ...attribute,
  ];
}

export function getCategoryTerms(
  character: Character,
  category: Category,
  overrides: RatingOverrides,
) {
  const getOwnTerms = (name: string, tier: Tier = 'Medium') =>
    getSelectionTerms(character, tier, countSelections(character, 'category', name) - 1);
  const helpers = isRuleEnabled(character, 'synergies') ? (overrides.helpers ?? []) : [];
  return [
    ...getOwnTerms(category, overrides.tier),
    ...getFormTerms(character, overrides.task),
    ...helpers
      .filter((name) => name !== category && countSelections(character, 'category', name))
      .flatMap((name) => getHelperTerms(character, name, sumTerms(getOwnTerms(name)))),
    ...getAttributeBonusTerms(character, overrides.attribute ?? CATEGORY_ATTRIBUTES[category]),
  ];
}
