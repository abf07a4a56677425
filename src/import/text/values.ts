import {
  findClauseEnd,
  isClauseEnd,
  MAX_LOOKAHEAD,
  matchesToken,
  skipParentheses,
  skipTokens,
  type Token,
} from './tokens';
import {
  FIELD_LABELS,
  LABEL_PREFIX_WORDS,
  LABEL_SUFFIX_WORDS,
  matchPhrase,
  NUMBER_WORDS,
  SAVE_WORDS,
  UNIT_WORDS,
} from './vocabulary';

// Primitive parsers that all recognizers share: labels, numbers and dice.

export type NumericValue = {
  /** Has several entries if they are separated by slashes: `60/50`. */
  numbers: number[];
  first: number;
  isSigned: boolean;
  isPercent: boolean;
  /**
   * Another possible value of `first`: the result of a sum with no "=", or the positive number if
   * the minus may be a dash.
   */
  alternative?: number;
  /**
   * The value's tokens are [`from`, `to`). Any arithmetic lies before `from`, or between `to` and
   * `end`.
   */
  from: number;
  to: number;
  end: number;
};

/**
 * Parses a label and the filler words around it: "Bonus to Disarm", "Save vs. Magic", "Attacks per
 * melee".
 */
export function parseFieldLabel(tokens: Token[], index: number) {
  let isSave = false;
  for (let cursor = index; cursor < index + 7; cursor++) {
    const labelMatch = matchPhrase(tokens, cursor, FIELD_LABELS);
    if (labelMatch) {
      const end =
        matchesToken(tokens[labelMatch.end], '/') &&
        matchesToken(tokens[labelMatch.end + 1], LABEL_SUFFIX_WORDS)
          ? labelMatch.end + 1
          : labelMatch.end;
      const labelEnd = skipTokens(tokens, end, LABEL_SUFFIX_WORDS);
      const isCurrent = tokens
        .slice(index, labelEnd)
        .some((token) => matchesToken(token, 'current'));
      return { label: labelMatch.meaning, end: labelEnd, isSave, isCurrent };
    }
    isSave ||= matchesToken(tokens[cursor], SAVE_WORDS);
    if (
      !matchesToken(tokens[cursor], LABEL_PREFIX_WORDS) &&
      !matchesToken(tokens[cursor], SAVE_WORDS) &&
      !(isSave && matchesToken(tokens[cursor], '.'))
    )
      return;
  }
}

export const lookupNumberWord = (tokens: Token[], index: number) =>
  NUMBER_WORDS.get(tokens[index]?.key ?? '') ?? 0;

/**
 * Parses one number with an optional sign and percent sign. A dash is a minus only if no space
 * follows it.
 */
export function parseNumberToken(tokens: Token[], index: number): NumericValue | undefined {
  const isSigned =
    matchesToken(tokens[index], '+') ||
    (matchesToken(tokens[index], '-') && tokens[index + 1]?.gap === 'none');
  const digits = tokens[index + Number(isSigned)];
  if (digits?.kind !== 'number') return;
  const first = matchesToken(tokens[index], '-') ? 0 - digits.value : digits.value;
  const isPercent = matchesToken(tokens[index + Number(isSigned) + 1], '% percent');
  const to = index + Number(isSigned) + 1 + Number(isPercent);
  return { numbers: [first], first, isSigned, isPercent, from: index, to, end: to };
}

function parseSlashedNumbers(tokens: Token[], index: number) {
  let value = parseNumberToken(tokens, index);
  while (value && value.to < index + MAX_LOOKAHEAD && matchesToken(tokens[value.to], '/')) {
    const next = parseNumberToken(tokens, value.to + 1);
    if (!next) break;
    const isPercent = value.isPercent || next.isPercent;
    value = {
      ...value,
      numbers: [...value.numbers, next.first],
      isPercent,
      to: next.to,
      end: next.to,
    };
  }
  return value;
}

