import { type Formula, formatFormula, getFormulaRange } from '../../core/roll/formula';
import { parseFormula } from '../../core/roll/parse-formula';
import { Switch } from '../controls/Choices';
import { formatError } from '../error-messages';

export function validateFormulaInput(text: string) {
  const formula = parseFormula(text);
  return formula.ok || !text.trim() ? undefined : formatError(formula.error);
}

export function DiceRange({ formula, isDoubled }: { formula: Formula; isDoubled?: boolean }) {
  const { min, max, mean } = getFormulaRange(formula);
  const multiplier = isDoubled ? 2 : 1;
  return (
    <p class="panel">
      <b>{formatFormula(formula)}</b>: from {Math.max(0, min) * multiplier} to{' '}
      {Math.max(0, max) * multiplier}
      {min < 0 ? ', as it is never below 0.' : `, and ${mean * multiplier} on average.`}
    </p>
  );
}

type Props = { formula: Formula; isDoubled: boolean; onChange: (isDoubled: boolean) => void };

/** A formula's exact range and mean, and the switch that doubles it. */
export const DiceDetails = ({ formula, isDoubled, onChange }: Props) => (
  <>
    <DiceRange formula={formula} isDoubled={isDoubled} />
    <div class="list">
      <Switch label="Double for a critical" isOn={isDoubled} onChange={onChange} />
    </div>
  </>
);
