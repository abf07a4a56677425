import { matchesToken, skipParentheses, type Token } from './tokens';
import { parseValueAfterLabel } from './values';
import { FIELD_LABELS, matchPhrase } from './vocabulary';

// A run of attributes is a stat block wherever it stands, even in brackets or in a sentence.

const MIN_RUN_LENGTH = 5;

export function startsAttribute(tokens: Token[], index: number) {
  const label = (tokens[index]?.key.length ?? 0) <= 3 && matchPhrase(tokens, index, FIELD_LABELS);
  return !!label && label.meaning.kind === 'attribute' && !!parseValueAfterLabel(tokens, label.end);
}

export const hasAttributeRun = (tokens: Token[]) =>
  tokens.length >= 2 * MIN_RUN_LENGTH &&
  tokens.filter((_, index) => startsAttribute(tokens, index)).length >= MIN_RUN_LENGTH;

/** Turns the brackets around a run of attributes into separators, so that their content is no remark. */
export function unwrapStatBlocks(tokens: Token[]) {
  const unwrapped = [...tokens];
  tokens.forEach((token, start) => {
    const end = token.depth ? start : skipParentheses(tokens, start);
    if (!hasAttributeRun(tokens.slice(start, end))) return;
    for (let index = start; index < end; index++) {
      const inner = tokens[index] as Token;
      unwrapped[index] =
        !inner.depth && matchesToken(inner, '( )')
          ? { ...inner, key: ';' }
          : { ...inner, depth: Math.max(0, inner.depth - 1) };
    }
  });
  return unwrapped;
}
