import type { Character } from '../character/character';
import { isProficiency, type Skill, sumBonusesTo, withBonus } from '../character/skill';
import { countLevelsKnown } from './by-the-book';
import { isRuleEnabled } from './switches';

const STANDARD_PICK_KINDS = ['strike', 'parry', 'damage', 'entangle', 'disarm', 'throw', 'range'];
export const MAX_PICKS_PER_KIND = 5;
export const RANGE_PERCENT = 10;

export const listPickKinds = (character: Character) => [
  ...new Set([...STANDARD_PICK_KINDS, ...character.rules.ownPicks]),
];

/** One pick per level of the W.P. Extra selections raise that level. */
export const countEarnedPicks = (character: Character, skill: Skill) =>
  countLevelsKnown(character, skill) +
  Math.floor(skill.extraSelections / (skill.doubleCost ? 2 : 1));

export const countUnspentPicks = (character: Character, skill: Skill) =>
  isRuleEnabled(character, 'weaponPicks') && isProficiency(skill)
    ? Math.max(0, countEarnedPicks(character, skill) - skill.picks.length)
    : 0;

/** Returns why `kind` cannot be appended to `picks`, or undefined if it can. */
export function getForbiddenPickReason(picks: string[], kind: string) {
  if (picks.filter((pick) => pick === kind).length >= MAX_PICKS_PER_KIND)
    return 'taken five times already';
  if (picks.at(-1) === kind) return 'the same as the pick before';
}

export const canPick = (character: Character, skill: Skill, kind: string) =>
  countUnspentPicks(character, skill) > 0 &&
  listPickKinds(character).includes(kind) &&
  !getForbiddenPickReason(skill.picks, kind);

export const increaseWeaponBonus = ({ weaponBonuses }: Skill, kind: string, amount: number) =>
  withBonus(weaponBonuses, kind, sumBonusesTo(weaponBonuses, kind) + amount);

/**
 * Computed from picks if that rule is enabled, or else from `weaponBonuses`. For `range` it is a
 * percentage.
 */
export function getProficiencyBonus(character: Character, skill: Skill, kind: string) {
  if (!isRuleEnabled(character, 'weaponPicks')) return sumBonusesTo(skill.weaponBonuses, kind);
  const pickCount = skill.picks
    .slice(0, countEarnedPicks(character, skill))
    .filter((pick) => pick === kind).length;
  return kind === 'range' ? pickCount * RANGE_PERCENT : pickCount;
}
