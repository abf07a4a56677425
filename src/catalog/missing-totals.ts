import type { Character } from '../core/character/character';
import { lacksTotal, type Skill } from '../core/character/skill';
import { addSkill, enterTotal } from '../core/character/skill-edits';
import { BLANK_PART, createSkillFromTemplate } from '../core/character/skill-factories';
import { withoutId } from '../core/id';
import { computeBookRating } from '../core/rules/by-the-book';
import { matchSkill } from './match';
import { isOtherGameSkill } from './other-games';

// A skill that its sheet gave no total has no percentage until the player supplies one.

function listDefaultParts(skill: Skill) {
  const parts = matchSkill(skill.key)?.parts;
  return createSkillFromTemplate(skill.name, {
    ...skill,
    parts: parts?.length ? parts : [BLANK_PART],
  }).parts;
}

/** The rating that Rifts would give `skill`, if it is a Rifts skill. */
export function suggestTotal(character: Character, skill: Skill) {
  const template = matchSkill(skill.key);
  const parts = listDefaultParts(skill);
  if (template?.parts.length && !isOtherGameSkill(template) && parts[0])
    return computeBookRating(character, { ...skill, parts }, parts[0]);
}

/** Gives `skill` its percentages. Without `total`, they are computed from the Rifts base. */
export function supplyTotal(
  character: Character,
  { needsTotal, ...skill }: Skill,
  total?: number,
): Character {
  const parts = enterTotal(character, listDefaultParts(skill), 0, total ?? null);
  const others = { ...character, skills: withoutId(character.skills, skill.id) };
  const rated = addSkill(others, { ...skill, parts }).skills.at(-1) as Skill;
  return {
    ...character,
    skills: character.skills.map((other) => (other.id === skill.id ? rated : other)),
  };
}

export const listSuggestedSkills = (character: Character) =>
  character.skills.filter(
    (skill) => lacksTotal(skill) && suggestTotal(character, skill) !== undefined,
  );

export const supplySuggestedTotals = (character: Character) =>
  listSuggestedSkills(character).reduce((updated, skill) => supplyTotal(updated, skill), character);
