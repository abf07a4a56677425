import type { Attribute } from '../character/attribute';
import { CATEGORY_ATTRIBUTES, type Category } from '../character/category';
import type { Character } from '../character/character';
import { getRollOptionKey, type RollRequest } from '../character/roll-request';
import type { Skill, Tier } from '../character/skill';
import type { Check } from '../roll/check';
import {
  ATTRIBUTE_MULTIPLES,
  DEFAULT_MULTIPLE,
  getUntrainedMultiples,
} from '../rules/attribute-checks';
import { DEFAULT_PERCEPTION_TARGET } from '../rules/by-the-book';
import { findSkillPart, getEffectiveSkills } from '../rules/common-skills';
import { DEFAULT_PERCEPTION_BASE } from '../rules/percentile-perception';
import { isCategoryRuleEnabled, listTrainedCategories } from '../rules/skill-categories';
import { getDefaultHelpers } from '../rules/skill-synergies';
import { isRuleEnabled } from '../rules/switches';
import { buildSkillCheck } from './checks';
import { isTiered } from './rating';
import { listSkillRollOptions } from './skill-roll-options';
import { createUntrainedRequest } from './substitute-rolls';
import { sumTerms } from './term';

/**
 * The parameters that a player can adjust for one roll, with their current values. An absent one is
 * not adjustable.
 */
export type RollParameters = {
  attribute?: Attribute;
  tier?: Tier;
  /** Skill keys or categories. */
  helpers?: { chosen: string[]; defaults: string[]; others: string[] };
  multiple?: { chosen: number; choices: number[] };
  category?: { chosen: string; choices: string[] };
  /** The categories that can be rolled instead of an untrained skill. */
  alternativeCategories?: Category[];
  /** The untrained roll, if its rating is higher than the skill's. */
  betterUntrainedRoll?: { request: RollRequest; check: Check };
  /** The target number of d20 Perception. */
  numberToMeet?: number;
  /** The base of percentile Perception. */
  base?: number;
};

type ParameterGetter = (character: Character, request: RollRequest, check: Check) => RollParameters;

const listSkillKeys = (skills: Skill[]) => skills.map(({ key }) => key);

function getHelperChoices(character: Character, skill: Skill, chosen?: string[]) {
  if (!isRuleEnabled(character, 'synergies') || isCategoryRuleEnabled(character)) return;
  const defaults = listSkillKeys(getDefaultHelpers(character, skill));
  const others = getEffectiveSkills(character).filter(
    ({ id, parts }) => id !== skill.id && parts.length,
  );
  return { chosen: chosen ?? defaults, defaults, others: listSkillKeys(others) };
}

const getSkillParameters: ParameterGetter = (character, request, check) => {
  const skill = findSkillPart(character, request.id)?.skill as Skill;
  const attribute = request.attribute ?? skill.attribute;
  const untrainedRequest = {
    ...createUntrainedRequest(skill),
    attribute,
    tier: request.tier ?? skill.tier,
  };
  const untrainedCheck = buildSkillCheck(character, untrainedRequest);
  return {
    attribute: isRuleEnabled(character, 'attributeBonuses') ? attribute : undefined,
    tier: request.tier ?? (isTiered(character, skill) ? skill.tier : undefined),
    helpers: getHelperChoices(character, skill, request.helpers),
    betterUntrainedRoll:
      untrainedCheck && sumTerms(untrainedCheck.terms) > sumTerms(check.terms)
        ? { request: untrainedRequest, check: untrainedCheck }
        : undefined,
  };
};

const getPerceptionParameters: ParameterGetter = (character, { base, against }) =>
  isRuleEnabled(character, 'percentilePerception')
    ? { base: base ?? DEFAULT_PERCEPTION_BASE }
    : { numberToMeet: against ?? DEFAULT_PERCEPTION_TARGET };

const getAttributeParameters: ParameterGetter = (_, { multiple = DEFAULT_MULTIPLE }) => ({
  multiple: { chosen: multiple, choices: ATTRIBUTE_MULTIPLES },
});

const getUntrainedParameters: ParameterGetter = (
  character,
  { attribute = 'iq', tier, multiple },
) => {
  const choices = getUntrainedMultiples(character, tier);
  return {
    attribute,
    alternativeCategories: listTrainedCategories(character),
    multiple: choices.length > 1 ? { chosen: multiple ?? DEFAULT_MULTIPLE, choices } : undefined,
  };
};

const getCategoryParameters: ParameterGetter = (
  character,
  { id, tier = 'Medium', attribute, helpers = [] },
) => {
  const trained = listTrainedCategories(character);
  return {
    category: { chosen: id, choices: trained },
    tier,
    attribute: isRuleEnabled(character, 'attributeBonuses')
      ? (attribute ?? CATEGORY_ATTRIBUTES[id as Category])
      : undefined,
    helpers: isRuleEnabled(character, 'synergies')
      ? { chosen: helpers, defaults: [], others: trained.filter((other) => other !== id) }
      : undefined,
  };
};

const PARAMETER_GETTERS: Partial<Record<RollRequest['kind'], ParameterGetter>> = {
  skill: getSkillParameters,
  perception: getPerceptionParameters,
  attribute: getAttributeParameters,
  default: getUntrainedParameters,
  category: getCategoryParameters,
};

/** Returns `{}` for a static skill or a request that `character` cannot roll. */
export function getRollParameters(character: Character, request: RollRequest): RollParameters {
  const check = buildSkillCheck(character, request);
  if (!check || check.method === 'static') return {};
  return PARAMETER_GETTERS[request.kind]?.(character, request, check) ?? {};
}

/** Converts an untrained request into a request for the same skill rolled by `category`. */
export const toCategoryRequest = ({ id, tier }: RollRequest, category: Category): RollRequest => ({
  kind: 'category',
  id: category,
  task: id,
  tier,
});

/**
 * Returns the request of the matching roll option. Undefined if there is none: such a request
 * cannot be pinned.
 */
export const findPinnableRequest = (character: Character, request: RollRequest) =>
  listSkillRollOptions(character).find(
    (option) => getRollOptionKey(option.request) === getRollOptionKey(request),
  )?.request;
