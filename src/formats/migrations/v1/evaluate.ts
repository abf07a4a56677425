import type { Outcome } from '../../../core/roll/check';
import type { V2Verdict } from '../v2/types';
import type { V1Check, V1Contest } from './log-schema';

// The frozen roll evaluation of version 1, so that migrated log entries keep their outcomes when
// the rules change.

const RATING_CAP = 98;

const sumTerms = (terms: V1Check['terms']) => terms.reduce((sum, { value }) => sum + value, 0);

/** Adding zero turns -0 into 0. */
const scaleToDie = (value: number, sides: number) =>
  sides === 20 ? Math.round(value / 5) + 0 : value;

function computeTarget({ method, terms, modifier, isUncapped }: V1Check) {
  const rating = sumTerms(terms);
  if (method === 'flat') return Math.max(0, Math.min(100, rating + modifier));
  if (isUncapped) return Math.max(1, Math.min(RATING_CAP, rating + modifier));
  return Math.max(0, Math.min(RATING_CAP, Math.min(RATING_CAP, rating) + modifier));
}

function computeBonus({ method, terms, modifier, sides }: V1Check) {
  if (method === 'over') return scaleToDie(sumTerms(terms.slice(1)), sides);
  if (method === 'opposed') return scaleToDie(sumTerms(terms), sides) + scaleToDie(modifier, sides);
  return sumTerms(terms) + modifier;
}

const computeThreshold = ({ method, terms, modifier, sides, against }: V1Check) =>
  method === 'over' ? scaleToDie(100 - sumTerms(terms.slice(0, 1)) - modifier, sides) : against;

export function evaluateV1Check(check: V1Check, die: number): Outcome {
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
  if (check.method !== 'under' && check.method !== 'flat') {
    const total = die + computeBonus(check);
    const threshold = computeThreshold(check);
    if (threshold === null) return { ...baseOutcome, total, success: null };
    const minimumDie = threshold - computeBonus(check);
    const isAutomatic = check.method === 'over' && minimumDie <= 1;
    return {
      ...baseOutcome,
      total,
      needed: isAutomatic ? null : minimumDie,
      success: total >= threshold,
    };
  }
  const needed = computeTarget(check);
  const success = die <= needed;
  const isExact = check.countsSuccesses && die === needed;
  const successCount = Math.max(Math.floor(die / 10) + Number(isExact), Number(check.atLeastOne));
  return {
    ...baseOutcome,
    success,
    needed,
    successes: check.countsSuccesses ? successCount * Number(success) : null,
    isExact,
    isMishap: check.hasMishap && success && die === 1,
  };
}

type Score = number | boolean | null;

const compareScores = (by: V2Verdict['by'], first: Score, second: Score): V2Verdict | undefined =>
  first === second ? undefined : { winner: Number(first) > Number(second) ? 0 : 1, by };

export function resolveV1Contest(contest: V1Contest, outcomes: [Outcome, Outcome]): V2Verdict {
  const { form, actor, isPlayer, checks } = contest;
  const [first, second] = outcomes;
  if (form === 'book') {
    const defender = actor ? 0 : 1;
    const [actorSucceeded, defenderSucceeded] = [
      outcomes[actor].success,
      outcomes[defender].success,
    ];
    if (actorSucceeded && !defenderSucceeded) return { winner: actor, by: 'success' };
    return { winner: defender, by: defenderSucceeded && !actorSucceeded ? 'success' : 'unbeaten' };
  }
  if (form === 'opposed') {
    return (
      compareScores('total', first.total, second.total) ??
      compareScores('player', ...isPlayer) ?? { winner: null, by: isPlayer[0] ? 'tie' : 'gm' }
    );
  }
  if (!first.success && !second.success) return { winner: null, by: 'stand-off' };
  return (
    compareScores('success', first.success, second.success) ??
    compareScores('successes', first.successes, second.successes) ??
    compareScores('roll', first.die, second.die) ??
    compareScores('attribute', checks[0].attribute, checks[1].attribute) ??
    compareScores('modifier', checks[0].modifier, checks[1].modifier) ?? { winner: null, by: 'gm' }
  );
}

function getSortKey(check: V1Check, { die, successes, total, success }: Outcome) {
  if (check.method === 'static') return Number.MAX_SAFE_INTEGER;
  if (success && successes !== null) return successes * 100 + die;
  return total ?? computeTarget(check) - die;
}

/** Returns the 1-based rank of each check. Version 1 broke ties by input order. */
export function rankV1Outcomes(checks: V1Check[], outcomes: Outcome[]) {
  const scores = checks.map((check, index) => {
    const outcome = outcomes[index] as Outcome;
    return { success: Number(outcome.success), sortKey: getSortKey(check, outcome) };
  });
  const sortedScores = scores.toSorted((a, b) => b.success - a.success || b.sortKey - a.sortKey);
  return scores.map((score) => sortedScores.indexOf(score) + 1);
}
