import { findCatalogSkill } from '../../catalog/catalog';
import { findClosestSkillName } from '../../catalog/fuzzy-match';
import { isInCatalog, matchShortName, matchSkill } from '../../catalog/match';
import { isLanguageOrLiteracy } from '../../core/character/skill';
import type { ParsedSkill } from '../parsed-sheet';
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
import {
  findSkillNameEnd,
  isSubSkill,
  NON_SKILL_WORDS,
  resolveSkillName,
  splitLanguageNames,
} from './skill-names';
import { parseSkillRemarks } from './skill-remarks';
import {
  recognizeCustomSkillWithoutTotal,
  recognizeSkillWithoutTotal,
} from './skills-without-totals';
import type { Statement } from './statements';
import {
  getTokenText,
  isClauseEnd,
  MAX_LOOKAHEAD,
  matchesToken,
  skipParentheses,
  skipTokens,
  type Token,
} from './tokens';
import {
  type NumericValue,
  parseFieldLabel,
  parseNumberToken,
  parseValueAfterLabel,
} from './values';
import { PROSE_WORDS } from './vocabulary';

const MAX_TOTAL = 250;

function createSkillCandidate(
  statement: Statement,
  index: number,
  nameEnd: number,
  name: string,
  value: NumericValue,
  score: number,
): MatchCandidate {
  const formQualifier = parseFormQualifier(statement, value.end);
  const further = formQualifier && parseFurtherFormValues(statement, formQualifier.end);
  const remarks = parseSkillRemarks(statement, further?.end ?? value.end, true);
  const field: ParsedSkill = {
    kind: 'skill',
    name,
    totals: value.numbers.map(Math.abs),
    ...remarks.properties,
  };
  const form =
    formQualifier && !formQualifier.value ? formQualifier.form : getStatementForm(statement);
  const formFields = formQualifier?.value
    ? [
        {
          kind: 'skill' as const,
          name,
          totals: [formQualifier.value.first],
          form: formQualifier.form,
        },
      ]
    : [];
  const usedRanges: MatchCandidate['usedRanges'] = [
    ...getLabelValueRanges(index, nameEnd, value),
    [value.end, further?.end ?? value.end],
    ...remarks.usedRanges,
  ];
  return {
    end: remarks.end,
    usedRanges,
    score,
    fields: [
      ...splitLanguageNames(name).map((skillName) => ({ ...field, name: skillName, form })),
      ...formFields,
      ...(further?.values ?? []).map(({ value: total, form }) => ({
        kind: 'skill' as const,
        name,
        totals: [total],
        form,
      })),
    ],
  };
}

/** Returns the confidence that a name which is not in the catalogue is a skill, or 0. */
function getCustomSkillConfidence(
  statement: Statement,
  words: Token[],
  value: NumericValue,
  hasGain: boolean,
  isAmongSkills: boolean,
) {
  const { section, tokens } = statement;
  if (
    words.length > 7 ||
    words.some((word) => matchesToken(word, NON_SKILL_WORDS)) ||
    value.first < 5
  )
    return 0;
  if (!['none', 'skills', 'abilities'].includes(section)) return 0;
  if (value.isPercent && hasGain) return HIGH_CONFIDENCE;
  const next = tokens[value.end];
  if (!isAmongSkills || !(isClauseEnd(next) || matchesToken(next, '(') || next?.gap === 'break'))
    return 0;
  return value.isPercent && section !== 'none' ? MEDIUM_CONFIDENCE : LOW_CONFIDENCE;
}

/**
 * Matches a skill name and its optional total. `isAmongSkills` is true if the heading or
 * neighbouring items suggest a skill.
 */
