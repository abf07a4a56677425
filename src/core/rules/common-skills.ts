import type { Character } from '../character/character';
import { findByKey, type Skill } from '../character/skill';
import { memoizeByIdentity } from '../memoize';
import { isNative } from './native-language';
import { isRuleEnabled } from './switches';

/**
 * Returns the character's own skills plus, if the rule is enabled, the common skills that it lacks.
 */
export const getEffectiveSkills = memoizeByIdentity((character: Character) => {
  const { skills, rules } = character;
  if (!isRuleEnabled(character, 'commonSkills')) return skills;
  const isMissing = (commonSkill: Skill) =>
    !findByKey(skills, commonSkill.key) &&
    !commonSkill.parts.some(({ id }) => indexPartsById(skills).has(id)) &&
    !(commonSkill.native && skills.some((ownSkill) => isNative(character, ownSkill)));
  return [...skills, ...rules.commonSkills.filter(isMissing)];
});

const indexPartsById = memoizeByIdentity(
  (skills: Skill[]) =>
    new Map(
      skills.flatMap((skill) => skill.parts.map((part) => [part.id, { skill, part }] as const)),
    ),
);

export const findSkillPart = (character: Character, partId: string) =>
  indexPartsById(getEffectiveSkills(character)).get(partId);
