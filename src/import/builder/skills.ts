import { createNativeLanguage } from '../../catalog/catalog';
import { isCombatSkill, isLanguage, type Skill } from '../../core/character/skill';
import { withSecondTotal, withTotal } from '../../core/character/skill-edits';
import { BLANK_PART, createSkillFromTemplate } from '../../core/character/skill-factories';
import { createUniqueId } from '../../core/id';
import { MAX_LIST } from '../../core/limits';
import { groupByKey } from '../../core/lists';
import { MIN_NATIVE_RATING } from '../../core/rules/native-language';
import { type IdentifiedSkill, NATIVE_LANGUAGE_PATTERN } from './identify-skills';

/** Copies the totals, bases, gains and bonuses of `field` onto `skill`. */
function applySkillField(skill: Skill, { field, firstPartIndex }: IdentifiedSkill): Skill {
  const { totals = [], bases = [], gains = [] } = field;
  const parts = [...skill.parts];
  const valueCount = isCombatSkill(skill) ? 0 : Math.max(totals.length, bases.length);
  for (let index = 0; index < Math.min(valueCount, MAX_LIST + 1); index++) {
    const partIndex = firstPartIndex + index;
    const part = parts[partIndex] ?? {
      ...(parts[0] ?? BLANK_PART),
      total: null,
      name: partIndex ? `part ${partIndex + 1}` : '',
    };
    parts[partIndex] = withTotal(
      { ...part, base: bases[index] ?? part.base },
      totals[index] ?? part.total,
    );
  }
  return {
    ...skill,
    // A single gain applies to every part that `field` covers.
    parts: parts.map((part, partIndex) => {
      const isGiven =
        partIndex >= firstPartIndex &&
        (partIndex < firstPartIndex + valueCount || (!firstPartIndex && !totals.length));
      return isGiven
        ? { ...part, gain: gains[partIndex - firstPartIndex] ?? gains[0] ?? part.gain }
        : part;
    }),
    classBonus: (parts.length && field.bonus) || skill.classBonus,
    learnedAt: field.learnedAt || skill.learnedAt,
    weaponBonuses: field.weaponBonuses?.length ? field.weaponBonuses : skill.weaponBonuses,
  };
}

/**
 * Returns the language labelled native, or else the highest-rated one learned at level 1 with a
 * rating of at least `FLUENT`.
 */
function findNativeLanguage(identifiedSkills: IdentifiedSkill[]) {
  const languages = identifiedSkills.filter(({ skill }) => isLanguage(skill));
  const getRating = ({ field }: IdentifiedSkill) => field.totals?.[0] ?? field.bases?.[0] ?? 0;
  return (
    languages.find(({ field }) => NATIVE_LANGUAGE_PATTERN.test(field.name)) ??
    languages
      .filter(
        (language) =>
          getRating(language) >= MIN_NATIVE_RATING && (language.field.learnedAt || 1) === 1,
      )
      .sort((a, b) => getRating(b) - getRating(a))[0]
  )?.skill.name;
}

/**
 * Merges all mentions into one entry per skill. It omits parts
 * with neither a sheet value nor a known base. A form's total is used only if the skill has no
 * mention in the base form.
 */
export function buildSkills(identifiedSkills: IdentifiedSkill[], isRifts: boolean) {
  const nativeName = findNativeLanguage(identifiedSkills);
  const byName = groupByKey(identifiedSkills, ({ skill }) => skill.name.toLowerCase());
  return [...byName.values()].map((mentions) => {
    const [{ skill: identifiedSkill, hasBase }] = mentions as [IdentifiedSkill];
    const { name } = identifiedSkill;
    const baseFormMentions = mentions.filter(({ field }) => !field.form);
    const appliedMentions = baseFormMentions.length ? baseFormMentions : mentions.slice(0, 1);
    const initialSkill =
      name === nativeName
        ? createNativeLanguage(name.replace('Language: ', ''))
        : { ...identifiedSkill, native: false };
    const fullSkill = createSkillFromTemplate(
      name,
      appliedMentions.reduce(applySkillField, initialSkill),
    );
    const hasSheetValue = (partIndex: number) =>
      appliedMentions.some(
        ({ field, firstPartIndex }) =>
          (field.totals?.[partIndex - firstPartIndex] ??
            field.bases?.[partIndex - firstPartIndex]) !== undefined,
      );
    const ratedParts =
      hasBase && !hasSheetValue(1) ? withSecondTotal(fullSkill.parts) : fullSkill.parts;
    const parts = ratedParts.filter(
      (_, partIndex) => (isRifts && hasBase) || hasSheetValue(partIndex),
    );
    const needsTotal = fullSkill.parts.length > 0 && !parts.length;
    return { ...fullSkill, parts, ...(needsTotal && { needsTotal }) };
  });
}

/**
 * Makes part ids unique across `skills`: "Climbing: rappel" may name both a skill and another
 * skill's part.
 */
export function withUniquePartIds(skills: Skill[]) {
  const usedIds = new Set<string>();
  return skills.map((skill) => ({
    ...skill,
    parts: skill.parts.map((part) => {
      let { id } = part;
      while (usedIds.has(id)) id = createUniqueId(id, [{ id }]);
      usedIds.add(id);
      return { ...part, id };
    }),
  }));
}
