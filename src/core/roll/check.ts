import { clamp } from 'es-toolkit';
import type { Attribute } from '../character/attribute';
import { sumTerms, type Term } from '../rating/term';
import { computeCappedTarget } from '../rules/by-the-book';
import { computeUncappedTarget } from '../rules/no-skill-caps';
import { computeDifficulty, computeRollOverBonus, scaleToDie } from '../rules/roll-over';

/**
 * How a die is evaluated: `under` a target, `over` a difficulty, as a total `opposed` to another,
 * as a `static` success, as the book's `d20` plus a bonus, or as a `flat` percentage that no skill
 * rule affects.
 */
export const CHECK_METHODS = ['under', 'over', 'opposed', 'static', 'd20', 'flat'] as const;

/** Everything that `evaluateCheck` needs, with no reference to a character or rules. */
export type Check = {
  label: string;
  /** In a contest or a party roll, the name of the character who makes the check. */
  owner?: string;
  /** In a party roll, that character's id. */
  ownerId?: string;
  method: (typeof CHECK_METHODS)[number];
  sides: number;
  terms: Term[];
  modifier: number;
  /** The number that a `d20` roll must meet, if any. */
  against: number | null;
  /**
   * The lowest natural die that is a critical. Set only on combat rolls, where a natural 20 always
   * succeeds.
   */
  critical: number | null;
  /** The relevant attribute's score, which breaks a tie in a contest. */
  attribute: number;
  /** The tie-break attribute, set only if the player has not entered its score. */
  assumedInTie?: Attribute;
  isUncapped: boolean;
  countsSuccesses: boolean;
  hasMishap: boolean;
  atLeastOne: boolean;
};

export type Outcome = {
  die: number;
  /** Null if the check has no number to meet. */
  success: boolean | null;
  /**
   * The highest successful die when rolling under, otherwise the lowest. Null if no die is needed.
   */
  needed: number | null;
  /** The die plus its bonuses. Null when rolling under and for a static check. */
  total: number | null;
  /** Null if successes are not counted. */
  successes: number | null;
  /** True if successes are counted and `die` equals the target, which scores one extra success. */
  isExact: boolean;
  isMishap: boolean;
  isCritical: boolean;
};

export const isRollUnder = ({ method }: Check) => method === 'under' || method === 'flat';

/** The highest die that succeeds when rolling under. */
export function getCheckTarget({ method, terms, modifier, isUncapped }: Check) {
  if (method === 'flat') return clamp(sumTerms(terms) + modifier, 0, 100);
  return (isUncapped ? computeUncappedTarget : computeCappedTarget)(sumTerms(terms), modifier);
}

/** Returns the bonus added to the die, for methods that do not roll under. */
export function getCheckBonus({ method, terms, modifier, sides }: Check) {
  if (method === 'over') return computeRollOverBonus(terms, sides);
  if (method === 'opposed') return scaleToDie(sumTerms(terms), sides) + scaleToDie(modifier, sides);
  return sumTerms(terms) + modifier;
}

/** Returns the number that the die plus its bonus must meet, or null if there is none. */
export const getRequiredTotal = (check: Check) =>
  check.method === 'over'
    ? computeDifficulty(check.terms, check.modifier, check.sides)
    : check.against;

export const getMinSuccessfulDie = (check: Check) =>
  (getRequiredTotal(check) ?? 0) - getCheckBonus(check);

/**
 * True if the check cannot fail, so the UI shows no die. A die is still rolled, in case a later
 * adjustment adds a penalty.
 */
export const isAutomatic = (check: Check) =>
  check.method === 'static' || (check.method === 'over' && getMinSuccessfulDie(check) <= 1);

export const buildD20Check = (label: string, terms: Term[], against: number | null): Check => ({
  label,
  method: 'd20',
  sides: 20,
  terms,
  modifier: 0,
  against,
  critical: null,
  attribute: 0,
  isUncapped: false,
  countsSuccesses: false,
  hasMishap: false,
  atLeastOne: false,
});

/** Returns the chance of success from 0 to 1, ignoring a natural 20. Undefined if there is no number to meet. */
export function computeSuccessChance(check: Check) {
  if (isRollUnder(check)) return getCheckTarget(check) / 100;
  if (isAutomatic(check)) return 1;
  if (getRequiredTotal(check) === null) return;
  return clamp((check.sides + 1 - getMinSuccessfulDie(check)) / check.sides, 0, 1);
}
