import { useState } from 'preact/hooks';
import { toggleItem } from '../../core/lists';
import { Button } from './Button';
import { AfterPaint } from './incremental-render';

type Props<Name> = {
  label: string;
  selected: Name[];
  /** Always visible, whether selected or not. */
  primaryOptions?: readonly Name[];
  /** Offered under "Add". */
  extraOptions?: readonly Name[];
  getLabel?: (name: Name) => string;
  onChange: (selected: Name[]) => void;
};

/** Multiple choice, with one toggle button per option. */
export function ToggleGroup<Name extends string>({
  label,
  selected,
  primaryOptions = [],
  extraOptions = [],
  getLabel = String,
  onChange,
}: Props<Name>) {
  // A deselected option stays visible, so that it can be selected again.
  const [touched, setTouched] = useState<Name[]>(selected);
  const visibleOptions = [...new Set([...primaryOptions, ...touched, ...selected])];
  const addableOptions = extraOptions.filter((name) => !visibleOptions.includes(name)).sort();
  function toggleOption(name: Name) {
    setTouched([...touched, name]);
    onChange(toggleItem(selected, name));
  }
  return (
    <fieldset>
      <legend class="muted">{label}</legend>
      <div class="row wrap">
        {visibleOptions.map((name) => (
          <Button
            key={name}
            aria-pressed={selected.includes(name)}
            onClick={() => toggleOption(name)}
          >
            {getLabel(name)}
          </Button>
        ))}
        <AddSelect
          label={`Add to ${label}`}
          names={addableOptions}
          getLabel={getLabel}
          onAdd={toggleOption}
        />
      </div>
    </fieldset>
  );
}

type AddSelectProps<Name> = {
  label: string;
  prompt?: string;
  names: Name[];
  getLabel?: (name: Name) => string;
  onAdd: (name: Name) => void;
};

export function AddSelect<Name extends string>({
  label,
  prompt = 'Add…',
  names,
  getLabel = String,
  onAdd,
}: AddSelectProps<Name>) {
  if (!names.length) return null;
  return (
    <select
      class="add"
      aria-label={label}
      onChange={({ currentTarget }) => {
        const name = currentTarget.value as Name;
        currentTarget.selectedIndex = 0;
        onAdd(name);
      }}
    >
      <option value="">{prompt}</option>
      <AfterPaint
        render={() =>
          names.map((name) => (
            <option key={name} value={name}>
              {getLabel(name)}
            </option>
          ))
        }
      />
    </select>
  );
}
