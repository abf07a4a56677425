import { getCheckBonus } from '../../../core/roll/check';
import { isTied } from '../../../core/roll/ranking';
import type { RollResult } from '../../../core/roll/roll';
import { formatPartyMember, sortChecksByRank } from '../../components/result/summarize';
import { formatVerdict, joinTruthy, summarizeCheck } from '../../components/result/summary';
import './ranking.css';

/** Lists the results of a party roll in rank order, best first. */
export function PartyRanking({ roll }: { roll: RollResult }) {
  const { spec, ranks = [], rerolls = [] } = roll;
  const rollLabel = spec.kind === 'party' ? spec.label : '';
  return (
    <ol class="ranking">
      {sortChecksByRank(roll).map(({ check, outcome, index, rank }) => {
        const summary = summarizeCheck(check, outcome);
        const { suffix, die, detail } = summary;
        const rerollTotals = rerolls.flatMap((dice) =>
          dice[index] ? dice[index] + getCheckBonus(check) : [],
        );
        const hasTie = isTied(ranks, rank);
        return (
          <li key={index} class="item panel" data-success={`${outcome.success}`}>
            <span class="muted">{hasTie ? `=${rank}` : rank}</span>
            <span class="grow">
              {formatPartyMember(check, rollLabel) + suffix}{' '}
              {outcome.success !== null && <strong>{formatVerdict(summary)}</strong>}
              <small>
                {joinTruthy(
                  ' · ',
                  hasTie && 'tied',
                  detail,
                  rerollTotals.length && `tie rolled again: ${rerollTotals.join(', ')}`,
                )}
              </small>
            </span>
            <b>{die}</b>
          </li>
        );
      })}
    </ol>
  );
}
