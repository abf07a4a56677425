import type { AnnotationChoice, ParsedField } from '../parsed-sheet';
import { parseFormNames } from './headings';
import type { Statement } from './statements';
import { getTokenText, matchesToken, skipParentheses, skipTokens } from './tokens';
import { type NumericValue, parseNumberToken } from './values';

/** Confidence scores. Of two candidates for the same field, the higher score wins. */
export const LOW_CONFIDENCE = 1;
export const MEDIUM_CONFIDENCE = 2;
export const HIGH_CONFIDENCE = 3;

/** One possible parse of the tokens from a start index up to `end`. */
export type MatchCandidate = {
  end: number;
  /**
   * The token ranges that were parsed. Other tokens before `end` are only hidden from other
   * recognizers.
   */
  usedRanges: [from: number, to: number][];
  score: number;
  fields: ParsedField[];
  /** Alternative parses of the same tokens. If set, the user is asked to choose. */
  choices?: AnnotationChoice[];
};

export type Recognizer = (
  statement: Statement,
  index: number,
) => MatchCandidate | undefined | false;

/**
 * Creates a candidate with no fields, which stops other recognizers from matching the tokens before
 * `end`.
 */
export const createSkipCandidate = (end: number): MatchCandidate => ({
  end,
  usedRanges: [],
  score: HIGH_CONFIDENCE,
  fields: [],
});

/** Returns the token ranges of a label and its value, excluding any arithmetic between them. */
export const getLabelValueRanges = (
  index: number,
  labelEnd: number,
  value: NumericValue,
): MatchCandidate['usedRanges'] =>
  value.from - labelEnd > 2
    ? [
        [index, labelEnd],
        [value.from, value.to],
      ]
    : [[index, value.to]];

/**
 * Returns the name of the statement's form, or undefined unless it has exactly one that is not the
 * base form.
 */
export const getStatementForm = ({ forms }: Statement) =>
  forms.length === 1 && !forms[0]?.isPlain ? forms[0]?.name : undefined;

/**
 * Parses a parenthetical that names a form, with an optional value: "(+3 Morphus)", "(Morphus
 * only)".
 */
export function parseFormQualifier(statement: Statement, index: number) {
  const { tokens } = statement;
  const end = skipParentheses(tokens, index);
  const [form, secondForm] =
    end - index < 10 ? parseFormNames(getTokenText(statement, index, end)) : [];
  if (!form || secondForm) return;
  const valueOffset = tokens
    .slice(index, end)
    .findIndex((token) => token.kind === 'number' || matchesToken(token, '+'));
  return {
    form: form.isPlain ? undefined : form.name,
    value: valueOffset < 0 ? undefined : parseNumberToken(tokens, index + valueOffset),
    end,
  };
}

/** Parses the values after the first in "24 (Facade), 58 (Morphus)". `end` is the index after the last. */
export function parseFurtherFormValues(statement: Statement, index: number) {
  const values: { value: number; form?: string }[] = [];
  for (let end = index; ;) {
    const number = parseNumberToken(
      statement.tokens,
      skipTokens(statement.tokens, end, ', ; / or'),
    );
    const qualifier = number && parseFormQualifier(statement, number.to);
    if (!qualifier || qualifier.value) return { values, end };
    values.push({ value: number.first, form: qualifier.form });
    end = qualifier.end;
  }
}
