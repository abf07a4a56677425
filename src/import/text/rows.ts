import { createBonusField } from './bonuses';
import {
  getStatementForm,
  HIGH_CONFIDENCE,
  type MatchCandidate,
  type Recognizer,
} from './match-candidate';
import { createNumericCandidate, isNumericLabel } from './numeric-fields';
import type { Statement } from './statements';
import { MAX_LOOKAHEAD, matchesToken, skipTokens, type Token } from './tokens';
import { type NumericValue, parseNumberToken, parseValueAfterLabel } from './values';
import { FIELD_LABELS, type FieldLabel, matchPhrase } from './vocabulary';

// Recognizers for a sequence of labels followed by a sequence of values.

function createCellCandidate(
  statement: Statement,
  label: FieldLabel,
  value: NumericValue,
  usedRanges: MatchCandidate['usedRanges'],
): MatchCandidate | undefined {
  if (isNumericLabel(label))
    return createNumericCandidate(statement, label, value, usedRanges, HIGH_CONFIDENCE);
  const field = createBonusField(label, value, value.first, false);
  return (
    field && {
      end: value.end,
      usedRanges,
      score: HIGH_CONFIDENCE,
      fields: [{ ...field, form: getStatementForm(statement) }],
    }
  );
}

/** Parses consecutive labels from `index`. `end` is the index after the last one. */
function parseLabelSequence(tokens: Token[], index: number, separators: string) {
  const labels: FieldLabel[] = [];
  let end = index;
  for (
    let labelMatch = matchPhrase(tokens, index, FIELD_LABELS);
    labelMatch && end < index + MAX_LOOKAHEAD;
    labelMatch = matchPhrase(tokens, skipTokens(tokens, end, separators), FIELD_LABELS)
  ) {
    labels.push(labelMatch.meaning);
    end = labelMatch.end;
  }
  return { labels, end };
}

/**
 * Matches the values in `row` to the labels in `headerRow`. Returns [start index, candidate] pairs
 * for `row`.
 */
export function recognizeValueRow(
  headerRow: Statement,
  row: Statement,
): [number, MatchCandidate][] {
  const { labels, end } = parseLabelSequence(headerRow.tokens, 0, '| , . : /');
  const hasOnlyLabels = skipTokens(headerRow.tokens, end, '| , . :') === headerRow.tokens.length;
  if (!hasOnlyLabels || labels.length < 3 || row.section === 'other') return [];
  const valueIndexes = row.tokens.flatMap((token, index) =>
    token.kind === 'number' && !token.depth && !matchesToken(row.tokens[index - 1], '/')
      ? index - Number(matchesToken(row.tokens[index - 1], '+ -'))
      : [],
  );
  if (valueIndexes.length !== labels.length) return [];
  return valueIndexes.flatMap((index, column) => {
    const value =
      row.tokens[index + 1]?.gap === 'break'
        ? parseNumberToken(row.tokens, index)
        : parseValueAfterLabel(row.tokens, index);
    const candidate =
      value && createCellCandidate(row, labels[column] as FieldLabel, value, [[index, value.to]]);
    return candidate ? [[index, candidate] as [number, MatchCandidate]] : [];
  });
}

/** Matches "HP/SDC: 23/96". */
export const recognizeSlashedLabels: Recognizer = (statement, index) => {
  const { labels, end } = parseLabelSequence(statement.tokens, index, '/');
  const value =
    labels.length > 1 &&
    labels.every(isNumericLabel) &&
    statement.section !== 'other' &&
    parseValueAfterLabel(statement.tokens, end);
  if (!value || value.numbers.length !== labels.length) return;
  const fields = value.numbers.flatMap(
    (first, labelIndex) =>
      createCellCandidate(
        statement,
        labels[labelIndex] as FieldLabel,
        { ...value, first, numbers: [first] },
        [],
      )?.fields ?? [],
  );
  return { end: value.end, usedRanges: [[index, value.to]], score: HIGH_CONFIDENCE, fields };
};
