import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, MAX_NUMBER } from '../../core/limits';
import { parseIntegerInput } from './formatting';
import { registerInvalidField, warnedField } from './invalid-fields';
import { SignButton, selectIfHasDigits } from './SignButton';

/** Clicks the dialog's primary button, or focuses the next field if there is no such button. */
function submitOrFocusNext(field: HTMLInputElement) {
  const container = field.closest('.layer') ?? document.body;
  const primaryButton = container.querySelector<HTMLElement>('.dialog-foot .primary');
  if (primaryButton) return primaryButton.click();
  const fields = [...container.querySelectorAll<HTMLElement>('.field :is(input, select)')];
  const nextField = fields[fields.indexOf(field) + 1];
  if (nextField) nextField.focus();
  else field.blur();
}

type FieldProps = {
  label: string;
  /** Hides the label, for a field whose row already identifies it. */
  hideLabel?: boolean;
  /** Visible text that replaces `label`, which remains the accessible name. */
  caption?: string;
  value: string;
  placeholder?: string;
  isNumeric?: boolean;
  hasSign?: boolean;
  /** Calls `onChange` on blur or Enter instead of on each keystroke. */
  commitOnBlur?: boolean;
  /** The id of a `<datalist>` with suggestions. */
  list?: string;
  validate?: (text: string) => string | undefined;
  onChange: (text: string) => void;
  /** Handles Enter instead of the dialog's primary action. */
  onEnter?: () => void;
};

/**
 * Calls `onChange` on each keystroke. Invalid text shows an error and restores the value from
 * before the edit.
 */
export function TextField(props: FieldProps) {
  const { label, value, validate, onChange } = props;
  const [draftText, setDraftText] = useState<string>();
  const valueBeforeEdit = useRef(value);
  const id = useId();
  const error = draftText === undefined ? undefined : validate?.(draftText);
  const inputRef = useRef<HTMLInputElement>(null);
  const isFirstTap = useRef(false);

  useLayoutEffect(() => {
    if (error && inputRef.current) return registerInvalidField(inputRef.current);
  }, [error, draftText]);

  // An external change of `value`, such as an Undo, replaces the draft text.
  useLayoutEffect(() => {
    if (document.activeElement !== inputRef.current) setDraftText(undefined);
  }, [value]);

  function handleInput(text: string) {
    if (draftText === undefined) valueBeforeEdit.current = value;
    setDraftText(text);
    if (!props.commitOnBlur) onChange(validate?.(text) ? valueBeforeEdit.current : text);
  }

  function commitDraft() {
    if (error || draftText === undefined) return;
    if (props.commitOnBlur) onChange(draftText);
    setDraftText(undefined);
  }

  function handleKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Otherwise the key would also activate the button that receives focus next.
    event.preventDefault();
    if (error || event.repeat || !inputRef.current) return;
    commitDraft();
    (props.onEnter ?? submitOrFocusNext)(inputRef.current);
  }

  const selectIfNumeric = () =>
    props.isNumeric && inputRef.current && selectIfHasDigits(inputRef.current);

  return (
    <div class="field">
      {!props.hideLabel && <label for={id}>{props.caption ?? label}</label>}
      <div class={props.hasSign ? 'signed' : undefined}>
        {props.hasSign && <SignButton label={`Flip the sign of ${label}`} />}
        <input
          ref={inputRef}
          enterKeyHint="go"
          id={id}
          type="text"
          inputMode={props.isNumeric ? 'numeric' : 'text'}
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          list={props.list}
          aria-label={props.hideLabel || props.caption ? label : undefined}
          aria-invalid={!!error}
          aria-describedby={error && `${id}-error`}
          placeholder={props.placeholder}
          value={draftText ?? value}
          onInput={({ currentTarget }) => handleInput(currentTarget.value)}
          onBlur={commitDraft}
          onKeyDown={handleKeyDown}
          onFocus={selectIfNumeric}
          // The click that focuses the input then places the caret, which clears the selection.
          onPointerDown={() => (isFirstTap.current = document.activeElement !== inputRef.current)}
          onClick={() => isFirstTap.current && selectIfNumeric()}
        />
      </div>
      {error && (
        <p id={`${id}-error`} role="alert">
          {error}
          {warnedField.value === inputRef.current &&
            ' This is not saved. Close again to leave without it.'}
        </p>
      )}
    </div>
  );
}

type NumberProps<Value> = Pick<FieldProps, 'label' | 'hideLabel' | 'caption' | 'placeholder'> & {
  commitOnBlur?: boolean;
  value: Value;
  min?: number;
  max?: number;
  onChange: (value: Value) => void;
};

/** A sign without digits parses as zero. */
const parseFieldNumber = (text: string) =>
  /^\s*[+−-]\s*$/.test(text) ? 0 : parseIntegerInput(text);

/** An empty field has the value null. */
export function OptionalNumberField(props: NumberProps<number | null> & { isRequired?: boolean }) {
  const { min = -MAX_NUMBER, max = MAX_NUMBER, value, onChange } = props;
  const isInRange = (text: string) =>
    text.trim()
      ? parseFieldNumber(text) >= min && parseFieldNumber(text) <= max
      : !props.isRequired;
  return (
    <TextField
      {...props}
      isNumeric
      hasSign={min < 0}
      value={`${value ?? ''}`}
      validate={(text) =>
        isInRange(text) ? undefined : `Use a whole number from ${min} to ${max}.`
      }
      onChange={(text) => onChange(text.trim() ? parseFieldNumber(text) : null)}
    />
  );
}

/** An empty field has the value zero, if `min` allows it. Zero is displayed as empty. */
export const NumberField = (props: NumberProps<number>) => (
  <OptionalNumberField
    {...props}
    value={props.value || null}
    placeholder={props.placeholder ?? ((props.min ?? 0) > 0 ? undefined : '0')}
    isRequired={(props.min ?? 0) > 0}
    onChange={(value) => props.onChange(value ?? 0)}
  />
);
