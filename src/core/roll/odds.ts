import type { Check } from './check';
import { type Contest, resolveContest } from './contest';
import { evaluateCheck } from './evaluate-check';

// Odds are exact: they count the results of `evaluateCheck` over every face.

const listOutcomes = (check: Check) =>
  Array.from({ length: check.sides }, (_, index) => evaluateCheck(check, index + 1));

/**
 * Counts the `successful` faces out of `faces`. `spread[n]` is the number that succeed with n
 * successes.
 */
export function computeCheckOdds(check: Check) {
  const successful = listOutcomes(check).filter(({ success }) => success);
  const maxSuccesses = Math.max(-1, ...successful.map(({ successes }) => successes ?? -1));
  const spread = Array.from(
    { length: maxSuccesses + 1 },
    (_, successCount) => successful.filter(({ successes }) => successes === successCount).length,
  );
  return { faces: check.sides, successful: successful.length, spread };
}

/**
 * Counts the verdicts over every pair of faces. `wins` and `losses` are those of the first side.
 * With `firstFace`, counts only the pairs in which the first side has that face.
 */
export function computeContestOdds(contest: Contest, firstFace: number | null = null) {
  const counts = { pairs: 0, wins: 0, losses: 0, 'stand-off': 0, tie: 0, gm: 0 };
  const secondOutcomes = listOutcomes(contest.checks[1]);
  const firstOutcomes =
    firstFace === null
      ? listOutcomes(contest.checks[0])
      : [evaluateCheck(contest.checks[0], firstFace)];
  for (const first of firstOutcomes) {
    for (const second of secondOutcomes) {
      const { winner, reason } = resolveContest(contest, [first, second]);
      counts.pairs++;
      if (winner === null) counts[reason as 'stand-off' | 'tie' | 'gm']++;
      else counts[winner ? 'losses' : 'wins']++;
    }
  }
  return counts;
}
