import type { Character } from '../character/character';
import type { RollOption, RollRequest } from '../character/roll-request';
import { findByKey, isLanguageOrLiteracy, matchesKey, type Skill } from '../character/skill';
import { findById } from '../id';
import { getEffectiveSkills } from '../rules/common-skills';
import { isCategoryRuleEnabled, isRolledIndividually } from '../rules/skill-categories';
import { isRuleEnabled } from '../rules/switches';
import { buildSkillCheck } from './checks';
import { listSkillPartOptions } from './skill-roll-options';
import { sumTerms } from './term';

export const createUntrainedRequest = ({ key, attribute, tier, parts }: Skill): RollRequest => ({
  kind: 'default',
  id: key,
  attribute,
  tier,
  base: parts[0]?.base,
});

function listCoveringOptions(character: Character, skill: Skill) {
  if (!isRuleEnabled(character, 'synergies')) return [];
  return getEffectiveSkills(character)
    .filter(({ covers }) => covers.some((pattern) => matchesKey(pattern, skill.key)))
    .flatMap(listSkillPartOptions)
    .map(({ label, request }) => ({ label: `${skill.name} by ${label}`, request }));
}

/** Returns an option for each of `requests` that `character` can roll, highest rating first. */
const listRollableOptions = (character: Character, requests: RollRequest[]) =>
  requests
    .flatMap((request) => {
      const check = buildSkillCheck(character, request);
      return check ? { label: check.label, request, rating: sumTerms(check.terms) } : [];
    })
    .sort((a, b) => b.rating - a.rating)
    .map(({ label, request }): RollOption => ({ label, request }));

function listCategoryOptions(character: Character, skill: Skill) {
  const { key: task, tier, attribute } = skill;
  const categories = isLanguageOrLiteracy(skill) ? [] : skill.categories;
  const trained = listRollableOptions(
    character,
    categories.map((id) => ({ kind: 'category', id, task, tier, attribute })),
  );
  return trained.length
    ? trained
    : listRollableOptions(character, [{ ...createUntrainedRequest(skill), base: undefined }]);
}

/**
 * Returns the options for rolling `skill`: the character's own skill, or else a category, a
 * covering skill or an untrained roll.
 */
export function getSubstituteRolls(character: Character, skill: Skill): RollOption[] {
  const ownedSkill = findByKey(getEffectiveSkills(character), skill.key);
  if (ownedSkill && isRolledIndividually(character, ownedSkill))
    return listSkillPartOptions(ownedSkill);
  if (!skill.parts.length) return [];
  if (isCategoryRuleEnabled(character)) return listCategoryOptions(character, ownedSkill ?? skill);
  return [
    ...listCoveringOptions(character, skill),
    ...listRollableOptions(character, [createUntrainedRequest(skill)]),
  ];
}

/** Finds the skill in `knownSkills` that `request` attempts. */
export function findRequestedSkill(request: RollRequest, knownSkills: readonly Skill[]) {
  if (request.kind === 'skill') return knownSkills.find(({ parts }) => findById(parts, request.id));
  return findByKey(knownSkills, request.kind === 'default' ? request.id : request.task);
}

/**
 * Returns the options of `character` for a `request` made for another character, whose skills are
 * in `knownSkills`.
 */
export function getEquivalentRolls(
  character: Character,
  request: RollRequest,
  knownSkills: readonly Skill[],
): RollOption[] {
  const skill = findRequestedSkill(request, knownSkills);
  // A substitute roll uses the skill's attribute and tier, unless `request` overrides them.
  const defaults = skill &&
    request.kind !== 'skill' && { attribute: skill.attribute, tier: skill.tier };
  const requestedOptions = listRollableOptions(character, [{ ...defaults, ...request }]);
  // An untrained request falls through, so that a character who has the skill rolls it instead.
  if (!skill || (requestedOptions.length && request.kind !== 'default')) return requestedOptions;
  const substitutes = getSubstituteRolls(character, skill);
  return substitutes[0]?.request.kind === 'default' && requestedOptions.length
    ? requestedOptions
    : substitutes;
}
