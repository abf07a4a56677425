import { ATTRIBUTE_NAMES } from '../../core/character/attribute';
import type { ParsedField } from '../parsed-sheet';
import { startsAttribute } from './attribute-run';
import {
  createSkipCandidate,
  getLabelValueRanges,
  getStatementForm,
  HIGH_CONFIDENCE,
  LOW_CONFIDENCE,
  type MatchCandidate,
  MEDIUM_CONFIDENCE,
  parseFormQualifier,
  parseFurtherFormValues,
  type Recognizer,
} from './match-candidate';
import type { Statement } from './statements';
import {
  findClauseEnd,
  getTokenText,
  isClauseEnd,
  matchesToken,
  skipParentheses,
  skipTokens,
} from './tokens';
import {
  type NumericValue,
  parseFieldLabel,
  parseNumberToken,
  parseNumberWord,
  parseValueAfterLabel,
  skipTextParenthetical,
} from './values';
import { FIELD_LABELS, type FieldLabel, matchPhrase } from './vocabulary';

// Recognizers for attributes and counters.

type NumericLabel = Extract<FieldLabel, { kind: 'attribute' | 'counter' }>;

const MAX_VALUES = { attribute: 100, spd: 999, actions: 20, counter: 999_999 };

const createNumericField = (
  label: NumericLabel,
  value: number,
  form?: string,
  remaining?: number,
): ParsedField =>
  label.kind === 'attribute'
    ? { ...label, value, form }
    : { ...label, max: value, remaining, form };

const formatChoiceLabel = (label: NumericLabel, value: number) =>
  `${label.kind === 'attribute' ? ATTRIBUTE_NAMES[label.attribute] : label.name} ${value}`;

/**
 * Parses a counter's remaining and maximum values from `19/31`, `19 of 31`, `19 (31 max)` or `31
 * (19 now)`.
 */
export function parseRemainingAndMax(
  statement: Statement,
  { numbers: [first = 0, second], to }: NumericValue,
) {
  if (second !== undefined) return { remaining: first, max: second, to };
  const { tokens } = statement;
  const end = matchesToken(tokens[to], '(')
    ? skipParentheses(tokens, to)
    : matchesToken(tokens[to], 'of out')
      ? skipTokens(tokens, to, 'of out') + 1
      : to;
  const suffixText = getTokenText(statement, to, end);
  const otherValue = Number(/^\D*(\d+)\D*$/.exec(suffixText.replaceAll(',', ''))?.[1]);
  if (Number.isNaN(otherValue)) return;
  if (/max|\bof\b|full/i.test(suffixText)) return { remaining: first, max: otherValue, to: end };
  if (/current|now|left|remain/i.test(suffixText))
    return { remaining: otherValue, max: first, to: end };
}

export function createNumericCandidate(
  statement: Statement,
  label: NumericLabel,
  value: NumericValue,
  usedRanges: MatchCandidate['usedRanges'],
  score: number,
): MatchCandidate | undefined {
  const [first = 0, second] = value.numbers.map(Math.abs);
  const kind = label.kind === 'attribute' ? label.attribute : label.counterKind;
  if (
    value.isPercent ||
    first > (MAX_VALUES[kind as 'spd'] ?? MAX_VALUES[label.kind]) ||
    (value.isSigned && value.first >= 0)
  )
    return;
  const form = getStatementForm(statement);
  const baseCandidate = { end: value.end, usedRanges, score };
  const extendCandidate = (to: number) => ({
    ...baseCandidate,
    end: to,
    usedRanges: [...usedRanges, [value.to, to]] as MatchCandidate['usedRanges'],
  });
  const otherForm = statement.forms.length === 2 && statement.forms[1]?.name;
  if (second !== undefined && otherForm)
    return {
      ...baseCandidate,
      fields: [createNumericField(label, first), createNumericField(label, second, otherForm)],
    };
  const formQualifier = parseFormQualifier(statement, value.to);
  if (formQualifier) {
    const fields = formQualifier.value
      ? [
          createNumericField(label, first, form),
          createNumericField(label, formQualifier.value.first, formQualifier.form),
        ]
      : [createNumericField(label, first, formQualifier.form)];
    const { values, end } = parseFurtherFormValues(statement, formQualifier.end);
    return {
      ...extendCandidate(end),
      fields: [
        ...fields,
        ...values.map((further) => createNumericField(label, further.value, further.form)),
      ],
    };
  }
  const remainingAndMax =
    label.kind === 'counter' && kind !== 'actions' && parseRemainingAndMax(statement, value);
  if (remainingAndMax && remainingAndMax.remaining <= remainingAndMax.max)
    return {
      ...extendCandidate(remainingAndMax.to),
      fields: [createNumericField(label, remainingAndMax.max, form, remainingAndMax.remaining)],
    };
  const alternative = value.first < 0 ? undefined : (value.alternative ?? second);
  if (alternative === undefined || alternative === first)
    return { ...baseCandidate, fields: [createNumericField(label, first, form)] };
  const choices = [alternative, first].map((option) => ({
    label: formatChoiceLabel(label, option),
    fields: [createNumericField(label, option, form)],
  }));
  return { ...baseCandidate, fields: [], choices };
}

