import type { Character } from '../core/character/character';
import type { Skill, SkillPart } from '../core/character/skill';
import { addSkill, setNativeFlag, updateSkill } from '../core/character/skill-edits';
import { findCatalogSkill, SKILL_FAMILIES } from './catalog';

const getCatalogPart = (key: string) => findCatalogSkill(key)?.parts[0] as SkillPart;

/**
 * Swaps the default base and gain to match `skill.native`. Custom values are kept, because they
 * could not be restored.
 */
function withCatalogBaseAndGain(skill: Skill): Skill {
  const [native, other] = [
    getCatalogPart('Language: Native Tongue'),
    getCatalogPart(SKILL_FAMILIES.Language),
  ];
  const [from, to] = skill.native ? [other, native] : [native, other];
  const parts = skill.parts.map((part, index) =>
    !index && part.base === from.base && part.gain === from.gain
      ? { ...part, base: to.base, gain: to.gain }
      : part,
  );
  return { ...skill, parts };
}

/**
 * Sets `native` on the skill `id` only, and updates the default base and gain of each skill whose
 * flag changes.
 */
export function withNativeLanguage(character: Character, id: string | null): Character {
  const skills = setNativeFlag(character, id).skills.map((skill, index) =>
    skill.native === character.skills[index]?.native ? skill : withCatalogBaseAndGain(skill),
  );
  return { ...character, skills };
}

/** Makes the language `id` not native, whatever its rating. */
export const withForeignLanguage = (character: Character, id: string) =>
  updateSkill(withNativeLanguage(character, null), id, { isForeign: true });

/** Adds `skill`. If it is native, the previous native language loses that flag. */
export function addPickedSkill(character: Character, skill: Skill) {
  const withoutNative = skill.native ? withNativeLanguage(character, null) : character;
  const updated = addSkill(withoutNative, skill);
  return updated === withoutNative ? character : updated;
}
