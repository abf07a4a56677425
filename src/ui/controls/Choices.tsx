import { useId } from 'preact/hooks';
import { Button } from './Button';

type Props<Value> = {
  label: string;
  options: readonly Value[];
  value: Value;
  getLabel?: (option: Value) => string;
  onChange: (option: Value) => void;
};

/** Single choice among a few options, all visible. */
export const SegmentedControl = <Value,>({
  label,
  options,
  value,
  getLabel = String,
  onChange,
}: Props<Value>) => (
  <fieldset>
    <legend class="muted">{label}</legend>
    <div class="segments wrap">
      {options.map((option, index) => (
        <Button key={index} aria-pressed={option === value} onClick={() => onChange(option)}>
          {getLabel(option)}
        </Button>
      ))}
    </div>
  </fieldset>
);

/** Single choice among many options, in a native `<select>`. */
export function Select<Value>({
  label,
  options,
  value,
  getLabel = String,
  onChange,
}: Props<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.indexOf(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] as Value)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {getLabel(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

type SwitchProps = {
  label: string;
  /** Visible text that replaces `label`, which remains the accessible name. */
  caption?: string;
  help?: string;
  /** Emphasized text after `help`. */
  note?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
};

export function Switch({ label, caption = label, help, note, isOn, onChange }: SwitchProps) {
  const id = useId();
  return (
    <Button
      class="item"
      role="switch"
      aria-label={label}
      aria-describedby={id}
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    >
      <span class="grow">
        {caption}
        <small id={id}>
          {help} {note && <em>{note}</em>}
        </small>
      </span>
    </Button>
  );
}
