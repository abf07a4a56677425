import type { RollRequest } from '../character/roll-request';
import { MAX_NAME_LENGTH } from '../limits';
import { err, ok, type Result } from '../result';
import type { DiceError } from './dice-error';
import { formatFormula } from './formula';
import { parseFormula } from './parse-formula';

/** Matches a die such as `d6` or `d%` that only numbers, operators and brackets precede. */
const DICE_START_PATTERN = /^(?:[\s(,+−–*×-]|\d(?:\s*x)?)*d\s*[\d%]/i;

/**
 * Parses free `text` as a request of the dice tray, for a character of `level`. Returns undefined
 * if `text` is not meant as dice, such as a word or a plain number.
 */
export function parseTypedDice(
  text: string,
  level: number,
): Result<RollRequest, DiceError> | undefined {
  if (!DICE_START_PATTERN.test(text)) return;
  const formula = parseFormula(text, { level, point: 1 });
  if (!formula.ok) return formula;
  const id = formatFormula(formula.value);
  if (id.length > MAX_NAME_LENGTH) return err({ code: 'formulaTooLong' });
  return ok({ kind: 'dice', id });
}
