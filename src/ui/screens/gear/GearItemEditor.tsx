import type { FunctionComponent } from 'preact';
import type { GearListName } from '../../../core/character/gear';
import {
  ensureInitiativeMove,
  type GearItem,
  getGearItems,
  removeGear,
  renameGearItem,
  updateGearItem,
} from '../../../core/character/gear-edits';
import { findById } from '../../../core/id';
import type { GearFieldsProps } from './field-renderers';
import { GearEditorFrame, MissingItemDialog } from './GearEditorFrame';
import { ChanceFields, CounterFields, MoveFields, PowerFields } from './GearItemFields';
import type { GearOwner } from './gear-owner';
import { WeaponFields } from './WeaponFields';

const FIELDS_BY_LIST = {
  moves: MoveFields,
  weapons: WeaponFields,
  powers: PowerFields,
  counters: CounterFields,
  chances: ChanceFields,
};

export function GearItemEditor({
  subject,
  formId,
  list,
  id,
}: GearOwner & { list: GearListName; id: string }) {
  const items = getGearItems(subject.character, formId, list);
  const item = findById(items, id);
  if (!item || (formId && !findById(subject.character.forms, formId))) return <MissingItemDialog />;
  const Fields = FIELDS_BY_LIST[list] as FunctionComponent<GearFieldsProps<GearItem>>;
  return (
    <GearEditorFrame
      subject={subject}
      item={item}
      siblings={items}
      onRename={(name) =>
        subject.edit((previous) => renameGearItem(previous, formId, list, id, name))
      }
      removeItem={(previous) => removeGear(previous, formId, list, id)}
    >
      <Fields
        subject={subject}
        formId={formId}
        item={item}
        onChange={(patch) =>
          subject.edit((previous) =>
            ensureInitiativeMove(patch, updateGearItem(previous, formId, list, id, patch)),
          )
        }
      />
    </GearEditorFrame>
  );
}
