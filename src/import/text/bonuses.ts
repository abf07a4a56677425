import { formatSigned } from '../../core/rating/term';
import type { ParsedField } from '../parsed-sheet';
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
import { parseRollLabels } from './roll-labels';
import type { Statement } from './statements';
import { getTokenText, isClauseEnd, matchesToken, skipParentheses, skipTokens } from './tokens';
import {
  type NumericValue,
  parseFieldLabel,
  parseNumberToken,
  parseValueAfterLabel,
  skipTextParenthetical,
} from './values';
import type { FieldLabel } from './vocabulary';

// Recognizers for moves, saves and other bonuses.

const MAX_BONUS = 40;
/**
 * An unsigned save value of at least this is a target number or a monster's own Horror Factor, not
 * a bonus.
 */
const MIN_SAVE_TARGET = 8;
const MAX_SAVE_TARGET = 20;

/** Parses a save's target number from "(12)", "(14+)" or "(needs 10 or higher)". */
function parseSaveTarget(statement: Statement, index: number) {
  const end = skipParentheses(statement.tokens, index);
  const against = Number(
    /^\((?:[a-z ]+:? )?(\d+)(?:\+| or \w+| to save| needed)?\)$/i.exec(
      getTokenText(statement, index, end),
    )?.[1],
  );
  return against >= MIN_SAVE_TARGET && against <= MAX_SAVE_TARGET ? { against, end } : undefined;
}

export function createBonusField(
  label: FieldLabel,
  value: NumericValue,
  bonus: number,
  isSave: boolean,
  against?: number,
): ParsedField | undefined {
  if (label.kind === 'chance')
    return value.isPercent || label.name === 'Coma/death'
      ? { kind: 'chance', name: label.name, percent: Math.abs(bonus) }
      : undefined;
  if (value.isPercent || Math.abs(bonus) > MAX_BONUS) return;
  if (label.kind === 'perception' || label.kind === 'damageBonus')
    return { kind: label.kind, value: bonus };
  if (label.kind !== 'move' && label.kind !== 'save') return;
  if (label.kind === 'save' && !value.isSigned && (bonus >= MIN_SAVE_TARGET || !isSave)) {
    const isTarget = isSave && bonus <= MAX_SAVE_TARGET && label.name !== 'Horror Factor';
    return isTarget
      ? { kind: 'move', name: label.name, isSave, bonus: 0, against: bonus }
      : undefined;
  }
  return {
    kind: 'move',
    name: label.name,
    isSave: label.kind === 'save',
    bonus,
    against: label.kind === 'save' ? against : undefined,
  };
}

/**
 * Returns the confidence score, or 0 if the bonus comes from an item, skill or level and so is not
 * the character's total.
 */
function getBonusConfidence(statement: Statement, index: number, isLabelled: boolean) {
  const { tokens, section } = statement;
  if (section === 'other' || statement.titleLength !== undefined) return 0;
  const colonIndex = tokens
    .slice(0, Math.min(index, 12))
    .findIndex((token) => matchesToken(token, ':') && !token.depth);
  if (colonIndex > 0 && !parseFieldLabel(tokens, 0) && !parseRollLabels(statement, 0))
    return /^(h2h|hth|hand|other|misc)/i.test(getTokenText(statement, 0, colonIndex))
      ? MEDIUM_CONFIDENCE
      : 0;
  if (colonIndex > 0 && matchesToken(tokens[0], 'level lvl')) return 0;
  if (section === 'combat' || section === 'saves') return HIGH_CONFIDENCE;
  if (section === 'none' || section === 'skills')
    return isLabelled ? HIGH_CONFIDENCE : MEDIUM_CONFIDENCE;
  return !index && isLabelled ? MEDIUM_CONFIDENCE : 0;
}

