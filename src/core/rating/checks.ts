import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../character/attribute';
import { CATEGORY_ATTRIBUTES, type Category } from '../character/category';
import { type Character, getSkillName } from '../character/character';
import { getEffectTerms } from '../character/effect';
import { applyActiveForm } from '../character/forms';
import type { RollRequest } from '../character/roll-request';
import { formatPartLabel } from '../character/skill';
import { buildD20Check, type Check } from '../roll/check';
import { getAttributeTerm, getAttributeValue } from '../rules/attribute-bonuses';
import { DEFAULT_MULTIPLE, getUntrainedMultiples } from '../rules/attribute-checks';
import { DEFAULT_PERCEPTION_TARGET } from '../rules/by-the-book';
import { findSkillPart } from '../rules/common-skills';
import { getPerceptionTerms } from '../rules/percentile-perception';
import { countSelections, isRolledIndividually } from '../rules/skill-categories';
import { isStaticSkill } from '../rules/static-skills';
import { isRuleEnabled } from '../rules/switches';
import { getCategoryTerms, getFormTerms, getSkillTerms } from './rating';
import type { Term } from './term';
import { withRule } from './term';

/**
 * Builds a check of `terms` with the roll method and options that the character's rules specify.
 */
export function buildPercentileCheck(
  character: Character,
  label: string,
  terms: Term[],
  attribute: Attribute,
): Check {
  return {
    label,
    method: isRuleEnabled(character, 'rollOver') ? 'over' : 'under',
    sides: isRuleEnabled(character, 'useD20') ? 20 : 100,
    terms,
    modifier: 0,
    against: null,
    critical: null,
    attribute: getAttributeValue(character, attribute),
    assumedInTie: character.attributes[attribute] === null ? attribute : undefined,
    isUncapped: isRuleEnabled(character, 'noCaps'),
    countsSuccesses: isRuleEnabled(character, 'countSuccesses'),
    hasMishap: isRuleEnabled(character, 'mishap'),
    atLeastOne: isRuleEnabled(character, 'atLeastOne'),
  };
}

const applyStaticRule = (
  character: Character,
  check: Check,
  key: string,
  request: RollRequest,
): Check =>
  isStaticSkill(character, key) && !request.mustRoll ? { ...check, method: 'static' } : check;

function buildCategoryCheck(character: Character, request: RollRequest) {
  const { task = '', tier = 'Medium' } = request;
  const category = request.id as Category;
  if (!countSelections(character, 'category', category)) return;
  const label = task ? `${getSkillName(character, task)} by ${category}` : `${category}: ${tier}`;
  const attribute = request.attribute ?? CATEGORY_ATTRIBUTES[category];
  const terms = getCategoryTerms(character, category, { ...request, attribute });
  return applyStaticRule(
    character,
    buildPercentileCheck(character, label, terms, attribute),
    task,
    request,
  );
}

function buildSkillPartCheck(character: Character, request: RollRequest) {
  const { skill, part } = findSkillPart(character, request.id) ?? {};
  if (!skill || !part || !isRolledIndividually(character, skill)) return;
  const label = formatPartLabel(skill, part) + (request.tier ? `: ${request.tier}` : '');
  const terms = getSkillTerms(character, skill, part, request);
  const check = buildPercentileCheck(character, label, terms, request.attribute ?? skill.attribute);
  return applyStaticRule(character, check, skill.key, request);
}

function buildPerceptionCheck(
  character: Character,
  { base, against = DEFAULT_PERCEPTION_TARGET }: RollRequest,
) {
  return isRuleEnabled(character, 'percentilePerception')
    ? buildPercentileCheck(character, 'Perception', getPerceptionTerms(character, base), 'iq')
    : buildD20Check(
        'Perception',
        [{ label: 'Perception bonus', value: character.perception }],
        against,
      );
}

function buildAttributeCheck(
  character: Character,
  { id, multiple = DEFAULT_MULTIPLE }: RollRequest,
) {
  const attribute = ATTRIBUTES.find((candidate) => candidate === id);
  if (!attribute || !isRuleEnabled(character, 'attributeChecks')) return;
  const terms = withRule('attributeChecks', [getAttributeTerm(character, attribute, multiple)]);
  return buildPercentileCheck(character, ATTRIBUTE_NAMES[attribute], terms, attribute);
}

function buildUntrainedCheck(
  character: Character,
  { id, tier, attribute = 'iq', multiple }: RollRequest,
) {
  const [defaultMultiple] = getUntrainedMultiples(character, tier);
  if (!defaultMultiple) return;
  const rule = (multiple ?? defaultMultiple) === 1 ? 'attributeBonuses' : 'attributeChecks';
  const terms = [
    ...withRule(rule, [getAttributeTerm(character, attribute, multiple ?? defaultMultiple)]),
    ...getFormTerms(character, id),
  ];
  return buildPercentileCheck(
    character,
    `${getSkillName(character, id)} (untrained)`,
    terms,
    attribute,
  );
}

const CHECK_BUILDERS: Partial<Record<RollRequest['kind'], typeof buildUntrainedCheck>> = {
  skill: buildSkillPartCheck,
  perception: buildPerceptionCheck,
  attribute: buildAttributeCheck,
  default: buildUntrainedCheck,
  category: buildCategoryCheck,
};

/**
 * Builds the check for any request of the Skills tab. Returns undefined if `character` cannot roll
 * it.
 */
export function buildSkillCheck(character: Character, request: RollRequest): Check | undefined {
  const check = CHECK_BUILDERS[request.kind]?.(applyActiveForm(character), request);
  if (!check || !character.effects || request.kind === 'perception' || request.kind === 'attribute')
    return check;
  return { ...check, terms: [...check.terms, ...getEffectTerms(character, 'skills')] };
}
