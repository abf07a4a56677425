import { signal } from '@preact/signals';
import { closeDialog } from './dialog-stack';

/** The inputs whose text failed validation and was not saved. */
export const invalidFields = signal<HTMLInputElement[]>([]);
/** The input that has warned that closing the dialog will discard its text. */
export const warnedField = signal<HTMLInputElement | undefined>(undefined);

/** Adds `field` to `invalidFields`, and returns a cleanup function that removes it. */
export function registerInvalidField(field: HTMLInputElement) {
  invalidFields.value = [...invalidFields.peek(), field];
  return () => {
    invalidFields.value = invalidFields.peek().filter((other) => other !== field);
    if (warnedField.peek() === field) warnedField.value = undefined;
  };
}

/**
 * Handles Close, Escape, Back and a backdrop click. If a field is invalid, the first request only
 * warns.
 */
export function requestDialogClose() {
  const visibleInvalidFields = invalidFields.value.filter((field) =>
    field.closest('.layer:not([hidden])'),
  );
  const [firstField] = visibleInvalidFields;
  if (!firstField || visibleInvalidFields.some((field) => field === warnedField.value))
    return closeDialog();
  warnedField.value = firstField;
  firstField.focus();
}