function createBonusCandidate(
  statement: Statement,
  rolls: { labels: FieldLabel[]; isSave: boolean },
  value: NumericValue,
  baseCandidate: Omit<MatchCandidate, 'fields'>,
  leadingTarget?: number,
) {
  const trailingTarget = parseSaveTarget(statement, baseCandidate.end);
  const formQualifier = parseFormQualifier(statement, baseCandidate.end);
  const createFields = (bonus: number, form?: string) =>
    rolls.labels.flatMap((label): ParsedField[] => {
      const field = createBonusField(
        label,
        value,
        bonus,
        rolls.isSave,
        leadingTarget ?? trailingTarget?.against,
      );
      return field ? [{ ...field, form }] : [];
    });
  const further = formQualifier && parseFurtherFormValues(statement, formQualifier.end);
  const [first = 0, second] = value.numbers;
  const otherForm = statement.forms.length === 2 && statement.forms[1]?.name;
  const fields = [
    ...createFields(
      first,
      formQualifier && !formQualifier.value ? formQualifier.form : getStatementForm(statement),
    ),
    ...(formQualifier?.value ? createFields(formQualifier.value.first, formQualifier.form) : []),
    ...(further?.values ?? []).flatMap(({ value: bonus, form }) => createFields(bonus, form)),
    ...(otherForm && second !== undefined ? createFields(second, otherForm) : []),
  ];
  if (!fields.length || !baseCandidate.score) return createSkipCandidate(baseCandidate.end);
  const end = trailingTarget?.end ?? further?.end ?? baseCandidate.end;
  const candidate = {
    ...baseCandidate,
    end,
    usedRanges: [
      ...baseCandidate.usedRanges,
      [baseCandidate.end, end],
    ] as MatchCandidate['usedRanges'],
    fields,
  };
  if (second !== undefined && !otherForm && rolls.labels.length === value.numbers.length)
    return {
      ...candidate,
      fields: rolls.labels.flatMap(
        (label, labelIndex) =>
          createBonusField(label, value, value.numbers[labelIndex] as number, rolls.isSave) ?? [],
      ),
    };
  const alternative = value.alternative ?? (otherForm ? undefined : second);
  if (alternative === undefined) return candidate;
  const choices = [alternative, first].map((bonus) => ({
    label: formatSigned(bonus),
    fields: createFields(bonus, getStatementForm(statement)),
  }));
  return { ...candidate, fields: [], choices };
}

/** Matches "Strike: +3", "Magic (12): +1", "Parry/Dodge +4". */
export const recognizeLabelledBonus: Recognizer = (statement, index) => {
  const { tokens } = statement;
  const rolls = parseRollLabels(statement, index);
  if (!rolls) return;
  const target = parseSaveTarget(statement, rolls.end);
  const labelEnd = target?.end ?? skipTextParenthetical(tokens, rolls.end);
  const value = parseValueAfterLabel(tokens, labelEnd);
  // A name that is not in `FIELD_LABELS` counts as a save only if its value is signed.
  if (!value || (!value.isSigned && !parseFieldLabel(tokens, index))) return;
  const confidence = getBonusConfidence(
    statement,
    index,
    matchesToken(tokens[labelEnd], ':') || !index,
  );
  // A large unsigned number may be the natural roll that the move requires, not a bonus.
  const isAmbiguous =
    !value.isSigned && !value.isPercent && value.first > 11 && labelEnd === value.from;
  const score = isAmbiguous ? Math.min(confidence, LOW_CONFIDENCE) : confidence;
  return createBonusCandidate(
    statement,
    rolls,
    value,
    { end: value.end, usedRanges: getLabelValueRanges(index, labelEnd, value), score },
    target?.against,
  );
};

/** Matches "+3 to parry and dodge", "+2 vs psionics (needs 12)", "60% trust/intimidate". */
export const recognizeBonusThenLabel: Recognizer = (statement, index) => {
  const { tokens } = statement;
  const value = parseNumberToken(tokens, index);
  const rolls =
    value && (value.isSigned || value.isPercent) && parseRollLabels(statement, value.to);
  if (!rolls || matchesToken(tokens[rolls.end], ':')) return;
  // A conditional bonus such as "+1 to strike with a sword" scores 0.
  const next = tokens[rolls.end];
  const score =
    isClauseEnd(next) || next?.kind !== 'word' || matchesToken(next, 'and') || next.gap === 'break'
      ? getBonusConfidence(statement, index, false)
      : 0;
  return createBonusCandidate(statement, rolls, value, {
    end: rolls.end,
    usedRanges: [[index, rolls.end]],
    score,
  });
};

/** Matches "Critical strike on a natural 18-20". */
export const recognizeCriticalRange: Recognizer = (statement, index) => {
  const { tokens } = statement;
  if (!matchesToken(tokens[index], 'critical crit crits criticals')) return;
  const valueIndex = skipTokens(
    tokens,
    index + 1,
    'strike strikes hit range on a an natural nat unmodified roll of : - from',
  );
  const value = tokens[valueIndex]?.kind === 'number' ? (tokens[valueIndex]?.value ?? 0) : 0;
  let end = valueIndex + 1;
  while (
    matchesToken(tokens[end], '- , or + to and') &&
    [19, 20].includes(tokens[end + 1]?.value ?? 0)
  )
    end += 2;
  const score = getBonusConfidence(statement, index, true);
  if (value < 15 || value > 20 || !score) return;
  return {
    end,
    usedRanges: [[index, end]],
    score,
    fields: [{ kind: 'critical', value, form: getStatementForm(statement) }],
  };
};
