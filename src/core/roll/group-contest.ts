import type { Check, Outcome } from './check';
import { type Contest, resolveContest, type Verdict } from './contest';
import type { RollResult } from './roll';

/**
 * Merges `contests`, which have the same first side, into one in which that side rolls a single die.
 * Returns undefined if `contests` is empty.
 */
export function mergeContests(contests: Contest[]): Contest | undefined {
  const [first, ...others] = contests;
  if (!first || !others.length) return first;
  const countsSuccesses = contests.some(({ checks }) => checks[0].countsSuccesses);
  return {
    ...first,
    checks: [
      { ...first.checks[0], countsSuccesses },
      first.checks[1],
      ...others.map(({ checks }) => checks[1]),
    ],
    otherPairings: others.map(({ form, actor, isPlayer }) => ({ form, actor, isPlayer })),
  };
}

export type OpponentResult = { check: Check; outcome: Outcome; verdict: Verdict };

/** Lists each opponent's roll, with the verdict between the roller (side 0) and that opponent. */
export const listOpponentResults = (contest: Contest, { outcomes, verdict }: RollResult) =>
  contest.checks.slice(1).map((check, index): OpponentResult => {
    const outcome = outcomes[index + 1] as Outcome;
    const pairing = contest.otherPairings?.[index - 1];
    return {
      check,
      outcome,
      verdict: pairing
        ? resolveContest({ kind: 'contest', ...pairing, checks: [contest.checks[0], check] }, [
            outcomes[0] as Outcome,
            outcome,
          ])
        : (verdict as Verdict),
    };
  });
