import { getExchangeOutcome } from '../../../core/fight/exchange';
import type { Check, Outcome } from '../../../core/roll/check';
import type { LogEntry } from '../../../core/roll/log-entry';
import { isTied } from '../../../core/roll/ranking';
import type { RollResult } from '../../../core/roll/roll';
import { NEUTRAL_SUMMARY_DEFAULTS, summarizeSingleRoll } from './combat-summary';
import { summarizeContest } from './contest-summary';
import { summarizeExchange } from './exchange-summary';
import { formatCheckLabel, markManualDie, type RollSummary, summarizeCheck } from './summary';

/** Pairs each check with its outcome, sorted best first if the roll has `ranks`. */
export const sortChecksByRank = ({ spec, outcomes, ranks }: RollResult) =>
  spec.checks
    .map((check, index) => ({
      check,
      index,
      outcome: outcomes[index] as Outcome,
      rank: ranks?.[index] ?? 1,
    }))
    .sort((a, b) => a.rank - b.rank);

/** The owner's name alone, unless the check is a substitute for the roll called `rollLabel`. */
export const formatPartyMember = (check: Check, rollLabel: string) =>
  check.owner && check.label === rollLabel ? check.owner : formatCheckLabel(check);

function summarizeParty(label: string, roll: RollResult): RollSummary {
  const rankedChecks = sortChecksByRank(roll);
  const [best] = rankedChecks;

  const leaders = rankedChecks
    .filter(({ rank }) => rank === 1)
    .map(({ check }) => formatPartyMember(check, label));
  const hasPassFail = rankedChecks.some(({ outcome }) => outcome.success !== null);
  const verdict = hasPassFail
    ? `${rankedChecks.filter(({ outcome }) => outcome.success).length} of ${rankedChecks.length} succeed`
    : 'Highest first';
  const sentences = rankedChecks.map(
    ({ check, outcome, rank }) =>
      summarizeCheck(check, outcome).sentence + (isTied(roll.ranks ?? [], rank) ? ' Tied.' : ''),
  );
  return {
    ...NEUTRAL_SUMMARY_DEFAULTS,
    name: `Party: ${label}`,
    die: best ? summarizeCheck(best.check, best.outcome).die : '',
    verdict,
    detail: `${leaders.length > 1 ? 'tied best' : 'best'}: ${leaders.join(', ')}`,
    sentence: `Party, ${label}: ${verdict}. ${sentences.join(' ')}`,
  };
}

type Entry = Pick<LogEntry, 'roll'> & Partial<LogEntry>;

export function summarizeLogEntry(entry: Entry): RollSummary {
  const { roll, exchange, endedEffects } = entry;
  if (endedEffects) {
    const name = endedEffects.join(', ');
    return {
      ...NEUTRAL_SUMMARY_DEFAULTS,
      name,
      die: '0',
      verdict: 'Ended',
      detail: '',
      sentence: `${name} ended.`,
    };
  }
  if (!exchange || (!exchange.target && getExchangeOutcome(exchange) !== 'missed'))
    return summarizeRoll(entry);
  return summarizeExchange(
    entry,
    exchange,
    roll.outcomes.length || roll.damage ? summarizeRoll(entry) : undefined,
  );
}

function summarizeRoll({ roll, changes = [] }: Entry) {
  const { spec, isOwnDie } = roll;
  if (spec.kind === 'party') return markManualDie(summarizeParty(spec.label, roll), isOwnDie);
  return markManualDie(
    spec.kind === 'contest'
      ? summarizeContest(spec, roll)
      : summarizeSingleRoll(spec, roll, changes),
    isOwnDie,
  );
}
