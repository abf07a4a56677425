import { useState } from 'preact/hooks';
import { MAX_NUMBER } from '../../core/limits';
import { Button } from './Button';
import { NumberField } from './Fields';

type Props = { label: string; value: number; isD20?: boolean; onChange: (value: number) => void };

const formatDelta = (delta: number) => (delta < 0 ? `${delta}` : `+${delta}`);

export function ModifierField({ label, value, isD20, onChange }: Props) {
  // Each step changes the field's `key`, which remounts it and discards any draft text.
  const [resetKey, setResetKey] = useState(0);
  const renderStepButton = (delta: number) => (
    <Button
      key={delta}
      aria-label={`${label} ${formatDelta(delta)}`}
      disabled={Math.abs(value + delta) > MAX_NUMBER}
      onClick={() => {
        setResetKey(resetKey + 1);
        onChange(value + delta);
      }}
    >
      {formatDelta(delta)}
    </Button>
  );
  const [smallStep, largeStep] = isD20 ? [1, 2] : [5, 10];
  return (
    <fieldset>
      <legend class="muted">{label}</legend>
      <div class="row even stepper">
        {[-largeStep, -smallStep].map(renderStepButton)}
        <NumberField
          key={`field ${resetKey}`}
          label={label}
          hideLabel
          value={value}
          onChange={onChange}
        />
        {[smallStep, largeStep].map(renderStepButton)}
      </div>
    </fieldset>
  );
}
