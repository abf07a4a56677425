import { formatSigned } from '../../../core/rating/term';
import { type Check, isAutomatic, type Outcome } from '../../../core/roll/check';
import type { Contest, Verdict } from '../../../core/roll/contest';
import { listOpponentResults, type OpponentResult } from '../../../core/roll/group-contest';
import type { RollResult } from '../../../core/roll/roll';
import {
  formatCheckLabel,
  formatDieFace,
  formatSuccesses,
  joinTruthy,
  type RollSummary,
} from './summary';

export const VERDICT_REASONS: Record<Verdict['reason'], string> = {
  success: 'a success beats a failure',
  unbeaten: 'the one who acts must succeed while the other fails',
  successes: 'decided by successes',
  roll: 'decided by the higher roll',
  attribute: 'tie-break: the higher attribute',
  modifier: 'tie-break: the better modifier',
  total: 'decided by the higher total',
  player: 'tie-break: a tie goes to the player',
  'stand-off': 'both failed',
  tie: 'equal totals, between two players',
  gm: 'a tie that nothing breaks',
};

const NO_WINNER_LABELS: Partial<typeof VERDICT_REASONS> = {
  'stand-off': 'Stand-off',
  tie: 'Tie',
  gm: 'GM decides',
};

/** One side's die and what it scored, such as `58, 5 successes` or `58 +40 = 98`. */
export function formatSideRoll(
  check: Check,
  { die, total, success, successes, isMishap }: Outcome,
) {
  if (isAutomatic(check)) return 'no die, success';
  return joinTruthy(
    ', ',
    total === null ? formatDieFace(check, die) : `${die} ${formatSigned(total - die)} = ${total}`,
    success === false && 'failure',
    success && (successes ? formatSuccesses(successes) : 'success'),
    isMishap && 'mishap',
  );
}

/** The large number of one side: its total under Opposed skills, and otherwise its die. */
export function formatSideNumber(check: Check, { die, total }: Outcome) {
  if (isAutomatic(check)) return '✓';
  return check.method === 'opposed' ? `${total}` : formatDieFace(check, die);
}

/** The verdict as it reads for `side`. */
export function formatSideVerdict({ winner, reason }: Verdict, side: number) {
  if (winner === null) return `${NO_WINNER_LABELS[reason]}`;
  const isTieBreak = ['attribute', 'modifier', 'player'].includes(reason);
  return (winner === side ? 'Wins' : 'Loses') + (isTieBreak ? ' the tie' : '');
}

const formatModifierSuffix = ({ modifier }: Check) =>
  modifier ? ` (${formatSigned(modifier)})` : '';

const formatSideSentence = (check: Check, outcome: Outcome) =>
  `${formatCheckLabel(check)}${formatModifierSuffix(check)}: rolled ${formatSideRoll(check, outcome)}.`;

/** The die is first, because a narrow card truncates the end of the line. */
const formatSideLine = (check: Check, outcome: Outcome) =>
  `${formatSideRoll(check, outcome)} · ${check.label}${formatModifierSuffix(check)}`;

function formatDecision(ownCheck: Check, { check, verdict }: OpponentResult) {
  const resultText =
    verdict.winner === null
      ? formatSideVerdict(verdict, 0)
      : `${formatCheckLabel(verdict.winner ? check : ownCheck)} wins`;
  return `${resultText}: ${VERDICT_REASONS[verdict.reason]}.`;
}

const summarizePair = (ownCheck: Check, result: OpponentResult) => ({
  name: `Against ${result.check.owner ?? 'a number'}`,
  dieCaption: `v ${formatSideNumber(result.check, result.outcome)}`,
  verdict: formatSideVerdict(result.verdict, 0),
  footnote: formatSideLine(result.check, result.outcome),
  sentence: `Against ${formatSideSentence(result.check, result.outcome)} ${formatDecision(ownCheck, result)}`,
});

function summarizeGroup(results: OpponentResult[]) {
  const unbeaten = results.filter(({ verdict }) => verdict.winner !== 0);
  const verdict = `Beats ${results.length - unbeaten.length} of ${results.length}`;
  const sentences = results.map(
    ({ check, outcome, verdict }) =>
      `${formatSideSentence(check, outcome)} ${formatSideVerdict(verdict, 1)}.`,
  );
  return {
    name: `Against ${results.length} others`,
    verdict,
    footnote: unbeaten.length
      ? `not beaten: ${unbeaten.map(({ check }) => check.owner).join(', ')}`
      : undefined,
    sentence: `${verdict}. ${sentences.join(' ')}`,
  };
}

export function summarizeContest(contest: Contest, roll: RollResult): RollSummary {
  const [check] = contest.checks;
  const outcome = roll.outcomes[0] as Outcome;
  const results = listOpponentResults(contest, roll);
  const opposition =
    results.length > 1
      ? summarizeGroup(results)
      : summarizePair(check, results[0] as OpponentResult);
  const winners = results.map(({ verdict }) => verdict.winner);
  const hasWon = winners.every((winner) => winner === 0);
  const hasLost = winners.includes(1) && !winners.includes(0);
  return {
    ...opposition,
    suffix: '',
    die: formatSideNumber(check, outcome),
    shape: check.sides === 20 ? 'd20' : 'd10',
    mark: hasWon ? 'tick' : hasLost ? 'cross' : undefined,
    tone: hasWon ? 'good' : hasLost ? 'bad' : 'neutral',
    detail: formatSideLine(check, outcome),
    sentence: `${formatSideSentence(check, outcome)} ${opposition.sentence}`,
  };
}
