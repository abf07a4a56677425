import { createCustomSkill, findCatalogSkill } from '../../catalog/catalog';
import { matchSkill, tokenizeName, toTitleCase } from '../../catalog/match';
import { isOtherGameSkill } from '../../catalog/other-games';
import { isCombatSkill, type Skill } from '../../core/character/skill';
import type { ParsedField, ParsedSkill } from '../parsed-sheet';

export const NATIVE_LANGUAGE_PATTERN = /\(?\b(?:native|mother)\b(?: tongue| language)?\)?/i;
const PROFICIENCY_PREFIX = /^(?:w\.? ?p\b\.?|weapon proficiency)[ :-]*(?=\p{L})/iu;

/** Removes qualifiers that prevent a catalogue match, such as "(native)" or "(Rogue)". */
function stripSkillQualifiers(name: string) {
  const matchedSkill = matchSkill(name);
  if (matchedSkill && findCatalogSkill(matchedSkill.name)) return name;
  if (NATIVE_LANGUAGE_PATTERN.test(name) && !/lore|culture|history/i.test(name)) {
    const subject = name
      .replace(NATIVE_LANGUAGE_PATTERN, '')
      .replace(/language|literacy|[():]/gi, '');
    return `${/literacy/i.test(name) ? 'Literacy' : 'Language'}: ${subject.replace(/[\s,-]+$/, '')}`;
  }
  const bareName = name.replace(/\(.*/, '').trim();
  return !matchedSkill && matchSkill(bareName) ? bareName : name;
}

/**
 * Returns the index of the part of `skill` that matches `name`, or -1. Accepts partial matches such
 * as "Tightrope" and "Rappelling".
 */
function findPartIndex(skill: Skill | undefined, name: string) {
  if (!skill) return -1;
  const key = tokenizeName(name).join('');
  const containsKey = (long: string, short: string) => short.length > 5 && long.includes(short);
  return skill.parts.findIndex((part) => {
    const partKey = tokenizeName(part.name).join('');
    return partKey && (partKey === key || containsKey(partKey, key) || containsKey(key, partKey));
  });
}

/**
 * Returns the skill that `name` refers to, the part index, and whether its base percentage is
 * known.
 */
function identifySkill(name: string, multiPartSkills: Skill[]): [Skill, number, boolean] {
  const [, parentName = '', partName = ''] = /^(.*)(?:: | - |\()(.+)/.exec(name) ?? [];
  const parent = matchSkill(parentName);
  const index = findPartIndex(parent, partName);
  if (parent && index >= 0 && !findCatalogSkill(name))
    return [parent, index, !isOtherGameSkill(parent)];
  const matchedSkill = matchSkill(stripSkillQualifiers(name));
  if (matchedSkill) return [matchedSkill, 0, !isOtherGameSkill(matchedSkill)];
  const owner = multiPartSkills.findLast((skill) => findPartIndex(skill, name) >= 0);
  if (owner) return [owner, findPartIndex(owner, name), !isOtherGameSkill(owner)];
  const customSkill = createCustomSkill(
    (PROFICIENCY_PREFIX.test(name) ? 'W.P. ' : '') +
      toTitleCase(name.replace(PROFICIENCY_PREFIX, '')),
  );
  return [isCombatSkill(customSkill) ? { ...customSkill, parts: [] } : customSkill, 0, false];
}

export type IdentifiedSkill = {
  field: ParsedSkill & { form?: string };
  skill: Skill;
  /** The index of the skill part that the first number in `field` applies to. */
  firstPartIndex: number;
  hasBase: boolean;
};

/**
 * Resolves each skill field. A bare sub-skill name resolves to the most recent skill with that
 * part.
 */
export function identifySkills(fields: ParsedField[]): IdentifiedSkill[] {
  let multiPartSkills: Skill[] = [];
  return fields.flatMap((field) => {
    if (field.kind !== 'skill') return [];
    const [skill, firstPartIndex, hasBase] = identifySkill(field.name, multiPartSkills);
    if (skill.parts.length > 1)
      multiPartSkills = [...multiPartSkills.filter((other) => other !== skill), skill];
    return { field, skill, firstPartIndex, hasBase };
  });
}
