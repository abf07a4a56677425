import { uniqBy } from 'es-toolkit';
import type { Character } from '../core/character/character';
import { BASIC_SUFFIX, findByKey, type Skill } from '../core/character/skill';
import { BLANK_PART, createSkillFromTemplate } from '../core/character/skill-factories';
import { getEffectiveSkills } from '../core/rules/common-skills';
import { findCatalogSkill } from './catalog';

/** The skill `sourceKey` gives `base` percent in the skill `key` to a character who lacks it. Best first. */
const BASIC_SKILLS = [
  { key: 'Climbing', sourceKey: 'Acrobatics', base: 40 },
  { key: 'Climbing', sourceKey: 'Gymnastics', base: 25 },
  { key: 'Prowl', sourceKey: 'Acrobatics', base: 30 },
  { key: 'Prowl', sourceKey: 'Gymnastics', base: 30 },
];

/** A basic skill has its own key, so it takes no bonus listed for the full skill, which stays learnable. */
const createBasicSkill = (key: string, base: number) =>
  createSkillFromTemplate(key + BASIC_SUFFIX, {
    ...(findCatalogSkill(key) as Skill),
    parts: [{ ...BLANK_PART, base, gain: 0 }],
    grantedBonuses: [],
    covers: [key],
  });

/** Lists the basic skills that `character` can add, each with the `source` that gives it. */
export function listBasicSkillOffers(character: Character) {
  const skills = getEffectiveSkills(character);
  const offers = BASIC_SKILLS.flatMap(({ key, sourceKey, base }) => {
    const source = findByKey(skills, sourceKey);
    const skill = createBasicSkill(key, base);
    return source && !findByKey(skills, key) && !findByKey(skills, skill.key)
      ? { skill, source }
      : [];
  });
  return uniqBy(offers, ({ skill }) => skill.key);
}
