import type { Character } from '../character/character';
import type { Skill } from '../character/skill';
import { createNonZeroTerms, withRule } from '../rating/term';
import { findSkillsByPattern, getGrantedBonuses, SKILL_CAP } from './by-the-book';
import { getEffectiveSkills } from './common-skills';
import { isCapped } from './no-skill-caps';

/** Returns the character's skills that help `skill` unless a request overrides `helpers`. */
export function getDefaultHelpers(character: Character, skill: Skill): Skill[] {
  const skills = getEffectiveSkills(character);
  const bonusSources = getGrantedBonuses(skills, skill).map(({ source }) => source);
  const listedHelpers = skill.helpers.flatMap((pattern) => findSkillsByPattern(skills, pattern));
  return [...new Set([...bonusSources, ...listedHelpers])].filter(
    (helper) => helper.id !== skill.id && !skill.droppedHelpers.includes(helper.key),
  );
}

/** Returns a tenth of `rating`, minus `grantedBonus`, which is already a separate term. */
export function getHelperTerms(
  character: Character,
  helperName: string,
  rating: number,
  grantedBonus = 0,
) {
  const tenth = Math.floor((isCapped(character) ? Math.min(SKILL_CAP, rating) : rating) / 10);
  return withRule(
    'synergies',
    createNonZeroTerms(`Help from ${helperName}`, Math.max(0, tenth - grantedBonus)),
  );
}
