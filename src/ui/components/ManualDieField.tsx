import type { Check } from '../../core/roll/check';
import { parseFace } from '../../core/roll/parse-faces';
import { TextField } from '../controls/Fields';

/** Returns null if `text` is blank, and NaN if it is not a face of the check's die. */
export const parseManualDie = (text: string, check: Check) =>
  text.trim() ? parseFace(text.trim(), check.sides) : null;

type Props = { label: string; check: Check; text: string; onChange: (text: string) => void };

export function ManualDieField({ label, check, text, onChange }: Props) {
  const range = check.sides === 20 ? '1 to 20' : '01 to 100';
  return (
    <>
      <TextField label={label} placeholder={range} isNumeric value={text} onChange={onChange} />
      {Number.isNaN(parseManualDie(text, check)) && <p role="alert">This die reads {range}.</p>}
    </>
  );
}