export function recognizeSkill(
  statement: Statement,
  index: number,
  isAmongSkills: boolean,
): MatchCandidate | undefined {
  const { tokens, section } = statement;
  if (
    tokens[index]?.kind !== 'word' ||
    matchesToken(tokens[index], 'and plus') ||
    section === 'other' ||
    statement.titleLength !== undefined
  )
    return;
  let nameEnd = findSkillNameEnd(statement, index);
  // Skip a class's list of available skills, such as "Pilot: Any (+15%)".
  if (
    isAmongSkills &&
    tokens.slice(index, nameEnd).some((token) => matchesToken(token, 'any except'))
  )
    return createSkipCandidate(tokens.length);
  const andOffset = tokens.slice(index, nameEnd).findIndex((token) => matchesToken(token, 'and'));
  if (
    andOffset > 0 &&
    !isInCatalog(getTokenText(statement, index, nameEnd)) &&
    [
      getTokenText(statement, index, index + andOffset),
      getTokenText(statement, index + andOffset + 1, nameEnd),
    ].every(matchSkill)
  )
    nameEnd = index + andOffset;
  // A skill with no total needs no comma after it: "boxing climbing 60/50".
  if (!matchSkill(getTokenText(statement, index, nameEnd)) && nameEnd > index + 1) {
    const firstSkill = matchSkill(getTokenText(statement, index, index + 1));
    if (
      firstSkill &&
      !firstSkill.parts.length &&
      matchSkill(getTokenText(statement, index + 1, nameEnd))
    )
      return {
        end: index + 1,
        usedRanges: [[index, index + 1]],
        score: MEDIUM_CONFIDENCE,
        fields: [{ kind: 'skill', name: firstSkill.name }],
      };
  }
  if (matchesToken(tokens[nameEnd - 1], 'at')) nameEnd--;
  const writtenName = getTokenText(statement, index, nameEnd);
  const { name, skill: knownSkill } = resolveSkillName(writtenName, statement.family);
  if (matchesToken(tokens[index], 'skill skills') && !knownSkill) return;
  // The class bonus, or the base and gain, may precede the total: "Art (+10%) 55%", "Art (35%+5%) 55%".
  const hasLeadingBonus =
    tokens
      .slice(nameEnd, skipParentheses(tokens, nameEnd))
      .some((token) => matchesToken(token, '+')) &&
    parseNumberToken(tokens, skipParentheses(tokens, nameEnd))?.isSigned === false &&
    matchesToken(tokens[nameEnd], '(');
  const value = parseSkillTotal(
    tokens,
    hasLeadingBonus ? skipParentheses(tokens, nameEnd) : nameEnd,
  );
  const isTotal =
    value && (!value.isSigned || value.first < 0) && Math.abs(value.first) <= MAX_TOTAL;
  const words = tokens.slice(index, nameEnd).filter(({ kind, depth }) => kind === 'word' && !depth);
  if (words.some((word) => matchesToken(word, 'spd speed'))) return;
  if (!value || !isTotal || (knownSkill && !knownSkill.parts.length)) {
    const bareNameEnd =
      knownSkill && !name
        ? index + tokens.slice(index, nameEnd).findIndex((token) => matchesToken(token, ': -'))
        : nameEnd;
    const isClearlySkill =
      knownSkill &&
      (findCatalogSkill(knownSkill.key) || isAmongSkills || isLanguageOrLiteracy(knownSkill));
    if (isClearlySkill && bareNameEnd > index && words.length < 9)
      return recognizeSkillWithoutTotal(
        statement,
        index,
        bareNameEnd,
        name || knownSkill.name,
        knownSkill,
        isAmongSkills || (!index && !knownSkill.parts.length && section === 'none'),
      );
    return isAmongSkills && section === 'skills'
      ? recognizeCustomSkillWithoutTotal(statement, index, nameEnd, writtenName, words)
      : undefined;
  }
  if (parseFieldLabel(tokens, index)?.end === nameEnd) return;
  const recognizedName =
    knownSkill && name
      ? name
      : (isSubSkill(writtenName) && writtenName) || matchShortName(writtenName)?.name;
  if (recognizedName) {
    const isBare = !value.isPercent && value.numbers.length === 1;
    const isUnexpectedSection =
      section === 'prose'
        ? index > 0 || !isClauseEnd(tokens[value.end])
        : section === 'powers' || section === 'gear';
    if (
      (isUnexpectedSection && (isBare || index > 0)) ||
      (isBare && value.first < 10) ||
      (isBare && matchesToken(tokens[value.end], PROSE_WORDS))
    )
      return;
    const isAmbiguous =
      (value.alternative !== undefined && value.first > 0) ||
      isUnexpectedSection ||
      (isBare && value.first < 20 && !isAmongSkills);
    return createSkillCandidate(
      statement,
      index,
      nameEnd,
      recognizedName,
      value,
      isAmbiguous ? LOW_CONFIDENCE : HIGH_CONFIDENCE,
    );
  }
  const candidate = createSkillCandidate(statement, index, nameEnd, writtenName, value, 0);
  const [field] = candidate.fields as [ParsedSkill];
  const score = getCustomSkillConfidence(statement, words, value, !!field.gains, isAmongSkills);
  const closestName =
    section !== 'abilities' &&
    (score || (value.isPercent && section === 'none' && words.length < 4)) &&
    findClosestSkillName(writtenName);
  if (!closestName) return score ? { ...candidate, score } : undefined;
  const choices = [
    { label: closestName, fields: [{ ...field, name: closestName }] },
    { label: 'My own skill', fields: [field] },
  ];
  return { ...candidate, score: MEDIUM_CONFIDENCE, fields: [], choices };
}

/**
 * Parses the total at `index`. Of several unlabelled columns, such as base, gain and total, takes
 * the largest.
 */
function parseSkillTotal(tokens: Token[], index: number) {
  const row: NumericValue[] = [];
  for (
    let value = parseValueAfterLabel(tokens, index);
    value && value.from < index + MAX_LOOKAHEAD;
  ) {
    row.push(value);
    const next = skipTokens(tokens, value.end, '|');
    value =
      (next > value.end || tokens[next]?.gap === 'break' || !value.isPercent) &&
      tokens[next]?.kind !== 'word' &&
      !matchesToken(tokens[next], '( . :')
        ? parseValueAfterLabel(tokens, next)
        : undefined;
  }
  const totals = row.filter(
    ({ isSigned, end }) =>
      !isSigned &&
      (isClauseEnd(tokens[end]) || tokens[end]?.kind !== 'word' || tokens[end]?.gap === 'break'),
  );
  if (totals.length < 2) return row[0];
  const total = totals.reduce((best, next) => (next.first >= best.first ? next : best));
  // With no header or percent sign the total is ambiguous, so set `alternative` to raise a
  // question.
  return total.isPercent ? total : { ...total, alternative: row[0]?.first };
}

/** Matches "60% Pick Locks". */
export const recognizeTotalThenSkill: Recognizer = (statement, index) => {
  const { tokens, section } = statement;
  const value = tokens[index]?.kind === 'number' ? parseValueAfterLabel(tokens, index) : undefined;
  if (
    !value ||
    (!value.isPercent && !(index > 0 && isClauseEnd(tokens[index - 1]) && value.first >= 20)) ||
    !['none', 'skills', 'combat', 'saves'].includes(section)
  )
    return;
  const from = skipTokens(tokens, value.end, '- : in');
  const end = findSkillNameEnd(statement, from);
  const name = getTokenText(statement, from, end);
  if (!isClauseEnd(tokens[end]) || !resolveSkillName(name).skill?.parts.length) return;
  return {
    end,
    usedRanges: [[index, end]],
    score: MEDIUM_CONFIDENCE,
    fields: [{ kind: 'skill', name, totals: value.numbers }],
  };
};
