import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../character/attribute';
import type { Character } from '../character/character';
import { PERCEPTION_REQUEST, type RollOption } from '../character/roll-request';
import {
  formatPartLabel,
  isLanguageOrLiteracy,
  isSuperseded,
  type Skill,
  TIERS,
} from '../character/skill';
import { getEffectiveSkills } from '../rules/common-skills';
import {
  isRatedBySelections,
  isRolledIndividually,
  listTrainedCategories,
} from '../rules/skill-categories';
import { isRuleEnabled } from '../rules/switches';

export const listSkillPartOptions = (skill: Skill): RollOption[] =>
  skill.parts.map((part) => ({
    label: formatPartLabel(skill, part),
    request: { kind: 'skill', id: part.id },
  }));

const ATTRIBUTE_ROLL_OPTIONS = ATTRIBUTES.map(
  (id): RollOption => ({ label: ATTRIBUTE_NAMES[id], request: { kind: 'attribute', id } }),
);

const expandByTier = ({ label, request }: RollOption) =>
  TIERS.map(
    (tier): RollOption => ({
      label: `${label}: ${tier}`,
      groupLabel: label,
      request: { ...request, tier },
    }),
  );

/** Returns every roll option of the Skills tab. */
export const listSkillRollOptions = (character: Character): RollOption[] => [
  { label: 'Perception', request: PERCEPTION_REQUEST },
  ...listTrainedCategories(character).flatMap((id) =>
    expandByTier({ label: id, request: { kind: 'category', id } }),
  ),
  ...getEffectiveSkills(character)
    .filter(
      (skill) => isRolledIndividually(character, skill) && !isSuperseded(character.skills, skill),
    )
    .flatMap((skill) =>
      isLanguageOrLiteracy(skill) && isRatedBySelections(character, skill)
        ? listSkillPartOptions(skill).flatMap(expandByTier)
        : listSkillPartOptions(skill),
    ),
  ...(isRuleEnabled(character, 'attributeChecks') ? ATTRIBUTE_ROLL_OPTIONS : []),
];
