import { ATTRIBUTE_NAMES } from '../../../core/character/attribute';
import type { ContestSide } from '../../../core/roll/contest';
import { getModifierScale } from '../../../core/roll/modifiers';
import type { Challenger, Matchup, Opponent } from '../../../state/contest';
import { AssumedAttributes } from '../../components/AssumedAttributes';
import { ManualDieField } from '../../components/ManualDieField';
import { Switch } from '../../controls/Choices';
import { NumberField } from '../../controls/Fields';

export const SIDES: ContestSide[] = [0, 1];
const SIDE_LABELS = ['My', 'Their'];

type Props = {
  matchup: Matchup;
  challenger: Challenger;
  opponent: Opponent;
  dieTexts: string[];
  onChallengerChange: (challenger: Challenger) => void;
  onOpponentChange: (opponent: Opponent) => void;
  onDieTextsChange: (dieTexts: string[]) => void;
};

/** The rarely used fields of both sides: modifiers, typed dice, and what breaks a tie. */
export function SideFields(props: Props) {
  const { challenger, opponent, dieTexts } = props;
  const { contest, keptFace } = props.matchup;
  const sides = [challenger, opponent] as const;
  const [ownAssumedAttribute, opponentAssumedAttribute] =
    contest.form === 'higher' ? contest.checks.map((check) => check.assumedInTie) : [];
  const updateSide = (
    side: ContestSide,
    fields: Partial<Pick<Opponent, 'modifiers' | 'isPlayer'>>,
  ) =>
    side
      ? props.onOpponentChange({ ...opponent, ...fields })
      : props.onChallengerChange({ ...challenger, ...fields });

  function renderSide(side: ContestSide) {
    const check = contest.checks[side];
    const scale = getModifierScale(check);
    return (
      <div class="stack" key={side}>
        <NumberField
          label={`${SIDE_LABELS[side]} modifier, ${scale === 'd20' ? 'd20' : '%'}`}
          value={check.modifier}
          onChange={(amount) =>
            updateSide(side, { modifiers: { ...sides[side].modifiers, [scale]: amount } })
          }
        />
        {(side === 1 || !keptFace) && (
          <ManualDieField
            label={`${SIDE_LABELS[side]} own die`}
            check={check}
            text={dieTexts[side] ?? ''}
            onChange={(text) => props.onDieTextsChange(dieTexts.with(side, text))}
          />
        )}
      </div>
    );
  }

  return (
    <>
      <div class="pairs">{SIDES.map(renderSide)}</div>
      <AssumedAttributes
        subject={challenger.subject}
        attributes={ownAssumedAttribute ? [ownAssumedAttribute] : []}
      />
      {opponentAssumedAttribute && (
        <p class="muted">
          {contest.checks[1].owner} has no {ATTRIBUTE_NAMES[opponentAssumedAttribute]} given. For a
          tie, 10 is assumed.
        </p>
      )}
      {contest.form === 'opposed' && (
        <div class="list">
          {SIDES.map((side) => (
            <Switch
              key={side}
              label={`${SIDE_LABELS[side]} side is a player’s`}
              help="A tie goes to the player."
              isOn={sides[side].isPlayer}
              onChange={(isPlayer) => updateSide(side, { isPlayer })}
            />
          ))}
        </div>
      )}
    </>
  );
}
