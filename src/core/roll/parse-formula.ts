import { sum } from 'es-toolkit';
import { MAX_AMOUNT, MAX_DICE, MAX_SIDES } from '../limits';
import { err, ok, type Result } from '../result';
import type { DiceError } from './dice-error';
import type { DiceGroup, Formula } from './formula';

const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d+`;
// "+ -1" parses as -1.
const SIGN = /^\s*(?:\+\s*(?=[−–-]))?([+−–-])/;
const DICE = /^\s*(\d*)\s*d\s*(\d+|%)/i;
const TIMES_BEFORE = new RegExp(String.raw`^\s*(${NUMBER})\s*[x×*](?=\s*(?:\d*\s*d|\())`, 'i');
const TIMES_AFTER = new RegExp(String.raw`^\s*[x×*]\s*(${NUMBER})`, 'i');
const CONSTANT = new RegExp(String.raw`^\s*(${NUMBER})`);
// Matches a unit such as "M.D." or "fire", but not a lone d or x, which is a truncated formula.
const UNIT = /^\s*(?![dx]\s*$)(\p{L}[\p{L}. -]*)$/iu;
const PER_CLAUSE =
  /(?:\bper\s+|\/\s*)(?:(l(?:evel|vl)(?: of experience)?)|point|p\.?p\.?e\.?|i\.?s\.?p\.?)(?: spent)?(?!\p{L})/iu;

const parseNumber = (digits = '1') => Number(digits.replaceAll(',', ''));

/** A dice group, a constant, or a bracketed sum of both. */
type FormulaTerm = { groups: DiceGroup[]; bonus: number; times: number; isBracket?: boolean };

const distributeMultiplier = ({ groups, bonus, times }: FormulaTerm): FormulaTerm => ({
  groups: groups.map((group) => ({ ...group, times: group.times * times })),
  bonus: bonus * times,
  times: 1,
});

const sumTerms = (terms: FormulaTerm[]) => ({
  groups: terms.flatMap((term) => distributeMultiplier(term).groups),
  bonus: sum(terms.map((term) => term.bonus * term.times)),
});

/**
 * Parses `text` into terms and a unit, or returns an error with the position of the first invalid
 * character.
 */
function parseTerms(text: string): Result<{ terms: FormulaTerm[]; unit: string }, DiceError> {
  let remainingText = text.trimEnd();
  function consume(pattern: RegExp) {
    const match = pattern.exec(remainingText);
    if (match) remainingText = remainingText.slice(match[0].length);
    return match;
  }
  function createSyntaxError(expected: 'term' | 'bracket' | 'operator') {
    const column = text.trimEnd().length - remainingText.trimStart().length + 1;
    const excerpt = remainingText.trim().slice(0, 12);
    return err({ code: 'diceSyntax', expected, position: column, excerpt });
  }

  function parseTerm(isInBracket: boolean): Result<FormulaTerm, DiceError> {
    const leadingMultiplier = parseNumber(consume(TIMES_BEFORE)?.[1]);
    const parseMultiplier = () => leadingMultiplier * parseNumber(consume(TIMES_AFTER)?.[1]);
    if (!isInBracket && consume(/^\s*\(/)) {
      const inner = parseSum(true);
      if (!inner.ok) return inner;
      return consume(/^\s*\)/)
        ? ok({ ...sumTerms(inner.value), times: parseMultiplier(), isBracket: true })
        : createSyntaxError('bracket');
    }
    const dice = consume(DICE);
    if (!dice) {
      const constant = consume(CONSTANT);
      return constant
        ? ok({ groups: [], bonus: parseNumber(constant[1]), times: 1 })
        : createSyntaxError('term');
    }
    const group = {
      count: Number(dice[1] || 1),
      sides: dice[2] === '%' || dice[2] === '00' ? 100 : Number(dice[2]),
      times: parseMultiplier(),
    };
    return group.count && group.sides && group.times
      ? ok({ groups: [group], bonus: 0, times: 1 })
      : err({ code: 'zeroDice', excerpt: dice[0].trim() });
  }

  function parseSum(isInBracket: boolean): Result<FormulaTerm[], DiceError> {
    const terms: FormulaTerm[] = [];
    for (let sign = consume(SIGN)?.[1] ?? '+'; sign; sign = consume(SIGN)?.[1] ?? '') {
      const term = parseTerm(isInBracket);
      if (!term.ok) return term;
      if (!term.value.times) return err({ code: 'zeroMultiplier' });
      terms.push(
        sign === '+'
          ? term.value
          : distributeMultiplier({ ...term.value, times: -term.value.times }),
      );
    }
    return ok(terms);
  }

  const terms = parseSum(false);
  if (!terms.ok) return terms;
  const unit = consume(UNIT)?.[1]?.trim() ?? '';
  return remainingText ? createSyntaxError('operator') : ok({ terms: terms.value, unit });
}

/**
 * Repeats the last dice term and all later terms `times` times: `4D6+1D6 per level` repeats only
 * the 1D6.
 */
function repeatTerms(terms: FormulaTerm[], times: number) {
  const firstRepeatedIndex = Math.max(
    0,
    terms.findLastIndex(({ groups }) => groups.length),
  );
  return terms.map((term, index) =>
    index < firstRepeatedIndex
      ? term
      : {
          ...term,
          bonus: term.bonus * times,
          groups: term.groups.map((group) => ({ ...group, count: group.count * times })),
        },
  );
}

/**
 * Keeps a multiplied bracket if it contains all the dice. Otherwise distributes the multipliers.
 */
function buildFormula(terms: FormulaTerm[], unit: string): Formula {
  const [diceTerm, ...otherDiceTerms] = terms.filter(({ groups }) => groups.length);
  if (!diceTerm?.isBracket || otherDiceTerms.length || diceTerm.times === 1)
    return { ...sumTerms(terms), unit };
  const { groups, bonus, times } = diceTerm;
  return {
    groups,
    bracket: { bonus, times },
    bonus: sumTerms(terms.filter((term) => term !== diceTerm)).bonus,
    unit,
  };
}

function getLimitError(formula: Formula, terms: FormulaTerm[]) {
  const { groups, bonus } = sumTerms(terms);
  if (sum(groups.map(({ count }) => count)) > MAX_DICE) return 'tooManyDice';
  if (groups.some(({ sides }) => sides > MAX_SIDES)) return 'tooManySides';
  const numbers = [
    bonus,
    formula.bonus,
    ...terms.flatMap((term) => [term.bonus, term.times]),
    ...groups.map(({ times }) => times),
  ];
  if (numbers.some((number) => !(Math.abs(number) <= MAX_AMOUNT))) return 'diceNumberTooLarge';
}

/**
 * Parses Palladium dice notation: `3D6+6`, `1D4x10 M.D.`, `(2D4+2)x10`, `4*1d6`, `d%`. Dice `per
 * level` are repeated `multipliers.level` times, and dice `per P.P.E.` `multipliers.point` times.
 */
export function parseFormula(
  text: string,
  multipliers = { level: 1, point: 1 },
): Result<Formula, DiceError> {
  const perMatch = PER_CLAUSE.exec(text);
  const parsed = parseTerms(
    text.replace(PER_CLAUSE, (matchedText) => ' '.repeat(matchedText.length)),
  );
  if (!parsed.ok) return parsed;
  if (perMatch && !perMatch[1] && multipliers.point < 1) return err({ code: 'zeroCost' });
  const times = perMatch ? Math.max(1, perMatch[1] ? multipliers.level : multipliers.point) : 1;
  const terms = repeatTerms(parsed.value.terms, times);
  const formula = buildFormula(terms, parsed.value.unit);
  const code = getLimitError(formula, terms);
  return code ? err({ code }) : ok(formula);
}
