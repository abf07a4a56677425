import { isInCatalog } from '../../catalog/match';
import type { ParsedSkill } from '../parsed-sheet';
import { HIGH_CONFIDENCE, type Recognizer } from './match-candidate';
import { findSkillNameEnd } from './skill-names';
import { getTokenText, matchesToken, skipTokens } from './tokens';
import { parseValueAfterLabel } from './values';
import { LANGUAGE_PATTERN } from './vocabulary';

const MAX_LIST_TOKENS = 16;

const isLanguageName = (word: string) =>
  LANGUAGE_PATTERN.test(word) || /^(?!AT$|BOTH$|ALL$|EACH$)\p{Lu}/u.test(word);

/** Matches "Speaks American and Spanish at 90%", "Languages: Elven, Gobblely 60%". */
export const recognizeLanguages: Recognizer = (statement, index) => {
  const { tokens } = statement;
  const verbEnd = skipTokens(tokens, index, 'speaks speak literate reads writes in and fluent');
  if (
    !matchesToken(tokens[index], 'speaks speak literate reads fluent') ||
    statement.section === 'other' ||
    statement.section === 'prose'
  )
    return;
  const verbs = getTokenText(statement, index, verbEnd);
  const families = [
    /speak|fluent/i.test(verbs) && 'Language',
    /literate|read/i.test(verbs) && 'Literacy',
  ].filter(Boolean);
  let end = verbEnd;
  while (
    end < verbEnd + MAX_LIST_TOKENS &&
    (matchesToken(tokens[end], ', and & -') ||
      isLanguageName(getTokenText(statement, end, end + 1))) &&
    !isInCatalog(getTokenText(statement, end, findSkillNameEnd(statement, end)))
  )
    end++;
  const value = parseValueAfterLabel(tokens, skipTokens(tokens, end, 'both all each ('));
  const names = getTokenText(statement, verbEnd, end)
    .split(/,| and | & /i)
    .map((name) => name.replace(/^ ?and /i, '').trim())
    .filter(Boolean);
  if (!names.length || !value || value.isSigned) return;
  const fields = families.flatMap((family) =>
    names.map(
      (name): ParsedSkill => ({
        kind: 'skill',
        name: `${family}: ${name}`,
        totals: [value.first],
      }),
    ),
  );
  return { end: value.end, usedRanges: [[index, value.to]], score: HIGH_CONFIDENCE, fields };
};
