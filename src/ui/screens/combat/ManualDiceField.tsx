import type { Formula } from '../../../core/roll/formula';
import { parseFaces } from '../../../core/roll/parse-faces';
import { TextField } from '../../controls/Fields';
import { formatError } from '../../error-messages';

type Props = { formula: Formula; value: string; onChange: (value: string) => void };

export function ManualDiceField({ formula, value, onChange }: Props) {
  const faces = parseFaces(value, formula);
  return (
    <>
      <TextField
        label="My own dice"
        placeholder="each die, such as 3 5"
        value={value}
        onChange={onChange}
      />
      {!faces.ok && <p role="alert">{formatError(faces.error)}</p>}
    </>
  );
}
