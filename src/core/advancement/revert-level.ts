import type { Character } from '../character/character';
import type { LevelChoice } from '../character/levels';
import { removeDanglingReferences } from '../character/references';
import type { Skill } from '../character/skill';
import { updateSkill } from '../character/skill-edits';
import { findById } from '../id';
import { countEarnedPicks, increaseWeaponBonus } from '../rules/weapon-picks';
import { findLevelGain } from './level-up';
import { revertRaise } from './raises';
import { applyRatingGains, applyRecordedGrowth, clampBoughtLevels } from './rating-gains';

/** Only a level gained in the app has a record in `levels` to revert. */
export const canRevertLevel = (character: Character) => !!findLevelGain(character, character.level);

function revertChoice(character: Character, choice: LevelChoice) {
  if (choice.kind === 'raise') return revertRaise(character, choice);
  const skill = 'skillId' in choice ? findById(character.skills, choice.skillId) : undefined;
  if (skill && choice.kind === 'specialize')
    return updateSkill(character, skill.id, {
      extraSelections: Math.max(0, skill.extraSelections - 1),
    });
  if (skill && choice.kind === 'bonus')
    return updateSkill(character, skill.id, {
      weaponBonuses: increaseWeaponBonus(skill, choice.pick, -choice.amount),
    });
  return character;
}

/** Picks owed from earlier levels are kept. */
const clampPicks = (character: Character, skill: Skill): Skill => ({
  ...skill,
  picks: skill.picks.slice(0, countEarnedPicks(character, skill)),
});

/**
 * Returns `before` one level lower, without anything gained at that level, whichever screen added
 * it.
 */
export function revertLevel(before: Character): Character {
  const gain = findLevelGain(before, before.level);
  if (!gain) return before;
  const lowered = applyRecordedGrowth(before, { ...before, level: before.level - 1 });
  const reverted = gain.choices.reduceRight(revertChoice, {
    ...clampBoughtLevels(lowered),
    levels: before.levels.filter((other) => other !== gain),
  });
  const skills = reverted.skills
    .filter(({ learnedAt }) => learnedAt !== gain.level)
    .map((skill) => clampPicks(reverted, skill));
  return applyRatingGains(lowered, removeDanglingReferences({ ...reverted, skills }));
}
