import { formatSigned } from '../../../core/rating/term';
import { NO_MODIFIERS } from '../../../core/roll/modifiers';
import { createDefaultOpponent } from '../../../core/roll/opponent-fields';
import { buildMatchup, type Challenger } from '../../../state/contest';
import { app } from '../../app';
import {
  formatCheckLabel,
  formatCheckTarget,
  formatDieFace,
} from '../../components/result/summary';

/** Shows the challenger's roll, and whether the contest keeps the die that was rolled. */
export function ChallengerNote({ challenger }: { challenger: Challenger }) {
  const { subject, rolledDie } = challenger;
  // The kept face does not depend on the opponent, so a default one stands in.
  const manual = createDefaultOpponent(subject.character);
  const matchup = buildMatchup(app, challenger, {
    manual,
    modifiers: NO_MODIFIERS,
    isPlayer: false,
  });
  if (!matchup) return <p role="alert">That roll can no longer be made.</p>;
  const { contest, keptFace } = matchup;
  const [check] = contest.checks;
  function formatDieNote() {
    if (keptFace) return 'This die is kept.';
    if (!rolledDie) return 'Both sides roll.';
    return rolledDie.face
      ? `In this contest, both sides roll a new d${check.sides}.`
      : 'That needed no die. In a contest, both sides roll.';
  }
  return (
    <p class="item panel challenger">
      {keptFace && <b>{formatDieFace(check, keptFace)}</b>}{' '}
      <span class="grow">
        <bdi dir="ltr">{formatCheckLabel(check)}</bdi> {formatCheckTarget(check)}{' '}
        <small>
          {!!check.modifier && `Includes ${formatSigned(check.modifier)}. `}
          {formatDieNote()}
        </small>
      </span>
    </p>
  );
}
