import type { Statement } from './statements';
import {
  findClauseEnd,
  getTokenText,
  isClauseEnd,
  matchesToken,
  skipTokens,
  type Token,
} from './tokens';
import { DETAIL_LABELS, matchPhrase, PROSE_WORDS, WEAPON_PATTERN } from './vocabulary';

// Finds the boundaries of the name and details of an item: a weapon, power or armour.

const MAX_NAME_TOKENS = 14;
const MAX_ITEM_TOKENS = 120;

/**
 * Parses an item name at `index`. It ends at dice, a separator or, if `stopsAtNumber`, a number.
 */
export function parseItemName(statement: Statement, index: number, stopsAtNumber: boolean) {
  const { tokens, titleLength } = statement;
  const isEntry = titleLength !== undefined;
  const from =
    isEntry && matchesToken(tokens[0], 'name weapon') && matchesToken(tokens[1], ':') ? 2 : index;
  let end = from;
  for (; end < Math.min(from + MAX_NAME_TOKENS, titleLength ?? tokens.length); end++) {
    const token = tokens[end] as Token;
    const isSpacedDash = matchesToken(token, '-') && token.gap !== 'none';
    const isValue =
      token.kind === 'dice' ||
      (stopsAtNumber && token.kind === 'number' && token.gap !== 'none' && end > from);
    if (
      isValue ||
      isSpacedDash ||
      matchesToken(token, ': ( , ; | + = >') ||
      (end > from &&
        (token.gap === 'break' ||
          (token.gap === 'space' &&
            matchesToken(token, 'does deals inflicts damage dmg range') &&
            !WEAPON_PATTERN.test(getTokenText(statement, end + 1, end + 3).replace(/\d.*/, '')))))
    )
      break;
  }
  const words = tokens.slice(from, end).filter(({ kind }) => kind === 'word');
  const isName =
    words.length > 0 && words.length < 9 && !words.some((word) => matchesToken(word, PROSE_WORDS));
  return isName && (!isEntry || !index)
    ? { name: getTokenText(statement, from, end).replace(/^(?:an?|and|the|\d+ ?x) /i, ''), end }
    : undefined;
}

/**
 * Returns the item's end index. The item extends over each clause for which `continuesItem` is
 * truthy.
 */
export function findItemEnd(
  { tokens, titleLength }: Statement,
  from: number,
  continuesItem: (index: number) => unknown,
) {
  if (titleLength !== undefined) return tokens.length;
  let end = from;
  for (
    let index = skipTokens(tokens, from, ': - =');
    index < tokens.length && index < from + MAX_ITEM_TOKENS;
    index = end + 1
  ) {
    if (!isClauseEnd(tokens[index]) && !continuesItem(index)) break;
    end = findClauseEnd(tokens, index);
    // Split at the "and" in "a staff (2D4) and a dagger (1D6)".
    const andOffset = tokens
      .slice(index, end)
      .findIndex(
        (token, offset) =>
          matchesToken(token, 'and') &&
          !token.depth &&
          matchesToken(tokens[index + offset - 1], ') md mdc sdc') &&
          !isDetailStart(tokens, index + offset + 1),
      );
    if (andOffset > 0) return index + andOffset;
  }
  return end;
}

export const isDetailStart = (tokens: Token[], index: number) =>
  tokens[index]?.kind !== 'word' || !!matchPhrase(tokens, index, DETAIL_LABELS);
