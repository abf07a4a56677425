import { isEqual } from 'es-toolkit';
import type { Character } from '../character/character';
import { filterChoicesByKind, type LevelChoice } from '../character/levels';
import { type Bonus, type Skill, sumBonusesTo } from '../character/skill';
import { findById } from '../id';
import { withoutLast } from '../lists';
import { diffRaisableValues, isSameTarget, type Raise, type RaiseOption } from './raises';
import { applyRatingGains } from './rating-gains';

/**
 * Returns a `bonus` choice for each W.P. bonus that differs between `oldBonuses` and `newBonuses`.
 */
export const diffWeaponBonuses = (skillId: string, oldBonuses: Bonus[], newBonuses: Bonus[]) =>
  [...new Set([...oldBonuses, ...newBonuses].map(({ to }) => to))].flatMap(
    (pick): LevelChoice[] => {
      const amount = sumBonusesTo(newBonuses, pick) - sumBonusesTo(oldBonuses, pick);
      return amount ? [{ kind: 'bonus', skillId, pick, amount }] : [];
    },
  );

/**
 * Returns `choices` plus the changes in extra selections and W.P. bonuses from `oldSkill` to
 * `skill`.
 */
function withSkillGains(choices: LevelChoice[], oldSkill: Skill, skill: Skill) {
  const specializeChoice: LevelChoice = { kind: 'specialize', skillId: skill.id };
  let updatedChoices = choices;
  for (let count = oldSkill.extraSelections; count < skill.extraSelections; count++)
    updatedChoices = [...updatedChoices, specializeChoice];
  for (let count = oldSkill.extraSelections; count > skill.extraSelections; count--)
    updatedChoices = withoutLast(updatedChoices, (choice) => isEqual(choice, specializeChoice));
  return [
    ...updatedChoices,
    ...diffWeaponBonuses(skill.id, oldSkill.weaponBonuses, skill.weaponBonuses),
  ];
}

/** Adds `raise` to `choices`, merged with an earlier raise of its target. */
function mergeRaise(choices: LevelChoice[], raise: Raise): LevelChoice[] {
  const earlier = filterChoicesByKind(choices, 'raise').find((other) => isSameTarget(other, raise));
  if (!earlier) return [...choices, raise];
  const merged = { ...earlier, amount: earlier.amount + raise.amount };
  return choices.flatMap((choice) => {
    if (choice !== earlier) return choice;
    return merged.amount || merged.isNew ? merged : [];
  });
}

/**
 * Treats the edit from `before` to `after` as advancement: new skills get the current level as
 * `learnedAt`, sheet totals rise, and the current level records the changes so that `revertLevel`
 * can undo them. `clearedValues` are those that earlier edits removed: entering one again is a change
 * of that value.
 */
export function applyInPlayGains(
  before: Character,
  after: Character,
  clearedValues: RaiseOption[] = [],
) {
  const raises = diffRaisableValues(before, after, clearedValues);
  const skills = after.skills.map((skill) =>
    findById(before.skills, skill.id) ? skill : { ...skill, learnedAt: after.level },
  );
  const withGains = (choices: LevelChoice[]) =>
    skills.reduce(
      (updatedChoices, skill) =>
        withSkillGains(updatedChoices, findById(before.skills, skill.id) ?? skill, skill),
      raises.reduce(mergeRaise, choices),
    );
  const levels = after.levels.map((gain) =>
    gain.level === after.level ? { ...gain, choices: withGains(gain.choices) } : gain,
  );
  return applyRatingGains(before, { ...after, skills, levels });
}
