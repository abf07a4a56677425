import type { Outcome } from '../../../core/roll/check';
import type { V2LogEntry, V2RollResult, V2SingleRollSpec } from '../v2/types';
import { evaluateV1Check, rankV1Outcomes, resolveV1Contest } from './evaluate';
import type { V1LogEntry } from './log-schema';

const createSingleSpec = (
  label: string,
  overrides: Partial<V2SingleRollSpec> = {},
): V2SingleRollSpec => ({
  kind: 'single',
  label,
  checks: [],
  formula: null,
  isDoubled: false,
  saveAgainst: null,
  ...overrides,
});

function evaluateLoggedRoll({ ask: spec, dice }: V1LogEntry['roll']): V2RollResult {
  let dieIndex = 0;
  const readNextDie = () => dice[dieIndex++] ?? 1;
  if (spec.kind === 'counter') return { thrown: createSingleSpec(spec.label), outcomes: [] };
  if (spec.kind === 'dice') {
    const { label, formula, isDoubled } = spec;
    const rolledDice = formula.groups.flatMap(({ count, times }) =>
      Array.from({ length: count }, () => ({ face: readNextDie(), times })),
    );
    const total = rolledDice.reduce((sum, { face, times }) => sum + face * times, formula.bonus);
    const faces = rolledDice.map(({ face }) => face);
    return {
      thrown: createSingleSpec(label, { formula, isDoubled }),
      outcomes: [],
      damage: { faces, total: isDoubled ? 2 * total : total, isDoubled },
    };
  }
  const outcomes = spec.checks.map((check) => evaluateV1Check(check, readNextDie()));
  if (spec.kind === 'party')
    return { thrown: spec, outcomes, ranks: rankV1Outcomes(spec.checks, outcomes) };
  if (spec.kind === 'contest')
    return {
      thrown: spec,
      outcomes,
      verdict: resolveV1Contest(spec, outcomes as [Outcome, Outcome]),
    };
  return { thrown: createSingleSpec(spec.checks[0].label, { checks: spec.checks }), outcomes };
}

export function migrateLogEntry({ roll, ...entry }: V1LogEntry): V2LogEntry {
  const { ask: spec } = roll;
  const changes =
    spec.kind === 'counter'
      ? [{ name: spec.label, before: spec.before, now: spec.now, most: spec.most, short: 0 }]
      : [];
  return { ...entry, roll: evaluateLoggedRoll(roll), changes };
}
