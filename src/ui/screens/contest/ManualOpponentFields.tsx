import { CATALOG } from '../../../catalog/catalog';
import type { Character } from '../../../core/character/character';
import type { RollRequest } from '../../../core/character/roll-request';
import type { ManualOpponent } from '../../../core/roll/contest-setup';
import { createDefaultOpponent, getOpponentFields } from '../../../core/roll/opponent-fields';
import { findOpposition } from '../../../core/roll/opposition';
import { SegmentedControl } from '../../controls/Choices';
import { NumberField } from '../../controls/Fields';

const VALUE_CAPTIONS = { rating: 'rating', d100Bonus: 'd100 bonus', d20Bonus: 'd20 bonus' };

type Props = {
  character: Character;
  request: RollRequest;
  opponent: ManualOpponent;
  onChange: (opponent: ManualOpponent) => void;
};

/** Inputs for an opponent that is not a saved character: the GM supplies its numbers. */
export function ManualOpponentFields({ character, request, opponent, onChange }: Props) {
  const { skills, byPerception } = findOpposition(character, request, CATALOG);
  const suggestedNames = [
    ...skills.slice(0, 3).map(({ name }) => name),
    ...(byPerception ? ['Perception, if that is better'] : []),
  ];
  const { rolls, valueKind, iq, targetNumber } = getOpponentFields(character, request, opponent);
  const opponentRoll = rolls.find(
    ({ isPerception, isSkill }) =>
      isPerception === opponent.isPerception && isSkill === opponent.isSkill,
  );
  function selectRoll({ isPerception, isSkill }: (typeof rolls)[number]) {
    onChange({ ...createDefaultOpponent(character, isPerception), isSkill });
  }
  return (
    <>
      {suggestedNames.length > 0 && (
        <p class="muted">Usually opposed by {suggestedNames.join(', or ')}.</p>
      )}
      {opponentRoll && (
        <SegmentedControl
          label="They roll"
          options={rolls}
          getLabel={({ name }) => name}
          value={opponentRoll}
          onChange={selectRoll}
        />
      )}
      <div class="pairs">
        <NumberField
          label={`Their ${VALUE_CAPTIONS[valueKind]}`}
          min={valueKind === 'rating' ? 0 : undefined}
          value={opponent.value}
          onChange={(value) => onChange({ ...opponent, value })}
        />
        {iq !== undefined && (
          <NumberField
            label="Their I.Q."
            min={0}
            value={iq}
            onChange={(attribute) => onChange({ ...opponent, attribute })}
          />
        )}
        {targetNumber !== undefined && (
          <NumberField
            label="They must meet"
            min={0}
            value={targetNumber}
            onChange={(against) => onChange({ ...opponent, against })}
          />
        )}
      </div>
    </>
  );
}

/** The called opponent's attribute, where it can break a tie. */
export function TieBreakField({ character, request, opponent, onChange }: Props) {
  const { tieBreakAttribute } = getOpponentFields(character, request, opponent);
  if (tieBreakAttribute === undefined) return null;
  return (
    <NumberField
      label="Their attribute, for a tie"
      min={0}
      value={tieBreakAttribute}
      onChange={(attribute) => onChange({ ...opponent, attribute })}
    />
  );
}
