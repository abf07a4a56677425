import type { Outcome } from './check';
import { resolveContest } from './contest';
import type { RollDie } from './dice';
import { evaluateCheck } from './evaluate-check';
import { rollFormula } from './formula';
import { rankOutcomes } from './ranking';
import type { RollResult, RollSpec } from './roll';

/**
 * Resolves `spec` with `rollDie`. Random rolls, typed dice and adjusted rolls all use this
 * function.
 */
export function resolveRoll(spec: RollSpec, rollDie: RollDie): RollResult {
  const outcomes = spec.checks.map((check) => evaluateCheck(check, rollDie(check.sides)));
  if (spec.kind === 'contest')
    return {
      spec,
      outcomes,
      verdict: resolveContest(spec, outcomes as [Outcome, Outcome]),
    };
  if (spec.kind === 'party') return { spec, outcomes, ...rankOutcomes(spec, outcomes, rollDie) };
  if (!spec.formula) return { spec, outcomes };
  const { faces, total } = rollFormula(spec.formula, rollDie);
  const isDoubled = spec.isDoubled || !!outcomes[0]?.isCritical;
  return {
    spec,
    outcomes,
    damage: { faces, total: Math.max(0, isDoubled ? 2 * total : total), isDoubled },
  };
}
