import type { Contest } from '../../../core/roll/contest';
import { listOpponentResults } from '../../../core/roll/group-contest';
import type { RollResult } from '../../../core/roll/roll';
import {
  formatSideNumber,
  formatSideRoll,
  formatSideVerdict,
  VERDICT_REASONS,
} from '../../components/result/contest-summary';
import { formatCheckLabel, formatCheckTarget } from '../../components/result/summary';
import './ranking.css';

/** Lists each opponent's roll in a contest, and whether that opponent wins. */
export const OpponentResults = ({ contest, roll }: { contest: Contest; roll: RollResult }) => (
  <ul class="ranking">
    {listOpponentResults(contest, roll).map(({ check, outcome, verdict }, index) => (
      <li
        key={index}
        class="item panel"
        data-success={verdict.winner === null ? undefined : `${verdict.winner === 1}`}
      >
        <span class="grow">
          <bdi dir="ltr">{formatCheckLabel(check)}</bdi> {formatCheckTarget(check)}{' '}
          <strong>{formatSideVerdict(verdict, 1)}</strong>
          <small>
            rolled {formatSideRoll(check, outcome)} · {VERDICT_REASONS[verdict.reason]}
          </small>
        </span>
        <b>{formatSideNumber(check, outcome)}</b>
      </li>
    ))}
  </ul>
);
