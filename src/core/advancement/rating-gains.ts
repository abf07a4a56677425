import { clamp, sumBy } from 'es-toolkit';
import type { Character } from '../character/character';
import { filterChoicesByKind, type LevelGain } from '../character/levels';
import type { Skill, SkillPart } from '../character/skill';
import { setNativeFlag, updateSkill } from '../character/skill-edits';
import { findById } from '../id';
import { MAX_TOTAL } from '../limits';
import { findNativeLanguage } from '../rules/native-language';
import { adjustSheetTotals } from '../rules/sheet-totals';
import { getEffectiveLevels } from '../rules/skill-points';
import { isStaticSkill } from '../rules/static-skills';

/** Stores which language is native in `before`, if the ratings in `after` would infer another. */
function keepNativeLanguage(before: Character, after: Character): Character {
  const [oldNative, newNative] = [before, after].map(findNativeLanguage);
  if (newNative?.native || newNative?.id === oldNative?.id) return after;
  if (oldNative && !oldNative.native) {
    const language = findById(after.skills, oldNative.id);
    if (language && !language.isForeign) return setNativeFlag(after, language.id);
  }
  return newNative && findById(before.skills, newNative.id)
    ? keepNativeLanguage(before, updateSkill(after, newNative.id, { isForeign: true }))
    : after;
}

/** Treats the change from `before` to `after` as a gain or loss: totals follow, and the native language stays. */
export const applyRatingGains = (before: Character, after: Character) =>
  keepNativeLanguage(before, adjustSheetTotals(before, after));

/**
 * Returns how much of `part.total` comes from `gain`. A total that was entered under Skill points
 * after that level holds only the points bought at it.
 */
function getLevelGrowth(character: Character, skill: Skill, part: SkillPart, gain: LevelGain) {
  if (gain.level <= skill.learnedAt) return 0;
  if (!gain.usesPoints || gain.level > part.boughtThrough || isStaticSkill(character, skill.key))
    return part.gain;
  return sumBy(filterChoicesByKind(gain.choices, 'points'), ({ partId, amount }) =>
    partId === part.id ? amount : 0,
  );
}

/**
 * Shifts each total by the growth of the recorded levels between `before.level` and `after.level`.
 * A level without a record changes no total, because it is a correction.
 */
export function applyRecordedGrowth(before: Character, after: Character): Character {
  const [oldGains, newGains] = [getEffectiveLevels(before), getEffectiveLevels(after)];
  if (oldGains.length === newGains.length) return after;
  const skills = after.skills.map((skill) => ({
    ...skill,
    parts: skill.parts.map((part) => {
      if (part.total === null) return part;
      const sumGrowth = (gains: LevelGain[]) =>
        sumBy(gains, (gain) => getLevelGrowth(after, skill, part, gain));
      const total = part.total + sumGrowth(newGains) - sumGrowth(oldGains);
      return { ...part, total: clamp(total, -MAX_TOTAL, MAX_TOTAL) };
    }),
  }));
  return keepNativeLanguage(before, { ...after, skills });
}

/** Limits each part's `boughtThrough` to `character.level`, so that later levels cost points. */
export const clampBoughtLevels = (character: Character): Character => ({
  ...character,
  skills: character.skills.map((skill) => ({
    ...skill,
    parts: skill.parts.map((part) => ({
      ...part,
      boughtThrough: Math.min(part.boughtThrough, character.level),
    })),
  })),
});