/** Returns the stated result of an equation: 54 for `30 + 24 = 54`, and 48 for `48% = 40 + 8`. */
function resolveArithmetic(tokens: Token[], value: NumericValue): NumericValue {
  if (!matchesToken(tokens[value.to], '+ - ( =')) return value;
  const clauseEnd = findClauseEnd(tokens, value.to);
  let expressionEnd = value.to;
  const isNextField = (index: number) =>
    !tokens[index]?.depth && tokens[index]?.gap === 'break' && tokens[index]?.kind === 'word';
  while (expressionEnd < clauseEnd && !isNextField(expressionEnd)) expressionEnd++;
  const expression = tokens.slice(value.to, expressionEnd);
  const equalsIndex =
    value.to + expression.findIndex((token) => matchesToken(token, '=') && !token.depth);
  if (equalsIndex === value.to) return { ...value, end: expressionEnd };
  const isSum =
    equalsIndex > value.to &&
    tokens.slice(value.to, equalsIndex).some((token) => matchesToken(token, '+ -'));
  const result = isSum && parseSlashedNumbers(tokens, equalsIndex + 1);
  if (result) return { ...result, isSigned: value.isSigned || result.isSigned };
  const addend =
    matchesToken(tokens[value.to], '+') && !value.isPercent && parseNumberToken(tokens, value.to);
  const isSumWithoutResult =
    addend &&
    !addend.isPercent &&
    (isClauseEnd(tokens[addend.to]) || matchesToken(tokens[addend.to], '( from'));
  return isSumWithoutResult
    ? { ...value, alternative: value.first + addend.first, to: addend.to, end: addend.to }
    : value;
}

/** Parses the value after a label that ends at `index`, skipping separators. */
export function parseValueAfterLabel(tokens: Token[], index: number): NumericValue | undefined {
  // In "vs Horror Factor. 14 or better is needed" the number starts a new sentence.
  const endsSentence = matchesToken(tokens[index], '.') && (tokens[index - 1]?.key.length ?? 0) > 4;
  if (endsSentence && tokens[index + 2]?.kind === 'word' && tokens[index + 2]?.gap === 'space')
    return;
  let cursor = index;
  while (
    cursor < index + MAX_LOOKAHEAD &&
    matchesToken(tokens[cursor], ': = . | > at @ is of -') &&
    !parseNumberToken(tokens, cursor)
  )
    cursor++;
  const parenthesized = matchesToken(tokens[cursor], '(')
    ? parseSlashedNumbers(tokens, cursor + 1)
    : undefined;
  if (parenthesized && matchesToken(tokens[parenthesized.to], ')'))
    return { ...parenthesized, to: parenthesized.to + 1, end: parenthesized.to + 1 };
  let value = parseSlashedNumbers(tokens, cursor);
  // In "28 -> 32" the current value is 32.
  while (value && value.to < index + MAX_LOOKAHEAD && matchesToken(tokens[value.to], '>'))
    value = parseSlashedNumbers(tokens, value.to + 1);
  if (!value) return;
  const nextToken = tokens[value.to];
  if (
    matchesToken(nextToken, UNIT_WORDS) ||
    (nextToken?.gap === 'none' &&
      (nextToken.kind !== 'mark' || matchesToken(nextToken, `' "`)) &&
      !matchesToken(nextToken, 'th st nd rd'))
  )
    return;
  // In "Strike-2" the dash may be a minus or a separator.
  const hasAmbiguousDash = value.first < 0 && tokens[cursor]?.gap === 'none' && cursor === index;
  return resolveArithmetic(
    tokens,
    hasAmbiguousDash ? { ...value, alternative: -value.first } : value,
  );
}

/** Skips a parenthetical at `index` if it contains no number or dice: "(PS)", "(varies)". */
export function skipTextParenthetical(tokens: Token[], index: number) {
  const end = skipParentheses(tokens, index);
  return tokens.slice(index, end).some(({ kind }) => kind === 'number' || kind === 'dice')
    ? index
    : end;
}

/** Parses a number word, as in "four attacks". */
export function parseNumberWord(tokens: Token[], index: number): NumericValue | undefined {
  const first = lookupNumberWord(tokens, index);
  if (!first) return;
  const to = index + 1;
  return { numbers: [first], first, isSigned: false, isPercent: false, from: index, to, end: to };
}
