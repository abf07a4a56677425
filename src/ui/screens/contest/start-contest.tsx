import { getCharacterName } from '../../../core/character/character';
import type { ContestSide } from '../../../core/roll/contest';
import {
  buildMatchup,
  type Candidate,
  type Challenger,
  type Opponent,
  rollContest,
  suggestOpponent,
} from '../../../state/contest';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs, openDialog } from '../../controls/dialog-stack';
import { openScreen } from '../../navigation';
import { FORM_DESCRIPTIONS } from './ContestOddsPanel';

function ActorDialog({ onAnswer }: { onAnswer: (actor: ContestSide) => void }) {
  const footer = (
    <>
      <Button onClick={() => onAnswer(0)}>I do</Button>
      <Button onClick={() => onAnswer(1)}>They do</Button>
    </>
  );
  return (
    <Dialog title="Who hides or acts?" footer={footer}>
      <p>{FORM_DESCRIPTIONS.book}</p>
    </Dialog>
  );
}

/** Rolls against `opponents`, after asking who hides or acts if the rolls do not say. */
export function startContest(challenger: Challenger, opponents: Opponent[], noticeText?: string) {
  const undecided = opponents.filter(
    (opponent) => buildMatchup(app, challenger, opponent)?.isActorUnknown,
  );
  async function rollWithActor(actor?: ContestSide) {
    closeAllDialogs();
    const logged = await rollContest(
      app,
      challenger,
      opponents.map((opponent) =>
        undecided.includes(opponent) ? { ...opponent, actor } : opponent,
      ),
    );
    // The dock has no room for the dice of several opponents.
    if (logged && opponents.length > 1) openScreen('breakdown', { logged });
    if (noticeText) app.showNotice({ text: noticeText });
  }
  if (undecided.length) openDialog(<ActorDialog onAnswer={rollWithActor} />);
  else rollWithActor();
}

/** Rolls against each of `candidates` who has a suggested roll, and names those who have none. */
export function startGroupContest(challenger: Challenger, candidates: Candidate[]) {
  const suggestions = candidates.map((candidate) => suggestOpponent(challenger, candidate));
  const opponents = suggestions.filter((opponent) => !!opponent);
  if (!opponents.length) return app.showNotice({ text: 'None of them has a roll that fits.' });
  const unableNames = candidates
    .filter((_, index) => !suggestions[index])
    .map(({ character }) => getCharacterName(character))
    .join(', ');
  startContest(
    challenger,
    opponents,
    unableNames && `Left out, with no matching roll: ${unableNames}.`,
  );
}
