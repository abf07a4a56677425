import { useState } from 'preact/hooks';
import { Button } from './Button';
import { TextField } from './Fields';

type Props = { label: string; existingNames: string[]; onAdd: (name: string) => void };

export function AddByName({ label, existingNames, onAdd }: Props) {
  const [text, setText] = useState('');
  const name = text.trim();
  const isDuplicate = existingNames.some(
    (existingName) => existingName.toLowerCase() === name.toLowerCase(),
  );
  function handleAdd() {
    if (!name || isDuplicate) return;
    onAdd(name);
    setText('');
  }
  return (
    <>
      <div class="row">
        <div class="grow">
          <TextField
            label={label}
            hideLabel
            placeholder={label}
            value={text}
            onChange={setText}
            onEnter={handleAdd}
          />
        </div>
        <Button aria-label={`Add: ${label}`} disabled={!name || isDuplicate} onClick={handleAdd}>
          Add
        </Button>
      </div>
      {name && isDuplicate && <p role="alert">That name is already in use.</p>}
    </>
  );
}
