import { computeContestOdds } from '../../../core/roll/odds';
import type { Matchup } from '../../../state/contest';
import { formatProbability, Meter } from '../../controls/Chart';

export const FORM_DESCRIPTIONS = {
  book: 'The one who acts wins only by succeeding while the other fails.',
  higher: 'A success beats a failure. Of two successes, the better wins.',
  opposed: 'The higher total wins.',
};

export function ContestOddsPanel({ matchup: { contest, keptFace } }: { matchup: Matchup }) {
  const odds = computeContestOdds(contest, keptFace);
  const otherOutcomes = Object.entries({
    Lose: odds.losses,
    'Stand-off': odds['stand-off'],
    Tie: odds.tie,
    'GM decides': odds.gm,
  });
  return (
    <div class="panel stack good">
      <p class="odds outcomes">
        <b>Win {formatProbability(odds.wins / odds.pairs)}</b>
        {otherOutcomes.map(
          ([name, count]) =>
            count > 0 && (
              <span key={name}>
                {' '}
                · {name} {formatProbability(count / odds.pairs)}
              </span>
            ),
        )}
      </p>
      <Meter label="Chance to win" value={odds.wins} max={odds.pairs} />
      <p class="muted">{FORM_DESCRIPTIONS[contest.form]}</p>
    </div>
  );
}
