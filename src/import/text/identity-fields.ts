import { MAX_LEVEL } from '../../core/limits';
import type { ParsedField } from '../parsed-sheet';
import { parseChatAuthor } from './lines';
import {
  createSkipCandidate,
  HIGH_CONFIDENCE,
  type MatchCandidate,
  MEDIUM_CONFIDENCE,
  type Recognizer,
} from './match-candidate';
import type { Statement } from './statements';
import {
  getTokenText,
  MAX_LOOKAHEAD,
  matchesToken,
  skipParentheses,
  skipTokens,
  type Token,
} from './tokens';
import {
  lookupNumberWord,
  type NumericValue,
  parseFieldLabel,
  parseNumberToken,
  parseValueAfterLabel,
  skipTextParenthetical,
} from './values';
import { FIELD_LABELS, matchPhrase, PROSE_WORDS } from './vocabulary';

// Recognizers for the name, class, player and level.

/**
 * Returns the end index of a free-text value: the end of its clause, or the next label with a
 * value.
 */
function findFreeTextEnd(tokens: Token[], index: number) {
  for (let cursor = index; ; cursor++) {
    const token = tokens[cursor];
    if (
      !token ||
      cursor > index + MAX_LOOKAHEAD ||
      (!token.depth && matchesToken(token, ', ; |')) ||
      (cursor > index && token.gap === 'break')
    )
      return cursor;
    if (
      matchesToken(token, '( - played') &&
      matchesToken(tokens[cursor + Number(token.kind === 'mark')], 'played player') &&
      cursor > index
    )
      return cursor;
    if (matchesToken(token, ')') && tokens[index]?.depth) return cursor;
    // A period in an abbreviation or in an address such as "pat@example.com" does not end the text.
    if (
      matchesToken(token, '.') &&
      (tokens[cursor - 1] as Token).key.length > 3 &&
      tokens[cursor + 1]?.gap !== 'none'
    )
      return cursor;
    const next = token.kind === 'word' && matchPhrase(tokens, cursor, FIELD_LABELS);
    const opensField =
      next &&
      (matchesToken(tokens[next.end], ':') ||
        (cursor > index && parseNumberToken(tokens, next.end)));
    if (
      (opensField && !token.depth) ||
      (cursor > index &&
        matchesToken(token, '( -') &&
        token.gap !== 'none' &&
        hasLevelKeyword(tokens, cursor + 1))
    )
      return cursor;
  }
}

const hasLevelKeyword = (tokens: Token[], index: number) =>
  tokens
    .slice(
      index,
      matchesToken(tokens[index - 1], '(') ? skipParentheses(tokens, index - 1) : index + 3,
    )
    .some((token) => matchesToken(token, 'level lvl lv'));

export const recognizeTextField: Recognizer = (statement, index) => {
  const { tokens, section } = statement;
  const { meaning: label, end: labelEnd } = matchPhrase(tokens, index, FIELD_LABELS) ?? {};
  if (!label || !labelEnd || (statement.titleLength !== undefined && label.kind === 'name')) return;
  const from = skipTokens(tokens, skipTextParenthetical(tokens, labelEnd), ': = - |');
  const hasSeparator =
    from > labelEnd ||
    tokens[from]?.gap === 'break' ||
    statement.text[(tokens[from]?.start ?? 0) - 1] === '\n';
  const end = findFreeTextEnd(tokens, from);
  if (label.kind === 'unused')
    return createSkipCandidate(
      hasSeparator || !parseValueAfterLabel(tokens, from)
        ? end
        : (parseValueAfterLabel(tokens, from) as NumericValue).end,
    );
  if (label.kind !== 'name' && label.kind !== 'className' && label.kind !== 'player') return;
  const text = getTokenText(statement, from, end).replace(/[\s*_=-]+$/, '');
  if (
    !text ||
    (!hasSeparator &&
      ((index > 0 && !matchesToken(tokens[index], 'played')) ||
        matchesToken(tokens[index], 'character npc user contact from'))) ||
    text.length > 100
  )
    return;
  const isCharacterField =
    ['none', 'prose', 'skills', 'combat', 'saves'].includes(section) || label.kind === 'player';
  const score = matchesToken(tokens[index], 'occupation nickname')
    ? MEDIUM_CONFIDENCE
    : HIGH_CONFIDENCE;
  return (
    isCharacterField && {
      end,
      usedRanges: [[index, end]],
      score,
      fields: [{ kind: label.kind, text }],
    }
  );
};

/**
 * Matches a name on an opening line that is not a sentence: "Wren", "Sergeant Brandt — 6th level
 * Headhunter".
 */
