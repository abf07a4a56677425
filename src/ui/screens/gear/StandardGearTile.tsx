import { pick } from 'es-toolkit';
import { useRef } from 'preact/hooks';
import type { GearListName } from '../../../core/character/gear';
import {
  addGear,
  ensureInitiativeMove,
  type GearItem,
  getGearItems,
  removeGear,
} from '../../../core/character/gear-edits';
import { findById } from '../../../core/id';
import { MAX_AMOUNT } from '../../../core/limits';
import { applyDiff, computeDiff, type Diff } from '../../../store/diff';
import { OptionalNumberField } from '../../controls/Fields';
import type { GearOwner } from './gear-owner';

const getTileValue = (item?: GearItem) =>
  !item ? null : 'max' in item ? item.max : 'bonus' in item ? item.bonus : null;

/**
 * An input for a standard move's bonus or a standard counter's maximum. Clearing it removes the
 * item.
 */
export function StandardGearTile({
  subject,
  formId,
  list,
  template,
}: GearOwner & { list: GearListName; template: GearItem }) {
  const { character } = subject;
  const ownItem = findById(getGearItems(character, formId, list), template.id);
  const inheritedItem = formId ? findById<GearItem>(character[list], template.id) : undefined;
  const { name } = ownItem ?? inheritedItem ?? template;
  /** Reverses the removal that clearing the input made. */
  const restoreDiffRef = useRef<Diff>(undefined);

  function handleChange(value: number | null) {
    if (value === null) {
      const removal =
        ownItem && subject.edit((previous) => removeGear(previous, formId, list, template.id));
      if (removal)
        restoreDiffRef.current = computeDiff(removal.after, {
          ...removal.before,
          ...pick(removal.after, ['lineage', 'editedAt']),
        });
      return;
    }
    // The input was cleared and then retyped: undo the removal to restore the item's other fields,
    // pin and level gains.
    const restoreDiff = restoreDiffRef.current;
    restoreDiffRef.current = undefined;
    const patch = list === 'moves' ? { bonus: value } : { max: value };
    const item = { ...(ownItem ?? template), ...patch };
    subject.edit((previous) =>
      ensureInitiativeMove(
        item,
        addGear(restoreDiff ? applyDiff(previous, restoreDiff) : previous, formId, {
          list,
          item,
          explicitFields: patch,
        }).character,
      ),
    );
  }

  return (
    <OptionalNumberField
      label={name}
      {...('kind' in template &&
        template.kind === 'save' && { label: `${name}: your bonus`, caption: name })}
      placeholder={`${getTileValue(inheritedItem) ?? '–'}`}
      {...(list === 'counters' && { min: 0, max: MAX_AMOUNT })}
      value={getTileValue(ownItem)}
      onChange={handleChange}
    />
  );
}
