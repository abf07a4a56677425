import { sumTerms } from '../rating/term';
import { countSuccesses, MISHAP_DIE } from '../rules/count-successes';
import {
  type Check,
  getCheckBonus,
  getCheckTarget,
  getMinSuccessfulDie,
  getRequiredTotal,
  isAutomatic,
  isRollUnder,
  type Outcome,
} from './check';

export const NATURAL_20 = 20;

/** Evaluates `die` against `check`. Random rolls, typed dice and the odds all use this function. */
export function evaluateCheck(check: Check, die: number): Outcome {
  const baseOutcome: Outcome = {
    die,
    success: true,
    needed: null,
    total: null,
    successes: null,
    isExact: false,
    isMishap: false,
    isCritical: check.critical !== null && die >= check.critical,
  };
  if (check.method === 'static') return baseOutcome;
  if (!isRollUnder(check)) {
    const total = die + getCheckBonus(check);
    const requiredTotal = getRequiredTotal(check);
    if (requiredTotal === null) return { ...baseOutcome, total, success: null };
    const needed = isAutomatic(check) ? null : getMinSuccessfulDie(check);
    const isNatural20 = check.critical !== null && die === NATURAL_20;
    return { ...baseOutcome, total, needed, success: isNatural20 || total >= requiredTotal };
  }
  const needed = getCheckTarget(check);
  const success = die <= needed;
  // An 01 is not an exact hit if it succeeds only because 01 always succeeds.
  const isExact =
    check.countsSuccesses && die === needed && sumTerms(check.terms) + check.modifier > 0;
  return {
    ...baseOutcome,
    success,
    needed,
    successes: check.countsSuccesses
      ? countSuccesses({ die, success, isExact }, check.atLeastOne)
      : null,
    isExact,
    isMishap: check.hasMishap && success && die === MISHAP_DIE,
  };
}
