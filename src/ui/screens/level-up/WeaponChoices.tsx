import { sum } from 'es-toolkit';
import { withChoice, withoutChoice, withTypedBonuses } from '../../../core/advancement/level-offer';
import { filterChoicesByKind } from '../../../core/character/levels';
import { withBonus } from '../../../core/character/skill';
import { listEditableBonuses } from '../../../core/combat/proficiencies';
import { MAX_NUMBER } from '../../../core/limits';
import { formatSigned } from '../../../core/rating/term';
import { ProficiencyPicks } from '../../components/ProficiencyPicks';
import { Disclosure } from '../../controls/Lists';
import { Stepper } from '../../controls/Stepper';
import type { LevelUpSectionProps } from './section-props';

/** A W.P.'s range bonus is a percentage, so its stepper moves by this much instead of by 1. */
const RANGE_STEP_PERCENT = 5;

export function WeaponChoices({ offer, onDraftChange }: LevelUpSectionProps) {
  const { after, draft, proficienciesToPick, proficienciesToType } = offer;
  return (
    <>
      {proficienciesToType.length > 0 && (
        <Disclosure title="W.P. bonuses that the book raises">
          <div class="list">
            {proficienciesToType.flatMap((skill) =>
              listEditableBonuses(after, skill)?.map(({ to: target, amount }) => {
                const gained = sum(
                  filterChoicesByKind(draft.choices, 'bonus').map((choice) =>
                    choice.skillId === skill.id && choice.pick === target ? choice.amount : 0,
                  ),
                );
                const [step, unit] = target === 'range' ? [RANGE_STEP_PERCENT, '%'] : [1, ''];
                return (
                  <Stepper
                    key={skill.id + target}
                    title={`${skill.name}: ${target}`}
                    detail={`${gained ? `${formatSigned(amount - gained)} → ` : ''}${formatSigned(amount)}${unit}`}
                    value={gained}
                    canIncrement={amount + step <= MAX_NUMBER}
                    onChange={(nextGained) =>
                      onDraftChange(
                        withTypedBonuses(
                          offer,
                          skill.id,
                          withBonus(
                            skill.weaponBonuses,
                            target,
                            amount + (nextGained - gained) * step,
                          ),
                        ),
                      )
                    }
                  />
                );
              }),
            )}
          </div>
        </Disclosure>
      )}
      {proficienciesToPick.length > 0 && <h3>Weapon picks</h3>}
      {proficienciesToPick.map((skill) => {
        const lastPick = filterChoicesByKind(draft.choices, 'pick').findLast(
          ({ skillId }) => skillId === skill.id,
        );
        return (
          <ProficiencyPicks
            key={skill.id}
            character={after}
            skill={skill}
            onPick={(pick) =>
              onDraftChange(withChoice(draft, { kind: 'pick', skillId: skill.id, pick }))
            }
            onUndo={lastPick && (() => onDraftChange(withoutChoice(draft, lastPick)))}
          />
        );
      })}
    </>
  );
}
