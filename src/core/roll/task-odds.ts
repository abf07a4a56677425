import { clamp, sum } from 'es-toolkit';
import type { Check } from './check';
import { computeCheckOdds } from './odds';

const MAX_CHECKS = 1000;
const COMPLETION_THRESHOLD = 0.999;

type ProgressStep = { successes: number; chance: number };

/**
 * Computes the exact expected number of checks by dynamic programming over the remaining successes.
 */
function computeMeanChecks(steps: ProgressStep[], goal: number) {
  const progressChance = sum(steps.map(({ chance }) => chance));
  const means = [0];
  for (let remaining = 1; remaining <= goal; remaining++) {
    const meanAfterStep = sum(
      steps.map(({ successes, chance }) => chance * (means[remaining - successes] ?? 0)),
    );
    means.push((1 + meanAfterStep) / progressChance);
  }
  return means[goal] as number;
}

function computeCompletionChances(steps: ProgressStep[], goal: number) {
  const noProgressChance = 1 - sum(steps.map(({ chance }) => chance));
  const completionChances: number[] = [];
  // `distribution[n]` is the probability of having n successes. Index `goal` accumulates all
  // completed states.
  const distribution = new Float64Array(goal + 1);
  distribution[0] = 1;
  while (
    completionChances.length < MAX_CHECKS &&
    (distribution[goal] as number) < COMPLETION_THRESHOLD
  ) {
    // Iterate downward, so that one check does not move the same probability mass twice.
    for (let count = goal - 1; count >= 0; count--) {
      const probability = distribution[count] as number;
      if (!probability) continue;
      distribution[count] = probability * noProgressChance;
      for (const { successes, chance } of steps) {
        const next = Math.min(goal, count + successes);
        distribution[next] = (distribution[next] as number) + probability * chance;
      }
    }
    completionChances.push(distribution[goal] as number);
  }
  return completionChances;
}

/**
 * `completionChances[n - 1]` is the probability of reaching `goal` within n checks. Returns
 * undefined if `check` can score no successes.
 */
export function computeTaskOdds(check: Check, goal: number) {
  const { faces, successful, spread } = computeCheckOdds(check);
  const steps = spread
    .map((count, successes) => ({ successes, chance: count / faces }))
    .filter(({ successes, chance }) => successes && chance);
  if (!steps.length) return;
  const minChecks = Math.ceil(goal / (spread.length - 1));
  const minSuccesses = successful < faces ? 0 : spread.findIndex((count) => count > 0);
  return {
    minChecks,
    mean: computeMeanChecks(steps, goal),
    // Floating-point error must not make a possible result 0, or a certain result less than 1.
    completionChances: computeCompletionChances(steps, goal).map((chance, index) => {
      if ((index + 1) * minSuccesses >= goal) return 1;
      return index + 1 < minChecks ? 0 : clamp(chance, Number.MIN_VALUE, 1 - Number.EPSILON);
    }),
  };
}
