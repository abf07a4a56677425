import { useMemo } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import { computeContestOdds } from '../../../core/roll/odds';
import {
  buildMatchup,
  type Candidate,
  type Challenger,
  suggestOpponent,
} from '../../../state/contest';
import { app } from '../../app';
import { formatCheckTarget } from '../../components/result/summary';
import { Button } from '../../controls/Button';
import { formatProbability } from '../../controls/Chart';
import { openDialog } from '../../controls/dialog-stack';
import { Icon } from '../../controls/Icon';
import { ListItem } from '../../controls/Lists';
import { ContestSetupDialog } from './ContestSetupDialog';
import { startContest } from './start-contest';

const OPTIONS_ICON_PATH = 'M4 8h16M4 16h16M9 5v6m6 2v6';

type Props = { challenger: Challenger; candidate: Candidate };

function describeSuggestion({ challenger, candidate }: Props) {
  const opponent = suggestOpponent(challenger, candidate);
  const matchup = opponent && buildMatchup(app, challenger, opponent);
  if (!matchup) return { detail: 'No roll fits. Pick one…' };
  const { contest, keptFace, isActorUnknown } = matchup;
  const rollText = `${contest.checks[1].label} ${formatCheckTarget(contest.checks[1])}`;
  if (isActorUnknown) return { opponent, detail: rollText };
  const { wins, pairs } = computeContestOdds(contest, keptFace);
  return {
    opponent,
    detail: `${rollText} · ${challenger.isPlayer ? 'you win' : 'the foe wins'} ${formatProbability(wins / pairs)}`,
  };
}

/** One tap rolls against the candidate's suggested roll. The button beside it opens the other choices. */
export function CandidateRow(props: Props) {
  const { challenger, candidate } = props;
  const name = getCharacterName(candidate.character);
  const { opponent, detail } = useMemo(
    () => describeSuggestion(props),
    [challenger.subject.character, candidate.character],
  );
  const openSetup = () => openDialog(<ContestSetupDialog {...props} />);
  return (
    <div class="candidate">
      <ListItem
        title={name}
        detail={detail}
        onClick={opponent ? () => startContest(challenger, [opponent]) : openSetup}
      />
      <Button class="plain" aria-label={`Options for ${name}`} onClick={openSetup}>
        <Icon path={OPTIONS_ICON_PATH} />
      </Button>
    </div>
  );
}
