import { listSelectionOptions, type SelectionOption } from '../../core/advancement/selections';
import type { Character } from '../../core/character/character';
import type { CategorySelection } from '../../core/character/levels';
import { sumTerms } from '../../core/rating/term';
import { getExtraSelectionTerms } from '../../core/rules/skill-categories';
import { Stepper } from '../controls/Stepper';

type Props = {
  /** With `chosen` already applied. */
  character: Character;
  /** The selections that can be removed here. */
  chosen: CategorySelection[];
  onAdd: (selection: CategorySelection) => void;
  onRemove: (selection: CategorySelection) => void;
};

function formatOptionDetail({ selection, count }: SelectionOption) {
  if (selection.kind === 'trade') return 'In place of a Physical selection';
  if (selection.kind === 'language') return '+10 for each';
  if (count > 1) return `Trained, +${sumTerms(getExtraSelectionTerms(count - 1))}`;
  return count ? 'Trained' : '';
}

export const CategorySelections = ({ character, chosen, onAdd, onRemove }: Props) => (
  <div class="list">
    {listSelectionOptions(character, chosen).map((option) => (
      <Stepper
        key={`${option.selection.kind} ${option.selection.id}`}
        title={option.name}
        detail={formatOptionDetail(option)}
        value={option.count}
        min={option.min}
        canIncrement={option.canAdd}
        onChange={(nextCount) => (nextCount > option.count ? onAdd : onRemove)(option.selection)}
      />
    ))}
  </div>
);
