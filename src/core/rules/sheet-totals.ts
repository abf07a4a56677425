import { clamp } from 'es-toolkit';
import type { Character } from '../character/character';
import { findById } from '../id';
import { MAX_TOTAL } from '../limits';
import { computeDerivedRating, computeIqBonus } from './by-the-book';

// A part stores the sheet's total, not the remainder, so an ordinary edit acts as a correction: the
// total is unchanged and is split into terms on each read.

/**
 * Treats an edit as a gain or loss: shifts each total by the change in its derived rating from
 * `before` to `after`.
 */
export function adjustSheetTotals(before: Character, after: Character): Character {
  const oldSkillsById = new Map(before.skills.map((skill) => [skill.id, skill]));
  const iqBonusDelta = computeIqBonus(after.attributes.iq) - computeIqBonus(before.attributes.iq);
  const skills = after.skills.map((skill) => {
    const oldSkill = oldSkillsById.get(skill.id);
    const parts = skill.parts.map((part) => {
      const oldPart = findById(oldSkill?.parts ?? [], part.id);
      // A total that this edit changed already includes the gain.
      if (!oldSkill || !oldPart || part.total === null || part.total !== oldPart.total) return part;
      const delta =
        computeDerivedRating(after, skill, part) - computeDerivedRating(before, oldSkill, oldPart);
      return {
        ...part,
        total: clamp(part.total + delta, -MAX_TOTAL, MAX_TOTAL),
        ...(part.boughtThrough &&
          iqBonusDelta && { gainedIqBonus: (part.gainedIqBonus ?? 0) + iqBonusDelta }),
      };
    });
    return { ...skill, parts };
  });
  return { ...after, skills };
}
