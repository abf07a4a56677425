import type { Character } from '../core/character/character';
import { type Bonus, findByKey } from '../core/character/skill';
import { findCatalogSkill } from './catalog';

/**
 * Removes references to the custom skills that are in `before` but not in `after`. Keys of catalog
 * skills are kept, because another character may have that skill.
 */
export function removeDanglingSkillKeys(before: Character, after: Character): Character {
  const remainingSkills = [...after.skills, ...after.rules.commonSkills];
  const removedKeys = before.skills
    .map(({ key }) => key)
    .filter((key) => !findCatalogSkill(key) && !findByKey(remainingSkills, key));
  const filterKeys = (list: string[]) => list.filter((key) => !removedKeys.includes(key));
  const filterBonuses = (list: Bonus[]) => list.filter(({ to }) => !removedKeys.includes(to));
  return {
    ...after,
    skills: after.skills.map((skill) => ({
      ...skill,
      grantedBonuses: filterBonuses(skill.grantedBonuses),
      helpers: filterKeys(skill.helpers),
      droppedHelpers: filterKeys(skill.droppedHelpers),
      covers: filterKeys(skill.covers),
      opposedBy: filterKeys(skill.opposedBy),
    })),
    forms: after.forms.map((form) => ({ ...form, skillBonuses: filterBonuses(form.skillBonuses) })),
  };
}
