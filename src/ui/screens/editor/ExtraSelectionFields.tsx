import { canRetakeSkill } from '../../../core/advancement/level-up';
import type { Character } from '../../../core/character/character';
import type { Skill } from '../../../core/character/skill';
import { getExtraSelectionInfo } from '../../../core/rules/skill-fields';
import { Switch } from '../../controls/Choices';
import { Stepper } from '../../controls/Stepper';

type Props = { character: Character; skill: Skill; onChange: (patch: Partial<Skill>) => void };

export function ExtraSelectionFields({ character, skill, onChange }: Props) {
  const offer = getExtraSelectionInfo(character, skill);
  if (!offer) return null;
  const benefitText =
    'percent' in offer.benefit
      ? `+${offer.benefit.percent} for each`
      : `One more pick for ${offer.benefit.selectionsPerPick > 1 ? 'every two' : 'each'}`;
  return (
    <div class="list">
      <Stepper
        title="Extra selections"
        detail={benefitText}
        value={skill.extraSelections}
        canIncrement={canRetakeSkill(character, skill)}
        onChange={(extraSelections) => onChange({ extraSelections })}
      />
      {offer.canCostDouble && (
        <Switch
          label="Double cost"
          help="The class pays two selections for this skill."
          isOn={skill.doubleCost}
          onChange={(doubleCost) => onChange({ doubleCost })}
        />
      )}
    </div>
  );
}