export function recognizeTitle(statement: Statement): MatchCandidate | undefined {
  const { tokens } = statement;
  const stopIndex = tokens.findIndex(
    (token, index) =>
      token.kind === 'number' ||
      matchesToken(token, ', : ( | ;') ||
      (index > 0 &&
        (token.gap === 'break' ||
          matchesToken(token, 'level lvl') ||
          (matchesToken(token, '-') && token.gap !== 'none'))),
  );
  const end = stopIndex < 0 ? tokens.length : stopIndex;
  const text = getTokenText(statement, 0, end).replace(/[\s*_=#-]+$/, '');
  const isHandle =
    /^@?\p{L}+[_\d][\w.]*$|^@\S+$/u.test(getTokenText(statement)) && !parseFieldLabel(tokens, 0);
  if (isHandle)
    return {
      end: tokens.length,
      usedRanges: [[0, tokens.length]],
      score: HIGH_CONFIDENCE,
      fields: [{ kind: 'player', text: getTokenText(statement) }],
    };
  const words = tokens.slice(0, end).filter(({ kind }) => kind === 'word');
  const isName =
    words.length > 0 &&
    words.length < 7 &&
    // A lower-case name must be alone on its line, or share it with a level.
    (/^[^\p{Ll}]/u.test(text) ||
      (words.length < 4 &&
        (end === tokens.length || tokens.some((token) => matchesToken(token, 'level lvl lv'))))) &&
    !words.some((word) =>
      matchesToken(
        word,
        `${PROSE_WORDS} game rpg wiki campaign sheet character rifts palladium nightbane here heres hi hey ok posted re subject welcome player response`,
      ),
    );
  if (
    !isName ||
    /[®™©]/.test(getTokenText(statement)) ||
    statement.text[tokens.at(-1)?.end ?? 0] === '?' ||
    statement.isHeading ||
    statement.section !== 'none' ||
    parseFieldLabel(tokens, 0) ||
    (matchesToken(tokens[end], ':') && end < tokens.length - 1)
  )
    return;
  if (tokens[end]?.kind === 'number' && !matchesToken(tokens[end + 1], 'th st nd rd')) return;
  return {
    end,
    usedRanges: [[0, end]],
    score: MEDIUM_CONFIDENCE,
    fields: [{ kind: 'name', text }],
  };
}

/** Matches "Level: 6", "Level Six" or "6th level", and an optional class name after it. */
export const recognizeLevel: Recognizer = (statement, index) => {
  const { tokens, section } = statement;
  const isOrdinal =
    tokens[index]?.kind === 'number' && matchesToken(tokens[index + 1], 'th st nd rd');
  const labelStart = skipTokens(
    tokens,
    index + (isOrdinal ? 2 : Number(lookupNumberWord(tokens, index) > 0)),
    '-',
  );
  const labelMatch = parseFieldLabel(tokens, labelStart);
  if (labelMatch?.label.kind !== 'level') return;
  let valueIndex = labelStart > index ? index : skipTokens(tokens, labelMatch.end, ': = - . |');
  if (matchesToken(tokens[valueIndex + 1], '>')) valueIndex += 2;
  const value =
    tokens[valueIndex]?.kind === 'number'
      ? (tokens[valueIndex] as Token).value
      : lookupNumberWord(tokens, valueIndex);
  const to =
    labelStart > index ? labelMatch.end : skipTokens(tokens, valueIndex + 1, 'th st nd rd level');
  if (value < 1 || value > MAX_LEVEL || matchesToken(tokens[to], ': %')) return;
  const hasColon = matchesToken(tokens[labelMatch.end], ': =');
  if (section !== 'none' && !(hasColon && !index)) return createSkipCandidate(to);
  const end =
    tokens[to]?.kind === 'word' && !parseFieldLabel(tokens, to) ? findFreeTextEnd(tokens, to) : to;
  const words = tokens.slice(to, end).filter((token) => !matchesToken(token, ')'));
  const isClass =
    words.length > 0 &&
    words.length < 7 &&
    words.every((word) => word.kind !== 'number' && !matchesToken(word, PROSE_WORDS));
  const className: ParsedField[] = isClass
    ? [{ kind: 'className', text: getTokenText(statement, to, to + words.length) }]
    : [];
  const matchEnd = isClass ? to + words.length : to;
  return {
    end: matchEnd,
    usedRanges: [[index, matchEnd]],
    score: hasColon ? HIGH_CONFIDENCE : MEDIUM_CONFIDENCE,
    fields: [{ kind: 'level', value }, ...className],
  };
};

/** Matches the line under the name: "Wolfen Knight, Level 5". */
export function recognizeClassThenLevel(statement: Statement): MatchCandidate | undefined {
  const { tokens } = statement;
  const index = tokens.findIndex(
    (_, tokenIndex) => tokenIndex > 0 && tokenIndex < 9 && !!recognizeLevel(statement, tokenIndex),
  );
  const levelCandidate = recognizeLevel(statement, index) || undefined;
  const end = index - Number(matchesToken(tokens[index - 1], ', | - ('));
  const isClass = tokens
    .slice(0, end)
    .every((token) => token.kind !== 'number' && !matchesToken(token, `${PROSE_WORDS} : |`));
  if (levelCandidate?.fields.length !== 1 || !isClass || parseFieldLabel(tokens, 0)) return;
  const fields: ParsedField[] = [
    { kind: 'className', text: getTokenText(statement, 0, end) },
    ...levelCandidate.fields,
  ];
  return { ...levelCandidate, usedRanges: [[0, levelCandidate.end]], fields };
}

export const recognizeChatHeader: Recognizer = (statement, index) => {
  const text = !index && parseChatAuthor(statement);
  const end = statement.tokens.length;
  return (
    !!text && {
      end,
      usedRanges: [[0, end]],
      score: HIGH_CONFIDENCE,
      fields: [{ kind: 'player', text }],
    }
  );
};
