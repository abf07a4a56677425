import type { Character } from '../../core/character/character';
import { type Bonus, type Skill, withBonus } from '../../core/character/skill';
import { appendPick, listEditableBonuses } from '../../core/combat/proficiencies';
import { NumberField } from '../controls/Fields';
import { ProficiencyPicks } from './ProficiencyPicks';

type Props = { character: Character; skill: Skill; onChange: (fields: Partial<Skill>) => void };

function ManualBonusFields({ skill, onChange, bonuses }: Props & { bonuses: Bonus[] }) {
  return (
    <fieldset class="panel stack" aria-label={skill.name}>
      <b class="grow">
        {skill.name} <small>Its bonuses at this level, from the book</small>
      </b>
      <div class="fields">
        {bonuses.map(({ to: kind, amount }) => (
          <NumberField
            key={kind}
            label={kind === 'range' ? 'range, %' : kind}
            value={amount}
            onChange={(amount) =>
              onChange({ weaponBonuses: withBonus(skill.weaponBonuses, kind, amount) })
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

/** Edits a W.P.'s picks, or its manually entered bonuses. */
export function ProficiencyEditor(props: Props) {
  const { character, skill, onChange } = props;
  const bonuses = listEditableBonuses(character, skill);
  if (bonuses) return <ManualBonusFields {...props} bonuses={bonuses} />;
  const undoLastPick = () => onChange({ picks: skill.picks.slice(0, -1) });
  return (
    <ProficiencyPicks
      character={character}
      skill={skill}
      onPick={(kind) => onChange({ picks: appendPick(character, skill, kind) })}
      onUndo={skill.picks.length ? undoLastPick : undefined}
    />
  );
}
