import { clamp } from 'es-toolkit';
import { createUniqueId, updateById, withoutId } from '../id';
import { MAX_TOTAL } from '../limits';
import { SKILL_CAP } from '../rules/by-the-book';
import { isRuleEnabled } from '../rules/switches';
import type { Character } from './character';
import { removeDanglingReferences } from './references';
import { computePartId, type Skill, type SkillPart } from './skill';
import { BLANK_PART } from './skill-factories';

export const updateSkill = (
  character: Character,
  id: string,
  patch: Partial<Skill>,
): Character => ({
  ...character,
  skills: updateById(character.skills, id, patch),
});

export const hasSkillNamed = (character: Character, name: string) =>
  character.skills.some((skill) => skill.name.toLowerCase() === name.toLowerCase());

/** Sets `native` on the skill `id` and clears it on all others. */
export const setNativeFlag = (character: Character, id: string | null): Character => ({
  ...character,
  skills: character.skills.map((skill) => ({ ...skill, native: skill.id === id })),
});

const listAllParts = ({ skills }: Character) => skills.flatMap(({ parts }) => parts);

/**
 * Appends `skill` with unique ids. Returns `character` unchanged if it has a skill of that name.
 */
export function addSkill(character: Character, skill: Skill): Character {
  if (hasSkillNamed(character, skill.name)) return character;
  const existingParts = listAllParts(character);
  const parts = skill.parts.map((part) => {
    const uniquePart = { ...part, id: createUniqueId(part.id, existingParts) };
    existingParts.push(uniquePart);
    return uniquePart;
  });
  const id = createUniqueId(skill.id, character.skills);
  const updated = { ...character, skills: [...character.skills, { ...skill, id, parts }] };
  return skill.native ? setNativeFlag(updated, id) : updated;
}

export const removeSkill = (character: Character, id: string): Character =>
  removeDanglingReferences({ ...character, skills: withoutId(character.skills, id) });

/** Creates an additional part for `skill`, with a unique name and id. */
export function createSkillPart(character: Character, skill: Skill): SkillPart {
  const isTaken = (name: string) => skill.parts.some((part) => part.name === name);
  let name = skill.parts.length ? 'second' : '';
  for (let partNumber = 3; isTaken(name); partNumber++) name = `roll ${partNumber}`;
  return {
    ...BLANK_PART,
    name,
    id: createUniqueId(computePartId(skill, { name }), listAllParts(character)),
  };
}

export const withTotal = (part: SkillPart, total: number | null): SkillPart => ({
  ...part,
  total,
  maybeCapped: total === SKILL_CAP,
});

/**
 * Sets a `total` entered in the editor. Under Skill points, growth up to the current level counts
 * as bought.
 */
const withEnteredTotal = (
  character: Character,
  { gainedIqBonus, ...part }: SkillPart,
  total: number | null,
): SkillPart => ({
  ...withTotal(part, total),
  boughtThrough: total !== null && isRuleEnabled(character, 'skillPoints') ? character.level : 0,
});

/** Returns the total that keeps `second` at its usual distance from `first`. */
const computeSecondTotal = (first: SkillPart, second: SkillPart) =>
  first.total === null ? null : clamp(first.total + second.base - first.base, 0, MAX_TOTAL);

/** With one total for a double skill, the second percentage keeps its usual distance from the first. */
export function withSecondTotal(parts: SkillPart[]) {
  const [first, second] = parts;
  if (parts.length !== 2 || !first || second?.total !== null) return parts;
  const total = computeSecondTotal(first, second);
  return [first, { ...second, total, boughtThrough: first.boughtThrough }];
}

/**
 * Returns `parts` with `total` entered for `parts[index]`. The second total of a double skill follows
 * the first, unless it was entered at another distance.
 */
export function enterTotal(
  character: Character,
  parts: SkillPart[],
  index: number,
  total: number | null,
) {
  const [first, second] = parts;
  const isSecondDerived =
    !index &&
    parts.length === 2 &&
    first &&
    second &&
    second.total === computeSecondTotal(first, second);
  const updatedParts = parts.map((part, partIndex) => {
    if (partIndex === index) return withEnteredTotal(character, part, total);
    return isSecondDerived ? withEnteredTotal(character, part, null) : part;
  });
  return index ? updatedParts : withSecondTotal(updatedParts);
}
