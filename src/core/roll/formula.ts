import { sum, sumBy } from 'es-toolkit';
import { MAX_DICE } from '../limits';
import { formatSigned } from '../rating/term';
import type { RollDie } from './dice';

/** `2D6x10` is `{ count: 2, sides: 6, times: 10 }`. `times` is negative for subtracted dice. */
export type DiceGroup = { count: number; sides: number; times: number };

/** `bonus` is added after every multiplier. `unit` is the trailing text, such as M.D. */
export type Formula = {
  groups: DiceGroup[];
  /** For `(2D4+2)x10`, `bonus` is 2 and `times` is 10. */
  bracket?: { bonus: number; times: number };
  bonus: number;
  unit: string;
};

const computeTotal = ({ bracket, bonus }: Formula, diceSum: number) =>
  (diceSum + (bracket?.bonus ?? 0)) * (bracket?.times ?? 1) + bonus;

export const isMegaDamage = ({ unit }: Formula) => /^(m\.? ?d|mega)/i.test(unit);

export function rollFormula(formula: Formula, rollDie: RollDie) {
  const { groups } = formula;
  const faces = groups.map(({ count, sides }) =>
    Array.from({ length: count }, () => rollDie(sides)),
  );
  const total = computeTotal(
    formula,
    sum(groups.map(({ times }, index) => times * sum(faces[index] as number[]))),
  );
  return { faces: faces.flat(), total };
}

function formatDiceGroup({ count, sides, times }: DiceGroup) {
  return `${times < 0 ? '-' : '+'}${count}D${sides}${Math.abs(times) === 1 ? '' : `x${Math.abs(times)}`}`;
}

export function formatFormula({ groups, bracket, bonus, unit }: Formula) {
  const dice = groups.map(formatDiceGroup).join('').replace(/^\+/, '');
  const multiplied = bracket
    ? `(${dice}${bracket.bonus ? formatSigned(bracket.bonus) : ''})x${bracket.times}`
    : dice;
  const expression = groups.length ? multiplied + (bonus ? formatSigned(bonus) : '') : `${bonus}`;
  return `${expression} ${unit}`.trim();
}

export function getFormulaRange(formula: Formula) {
  const bounds = formula.groups.map(({ count, sides, times }) => [
    count * times,
    count * sides * times,
  ]);
  const min = computeTotal(formula, sum(bounds.map((pair) => Math.min(...pair))));
  const max = computeTotal(formula, sum(bounds.map((pair) => Math.max(...pair))));
  // Each die's distribution is symmetric, so the mean of the sum is the midpoint of its range.
  return { min, max, mean: (min + max) / 2 };
}

/** Multiplies a formula's bracket out. */
function expandBracket({ groups, bracket, bonus }: Formula) {
  const times = bracket?.times ?? 1;
  return {
    groups: groups.map((group) => ({ ...group, times: group.times * times })),
    bonus: bonus + (bracket?.bonus ?? 0) * times,
  };
}

/** The sum of two formulas. Undefined if only one is mega-damage, or if it has too many dice. */
export function addFormulas(first: Formula, second: Formula): Formula | undefined {
  const [a, b] = [expandBracket(first), expandBracket(second)];
  const groups = [...a.groups, ...b.groups];
  if (
    isMegaDamage(first) !== isMegaDamage(second) ||
    sumBy(groups, ({ count }) => count) > MAX_DICE
  )
    return;
  return { groups, bonus: a.bonus + b.bonus, unit: first.unit };
}
