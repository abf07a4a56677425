import { getContestScore } from '../rules/count-successes';
import { type Check, getCheckBonus, getCheckTarget, getRequiredTotal, type Outcome } from './check';
import type { RollDie } from './dice';
import type { PartyRollSpec } from './roll';

export const MAX_REROLLS = 20;

/**
 * Returns a key that is compared lexicographically: as in a contest if successes are counted,
 * otherwise by margin.
 */
function getSortKey(check: Check, outcome: Outcome) {
  const { die, successes, total, success } = outcome;
  if (check.method === 'static') return [2];
  if (success && successes !== null)
    return [1, getContestScore(outcome), die, check.attribute, check.modifier];
  return [
    Number(success),
    total === null ? getCheckTarget(check) - die : total - (getRequiredTotal(check) ?? 0),
  ];
}

const computeRanks = (sortKeys: number[][]) =>
  sortKeys.map(
    (key) =>
      1 +
      sortKeys.filter(
        (other) => (other.map((value, index) => value - (key[index] ?? 0)).find(Boolean) ?? 0) > 0,
      ).length,
  );

export const isTied = (ranks: number[], rank: number) =>
  ranks.indexOf(rank) < ranks.lastIndexOf(rank);

/** Returns each check's rank, from 1. Ties share a rank unless `rerollsTies` is set. */
export function rankOutcomes(
  { checks, rerollsTies }: PartyRollSpec,
  outcomes: Outcome[],
  rollDie: RollDie,
) {
  const sortKeys = checks.map((check, index) => getSortKey(check, outcomes[index] as Outcome));
  let ranks = computeRanks(sortKeys);
  if (!rerollsTies) return { ranks };
  const rerolls: (number | null)[][] = [];
  while (new Set(ranks).size < ranks.length && rerolls.length < MAX_REROLLS) {
    rerolls.push(
      checks.map((check, index) => {
        // Roll for untied checks too, so that the dice keep their positions when an adjustment
        // changes one tie.
        const die = rollDie(check.sides);
        if (!isTied(ranks, ranks[index] as number)) return null;
        sortKeys[index]?.push(die + getCheckBonus(check));
        return die;
      }),
    );
    ranks = computeRanks(sortKeys);
  }
  return { ranks, rerolls };
}
