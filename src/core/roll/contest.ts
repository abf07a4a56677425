import { getContestScore } from '../rules/count-successes';
import type { Check, Outcome } from './check';

/**
 * How a contest is resolved: by the `book`, by the `higher` successful roll, or by `opposed`
 * totals.
 */
export const CONTEST_FORMS = ['book', 'higher', 'opposed'] as const;

export type ContestSide = 0 | 1;

/** How the first check of a contest is compared with one opponent's. */
type Pairing = {
  form: (typeof CONTEST_FORMS)[number];
  /** The side that hides or acts. */
  actor: ContestSide;
  isPlayer: [boolean, boolean];
};

export type Contest = Pairing & {
  kind: 'contest';
  /** The roller's check, then one for each opponent. */
  checks: [Check, Check, ...Check[]];
  /** One for each opponent after the first. */
  otherPairings?: Pairing[];
};

export const VERDICT_REASONS = [
  'success',
  'unbeaten',
  'successes',
  'roll',
  'attribute',
  'modifier',
  'total',
  'player',
  'stand-off',
  'tie',
  'gm',
] as const;

/** The `winner`, or null if there is none, and the criterion that decided the contest. */
export type Verdict = { winner: ContestSide | null; reason: (typeof VERDICT_REASONS)[number] };

const compareSides = (
  reason: Verdict['reason'],
  first: number | boolean | null,
  second: typeof first,
): Verdict | undefined =>
  first === second ? undefined : { winner: Number(first) > Number(second) ? 0 : 1, reason };

function resolveByBook({ actor }: Contest, outcomes: [Outcome, Outcome]): Verdict {
  const other = actor ? 0 : 1;
  if (outcomes[actor].success && !outcomes[other].success)
    return { winner: actor, reason: 'success' };
  return {
    winner: other,
    reason: outcomes[other].success && !outcomes[actor].success ? 'success' : 'unbeaten',
  };
}

function resolveByHigherRoll(
  { checks: [firstCheck, secondCheck] }: Contest,
  [first, second]: [Outcome, Outcome],
): Verdict {
  if (!first.success && !second.success) return { winner: null, reason: 'stand-off' };
  return (
    compareSides('success', first.success, second.success) ??
    compareSides('successes', getContestScore(first), getContestScore(second)) ??
    compareSides('roll', first.die, second.die) ??
    compareSides('attribute', firstCheck.attribute, secondCheck.attribute) ??
    compareSides('modifier', firstCheck.modifier, secondCheck.modifier) ?? {
      winner: null,
      reason: 'gm',
    }
  );
}

const resolveByTotal = ({ isPlayer }: Contest, [first, second]: [Outcome, Outcome]): Verdict =>
  compareSides('total', first.total, second.total) ??
  compareSides('player', ...isPlayer) ?? { winner: null, reason: isPlayer[0] ? 'tie' : 'gm' };

const CONTEST_RESOLVERS = {
  book: resolveByBook,
  higher: resolveByHigherRoll,
  opposed: resolveByTotal,
};

export const resolveContest = (contest: Contest, outcomes: [Outcome, Outcome]) =>
  CONTEST_RESOLVERS[contest.form](contest, outcomes);