export const isNumericLabel = (label?: FieldLabel): label is NumericLabel =>
  label?.kind === 'attribute' || label?.kind === 'counter';

/**
 * Returns the confidence score. It is lower in sections where a number may belong to a spell, an
 * armour or prose.
 */
function getNumberConfidence(
  { section, tokens, listsAttributes }: Statement,
  index: number,
  isLabelled: boolean,
) {
  if (listsAttributes && startsAttribute(tokens, index)) return MEDIUM_CONFIDENCE;
  if (section === 'none' || section === 'combat') return HIGH_CONFIDENCE;
  if (section === 'other') return 0;
  if (section === 'skills' || section === 'saves')
    return isLabelled || !index ? HIGH_CONFIDENCE : MEDIUM_CONFIDENCE;
  return !index && (isLabelled || tokens.length < 5) ? MEDIUM_CONFIDENCE : 0;
}

/** Matches "P.S. 14", "Hit Points: 19 (31 max)", "Attacks per melee: Five". */
export const recognizeLabelledNumber: Recognizer = (statement, index) => {
  const { tokens } = statement;
  const labelMatch = parseFieldLabel(tokens, index);
  if (!labelMatch || !isNumericLabel(labelMatch.label) || labelMatch.isSave) return;
  const { label, isCurrent } = labelMatch;
  const formQualifier = parseFormQualifier(statement, labelMatch.end);
  const labelEnd = skipTextParenthetical(tokens, labelMatch.end);
  const valueIndex = skipTokens(tokens, labelEnd, ': = -');
  const isActions = label.kind === 'counter' && label.counterKind === 'actions';
  const value =
    (isActions && parseNumberWord(tokens, valueIndex)) || parseValueAfterLabel(tokens, labelEnd);
  const score = getNumberConfidence(statement, index, matchesToken(tokens[labelEnd], ':'));
  if (!value || !score) return;
  const scopedStatement = formQualifier
    ? {
        ...statement,
        forms: formQualifier.form ? [{ name: formQualifier.form, isPlain: false }] : [],
      }
    : statement;
  const candidate = createNumericCandidate(
    scopedStatement,
    label,
    value,
    getLabelValueRanges(index, labelEnd, value),
    score,
  );
  if (candidate && isCurrent && label.kind === 'counter' && value.numbers.length === 1)
    return {
      ...candidate,
      fields: [{ ...label, remaining: value.first, form: getStatementForm(scopedStatement) }],
    };
  if (!candidate || label.kind !== 'attribute') return candidate;
  // Skip the attribute's bonus in "P.P. 16 +1 parry", which is not the character's total.
  let end = skipParentheses(tokens, candidate.end);
  if (!matchesToken(tokens[end], '+') || tokens[end]?.gap === 'break') return candidate;
  const clauseEnd = findClauseEnd(tokens, end);
  do end++;
  while (end < clauseEnd && !isNumericLabel(matchPhrase(tokens, end, FIELD_LABELS)?.meaning));
  return { ...candidate, end };
};

/** Matches "24 HP", "5 attacks per melee". */
export const recognizeNumberThenLabel: Recognizer = (statement, index) => {
  const { tokens } = statement;
  const value = parseNumberWord(tokens, index) ?? parseNumberToken(tokens, index);
  const labelMatch = value && parseFieldLabel(tokens, value.to);
  if (
    !labelMatch ||
    !isNumericLabel(labelMatch.label) ||
    // In "goes up at 8000 XP" the amount is not the character's.
    (labelMatch.label.kind === 'counter' && labelMatch.label.counterKind === 'tally') ||
    value.isSigned ||
    getNumberConfidence(statement, index, false) < HIGH_CONFIDENCE
  )
    return;
  const next = tokens[labelMatch.end];
  const isRate =
    tokens.slice(value.to, labelMatch.end).some((token) => matchesToken(token, 'per')) &&
    !matchesToken(tokens[value.to], 'attacks actions melee');
  if (
    isRate ||
    matchesToken(next, ':') ||
    !(isClauseEnd(next) || next?.kind === 'number' || matchesToken(next, '( + and'))
  )
    return;
  const isActions =
    labelMatch.label.kind === 'counter' && labelMatch.label.counterKind === 'actions';
  return createNumericCandidate(
    statement,
    labelMatch.label,
    { ...value, end: labelMatch.end },
    [[index, labelMatch.end]],
    matchesToken(tokens[index - 1], ':') && !isActions ? LOW_CONFIDENCE : MEDIUM_CONFIDENCE,
  );
};

/** Skips a label with no value, so that the next label still matches: "H.P. S.D.C. 62". */
export const recognizeBlankField: Recognizer = ({ tokens }, index) => {
  const labelMatch = matchPhrase(tokens, index, FIELD_LABELS);
  return (
    !!labelMatch &&
    isNumericLabel(labelMatch.meaning) &&
    isNumericLabel(matchPhrase(tokens, labelMatch.end, FIELD_LABELS)?.meaning) &&
    createSkipCandidate(labelMatch.end)
  );
};
