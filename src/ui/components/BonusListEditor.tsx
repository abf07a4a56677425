import type { Bonus } from '../../core/character/skill';
import { NumberField } from '../controls/Fields';
import { ListItem, RemoveButton } from '../controls/Lists';
import { AddSelect } from '../controls/ToggleGroup';

type Props = {
  label: string;
  bonuses: Bonus[];
  /** The keys of the skills that can receive a bonus. */
  skillKeys: string[];
  getLabel: (key: string) => string;
  onChange: (bonuses: Bonus[]) => void;
};

export const BonusListEditor = ({ label, bonuses, skillKeys, getLabel, onChange }: Props) => (
  <fieldset class="stack">
    <legend class="muted">{label}</legend>
    <div class="list">
      {bonuses.map(({ to, amount }, index) => (
        <ListItem key={to} title={getLabel(to)}>
          <NumberField
            label={`Bonus to ${getLabel(to)}`}
            hideLabel
            value={amount}
            onChange={(amount) => onChange(bonuses.with(index, { to, amount }))}
          />
          <RemoveButton name={getLabel(to)} onClick={() => onChange(bonuses.toSpliced(index, 1))} />
        </ListItem>
      ))}
    </div>
    <AddSelect
      label={`Add to ${label}`}
      names={skillKeys.filter((key) => !bonuses.some(({ to }) => to === key)).sort()}
      getLabel={getLabel}
      onAdd={(to) => onChange([...bonuses, { to, amount: 5 }])}
    />
  </fieldset>
);
