import { Button } from './Button';

/** Does not select a lone sign, so that typed digits are appended to it. */
export const selectIfHasDigits = (input: HTMLInputElement) =>
  /\d/.test(input.value) && input.select();

function flipSign(input: HTMLInputElement) {
  const wasSelected = input.selectionStart !== input.selectionEnd;
  const digits = input.value.replace(/^\s*[+−-]?0*/, '');
  const sign = /^\s*[−-]/.test(input.value) ? '' : '-';
  if (!digits) input.focus();
  input.value = sign + digits;
  // Keep the digits selected, so that the next key replaces them but not the new sign.
  if (wasSelected) input.setSelectionRange(sign.length, input.value.length);
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/**
 * Flips the sign of a sibling input: the focused one, or else the first. The iOS numeric keypad has
 * no minus key. Works before or after the digits are typed.
 */
export const SignButton = ({ label }: { label: string }) => (
  <Button
    aria-label={label}
    // Keep focus in the input, so that the on-screen keypad stays open.
    onMouseDown={(event) => event.preventDefault()}
    onClick={({ currentTarget: { parentElement: row } }) =>
      flipSign(
        (row?.querySelector('input:focus') ?? row?.querySelector('input')) as HTMLInputElement,
      )
    }
  >
    ±
  </Button>
);
