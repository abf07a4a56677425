import { parseFormula } from '../../core/roll/parse-formula';
import { getTokenText, matchesToken, skipTokens, type Token, tokenizeLine } from './tokens';
import { UNIT_WORDS } from './vocabulary';

// Finds where a formula ends in running text. What is a formula is for `parseFormula` alone to say.

const MAX_FORMULA_TOKENS = 24;
const SUFFIX_PATTERN =
  /^( ?\(?(?:m\.?d(?:\.?c)?\b\.?|mega.damage|s\.?d\.?c\b\.?)\)?)?( (?:damage|dmg))?( ?(?:per |\/)(?:level|lvl|p\.?p\.?e\b\.?|i\.?s\.?p\b\.?))?/i;

const canBeInFormula = (token?: Token) =>
  !!token &&
  token.gap !== 'break' &&
  (token.kind === 'dice' || token.kind === 'number' || matchesToken(token, '+ - x × ( )'));

/** Whether the number before `end` belongs to what follows it: "+2 to strike", "- 20 shots". */
function startsNextValue(tokens: Token[], end: number) {
  const [sign, last, next] = [tokens[end - 2], tokens[end - 1], tokens[end]];
  if (last?.kind !== 'number' || !matchesToken(sign, '+ -')) return false;
  const isSpacedDash = matchesToken(sign, '-') && sign?.gap !== 'none';
  return (
    matchesToken(next, '%') ||
    matchesToken(tokens[skipTokens(tokens, end, 'to on')], 'strike parry hit') ||
    (isSpacedDash &&
      (matchesToken(next, "'") ||
        (next?.kind === 'word' && !matchesToken(next, 'md mdc sdc damage dmg'))))
  );
}

/** Parses and normalizes a dice formula, with its damage unit and any per-level or per-point suffix. */
export function parseFormulaTokens(text: string, tokens: Token[], index: number) {
  const token = tokens[index];
  const isAmount =
    token?.kind === 'number' &&
    matchesToken(tokens[index + 1], 'md mdc sdc') &&
    matchesToken(tokens[skipTokens(tokens, index + 2, '.')], 'per');
  const isBracket = matchesToken(token, '(') && tokens[index + 1]?.kind === 'dice';
  if (token?.kind !== 'dice' && !isAmount && !isBracket) return;
  let end = index + 1;
  while (end < index + MAX_FORMULA_TOKENS && canBeInFormula(tokens[end])) end++;
  for (; end > index; end--) {
    const source = getTokenText({ text, tokens }, index, end);
    // A bracket is part of a formula only if it is multiplied. Otherwise it holds a remark.
    if (
      tokens[end - 1]?.kind === 'mark' ||
      startsNextValue(tokens, end) ||
      (source.includes('(') && !/\) ?[x×*]/i.test(source)) ||
      !parseFormula(source).ok
    )
      continue;
    const offset = (tokens[end - 1] as Token).end;
    const [suffix = '', unit = '', , per = ''] =
      SUFFIX_PATTERN.exec(text.slice(offset, offset + 50)) ?? [];
    while (tokens[end] && (tokens[end] as Token).start < offset + suffix.length) end++;
    if (matchesToken(tokens[end], `${UNIT_WORDS} melees rounds`) && !unit) return;
    return {
      dice: source.replace(/\s/g, '').toUpperCase().replace(/[X×*]/g, 'x').replace(/[−–]/g, '-'),
      isMega: /m/i.test(unit),
      per: per && ` per ${/l/i.test(per) ? 'level' : 'point'}`,
      hasDice: !isAmount,
      start: index,
      end,
    };
  }
}

export type DiceMatch = NonNullable<ReturnType<typeof parseFormulaTokens>>;

export const formatDiceMatch = ({ dice, isMega, per }: DiceMatch) =>
  `${dice}${isMega ? ' M.D.' : ''}${per}`;

/** Returns the first dice in `text`, normalized, and their character offsets. */
export function findDice(text: string) {
  const tokens = tokenizeLine(text, 0);
  for (const [index, { start }] of tokens.entries()) {
    const match = parseFormulaTokens(text, tokens, index);
    if (match?.hasDice)
      return { formula: formatDiceMatch(match), start, end: (tokens[match.end - 1] as Token).end };
  }
}
