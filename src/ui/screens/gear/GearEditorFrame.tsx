import type { ComponentChildren } from 'preact';
import { createNameMatcher } from '../../../core/character/gear-edits';
import { withoutId } from '../../../core/id';
import type { CharacterHandle, CharacterUpdater } from '../../../state/editing';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { TextField } from '../../controls/Fields';

type NamedItem = { id: string; name: string };
type NameFieldProps = {
  label?: string;
  item: NamedItem;
  siblings: NamedItem[];
  onRename: (name: string) => void;
};

export const UniqueNameField = ({ label = 'Name', item, siblings, onRename }: NameFieldProps) => (
  <TextField
    label={label}
    value={item.name}
    validate={(input) => {
      if (!input.trim()) return 'It needs a name.';
      if (withoutId(siblings, item.id).some(createNameMatcher(input)))
        return 'That name is already in use.';
    }}
    onChange={(name) => onRename(name.trim())}
  />
);

export const MissingItemDialog = () => (
  <Dialog title="Item not found">This item was removed.</Dialog>
);

type Props = NameFieldProps & {
  subject: CharacterHandle;
  removeItem: CharacterUpdater;
  children: ComponentChildren;
};

/** The dialog that all gear editors share: a name field and an undoable Remove button. */
export function GearEditorFrame({ subject, removeItem, children, ...nameFieldProps }: Props) {
  const { name } = nameFieldProps.item;
  function handleRemove() {
    closeDialog();
    subject.edit(removeItem, `${name} was removed.`);
  }
  return (
    <Dialog title={name} isTall>
      <UniqueNameField {...nameFieldProps} />
      {children}
      <Button class="danger" onClick={handleRemove}>
        Remove {name}
      </Button>
    </Dialog>
  );
}
