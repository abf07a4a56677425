import {
  toSelectionChoice,
  withChoice,
  withoutChoice,
} from '../../../core/advancement/level-offer';
import { CategorySelections } from '../../components/CategorySelections';
import { SegmentedControl } from '../../controls/Choices';
import { formatCount } from '../../controls/formatting';
import type { LevelUpSectionProps } from './section-props';

const SELECTION_GAIN_LABELS = ['None', 'One kind', 'Both kinds'];

export function LevelSelections({
  offer: { after, draft, selections },
  onDraftChange,
}: LevelUpSectionProps) {
  if (!selections) return null;
  const { chosen: chosenSelections, left: remainingCount } = selections;
  return (
    <>
      <h3>Selections</h3>
      <div class="panel">
        <SegmentedControl
          label="Other or secondary skills that the class gains at this level"
          options={[0, 1, 2]}
          getLabel={(count) => `${SELECTION_GAIN_LABELS[count]}`}
          value={draft.selectionsEarned}
          onChange={(selectionsEarned) => onDraftChange({ ...draft, selectionsEarned })}
        />
      </div>
      {(remainingCount !== 0 || chosenSelections.length > 0) && (
        <>
          <b class="row sticky" aria-live="polite">
            {formatCount(remainingCount, 'selection')} left
          </b>
          <CategorySelections
            character={after}
            chosen={chosenSelections}
            onAdd={(selection) => onDraftChange(withChoice(draft, toSelectionChoice(selection)))}
            onRemove={(selection) =>
              onDraftChange(withoutChoice(draft, toSelectionChoice(selection)))
            }
          />
        </>
      )}
    </>
  );
}
