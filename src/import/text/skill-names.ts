import { once } from 'es-toolkit';
import { CATALOG } from '../../catalog/catalog';
import { matchSkill, tokenizeName } from '../../catalog/match';
import { getTokenText, matchesToken, type TokenRange } from './tokens';
import { parseValueAfterLabel, skipTextParenthetical } from './values';
import { LANGUAGE_PATTERN, PROSE_WORDS } from './vocabulary';

const MAX_NAME_TOKENS = 16;

const getSubSkillKeys = once(() =>
  CATALOG.flatMap(({ parts }) => parts.map(({ name }) => tokenizeName(name).join(''))).filter(
    (name) => name.length > 5,
  ),
);

export function isSubSkill(name: string) {
  const key = tokenizeName(name).join('');
  return (
    key.length > 5 &&
    getSubSkillKeys().some(
      (subSkillKey) =>
        key.startsWith(subSkillKey) ||
        (subSkillKey.length > 8 &&
          (subSkillKey.includes(key) || key.includes(subSkillKey)) &&
          key.length > 7),
    )
  );
}

/**
 * Returns the end index of a skill name: at a number or the end of the clause. A parenthetical with
 * no number is part of the name.
 */
export function findSkillNameEnd(statement: TokenRange, index: number, maxCommas = 2): number {
  const { tokens } = statement;
  let end = index;
  while (end < index + MAX_NAME_TOKENS) {
    const token = tokens[end];
    if (matchesToken(token, '(') && skipTextParenthetical(tokens, end) > end)
      end = skipTextParenthetical(tokens, end);
    else if (
      token?.kind === 'word' &&
      !(end > index && token.gap === 'break' && !matchesToken(tokens[end - 1], ':'))
    )
      end++;
    else if (
      matchesToken(token, ': - / & .') &&
      (tokens[end + 1]?.kind === 'word' || matchesToken(tokens[end + 1], '-')) &&
      (!matchesToken(token, '.') || (tokens[end - 1]?.key.length ?? 0) < 5)
    )
      end++;
    else break;
  }
  if (
    !maxCommas ||
    !matchesToken(tokens[end], ',') ||
    !/^(boats?|pilot|hover|recog)/i.test(getTokenText(statement, index, end))
  )
    return end;
  // Some catalogue names contain commas, such as "Boats: Motor, Race & Hydrofoil".
  const extendedEnd = findSkillNameEnd(statement, end + 1, maxCommas - 1);
  return /,/.test(matchSkill(getTokenText(statement, index, extendedEnd))?.name ?? '')
    ? extendedEnd
    : end;
}

export function startsSubSkill(statement: TokenRange, index: number) {
  const end = findSkillNameEnd(statement, index);
  return (
    isSubSkill(getTokenText(statement, index, end)) &&
    parseValueAfterLabel(statement.tokens, end)?.isSigned === false
  );
}

export function resolveSkillName(name: string, family = '') {
  if (LANGUAGE_PATTERN.test(name))
    return { name: `${family || 'Language: '}${name}`, skill: matchSkill(`Language: ${name}`) };
  const bareName = name.replace(/ ?\(.*/, '');
  if (family && !matchSkill(name))
    return name.split(' ').length < 4
      ? { name: family + name, skill: matchSkill(family + name) }
      : { name, skill: undefined };
  const fullMatch = matchSkill(name) ?? matchSkill(bareName);
  const skill = fullMatch ?? matchSkill(bareName.replace(/[:\-–].*/, ''));
  // If the skill has no sub-skills, text after a colon or dash is a remark.
  const hasRemark =
    !fullMatch && skill && skill.parts.length < 2 && !isSubSkill(bareName.replace(/.*[:\-–]/, ''));
  return { name: hasRemark ? '' : name, skill };
}

/** Splits "Language: Spanish and French" into one skill name per language. */
export function splitLanguageNames(name: string) {
  const [, family, subjects = ''] = /^(language|literacy)\W+(.*)/i.exec(name) ?? [];
  const languageNames = subjects.split(/ and | & |\//i);
  const areSeveral =
    languageNames.length > 1 &&
    !LANGUAGE_PATTERN.test(subjects) &&
    languageNames.every((language) => LANGUAGE_PATTERN.test(language));
  return areSeveral ? languageNames.map((language) => `${family}: ${language}`) : [name];
}

/** A name that contains one of these words is not a skill, even if a percentage follows. */
export const NON_SKILL_WORDS = `${PROSE_WORDS} any except bonus bonuses penalty chance save vs skill skills all odds immune impervious resistant vulnerable resistance reduction half cap max total xp`;
