import { findById } from '../../../core/id';
import { MAX_AMOUNT } from '../../../core/limits';
import { validateFormulaInput } from '../../components/DiceDetails';
import { Select } from '../../controls/Choices';
import { NumberField, OptionalNumberField, TextField } from '../../controls/Fields';
import type { GearOwner } from './gear-owner';

type KeyOfType<Model, Value> = {
  [Key in keyof Model]: Model[Key] extends Value ? Key : never;
}[keyof Model];
type NumberFieldOptions = { min?: number; max?: number; placeholder?: string };

/** Returns functions that each render an input bound to one property of `model`. */
export function createFieldRenderers<Model>(
  model: Model,
  onChange: (patch: Partial<Model>) => void,
) {
  const bindProperty = <Value,>(key: keyof Model, label: string) => ({
    label,
    value: model[key] as Value,
    onChange: (value: Value) => onChange({ [key]: value } as Partial<Model>),
  });
  return {
    renderNumberField: (
      key: KeyOfType<Model, number>,
      label: string,
      options?: NumberFieldOptions,
    ) => <NumberField {...options} {...bindProperty<number>(key, label)} />,
    renderOptionalNumberField: (
      key: KeyOfType<Model, number | null>,
      label: string,
      options?: NumberFieldOptions,
    ) => (
      <OptionalNumberField
        placeholder="none"
        {...options}
        {...bindProperty<number | null>(key, label)}
      />
    ),
    renderDiceField: (key: KeyOfType<Model, string>, label: string, placeholder = 'none') => (
      <TextField
        placeholder={placeholder}
        validate={validateFormulaInput}
        {...bindProperty<string>(key, label)}
      />
    ),
    renderEnumSelect: (
      key: KeyOfType<Model, string>,
      label: string,
      labels: Record<string, string>,
    ) => (
      <Select
        options={Object.keys(labels)}
        getLabel={(kind) => `${labels[kind]}`}
        {...bindProperty<string>(key, label)}
      />
    ),
    renderReferenceSelect: (
      key: KeyOfType<Model, string | null>,
      label: string,
      targets: { id: string; name: string }[],
    ) => (
      <Select
        options={[null, ...targets.map(({ id }) => id)]}
        getLabel={(id) => findById(targets, id)?.name ?? 'None'}
        {...bindProperty<string | null>(key, label)}
      />
    ),
  };
}

export const COUNT_BOUNDS = { min: 0 };
export const AMOUNT_BOUNDS = { min: 0, max: MAX_AMOUNT };

export type GearFieldsProps<Model> = GearOwner & {
  item: Model;
  onChange: (patch: Partial<Model>) => void;
};
