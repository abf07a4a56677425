import type { ParsedField } from '../parsed-sheet';

const getFieldKey = (field: ParsedField) =>
  `${field.kind} ${'name' in field ? field.name : 'attribute' in field ? field.attribute : ''}`;

function addFieldValues(field: ParsedField, addend: ParsedField): ParsedField {
  if (field.kind === 'move' && addend.kind === 'move')
    return { ...field, bonus: field.bonus + addend.bonus };
  if (field.kind === 'counter' && addend.kind === 'counter')
    return { ...field, max: (field.max ?? 0) + (addend.max ?? 0) };
  return 'value' in field && 'value' in addend
    ? { ...field, value: field.value + addend.value }
    : field;
}

/** Adds the number of each field flagged `isAdditive` to the other fields with the same kind and name. */
export function applyAdditiveFields(fields: ParsedField[]) {
  let summedFields = fields.filter(({ isAdditive }) => !isAdditive);
  for (const addend of fields.filter(({ isAdditive }) => isAdditive)) {
    const hasSameKey = (field: ParsedField) => getFieldKey(field) === getFieldKey(addend);
    summedFields = summedFields.map((field) =>
      hasSameKey(field) ? addFieldValues(field, addend) : field,
    );
    if (
      addend.kind !== 'attribute' &&
      !summedFields.some((field) => hasSameKey(field) && !field.form)
    )
      summedFields.push({ ...addend, isAdditive: false });
  }
  return summedFields;
}
