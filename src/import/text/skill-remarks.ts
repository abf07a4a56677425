import type { ParsedSkill } from '../parsed-sheet';
import type { MatchCandidate } from './match-candidate';
import { startsSubSkill } from './skill-names';
import type { Statement } from './statements';
import { getTokenText, MAX_LOOKAHEAD, matchesToken, skipParentheses, skipTokens } from './tokens';
import { parseFieldLabel, parseValueAfterLabel } from './values';

/** No skill gains more per level, so a larger number after a total is a class bonus. */
const MAX_GAIN_PER_LEVEL = 6;

/**
 * Parses the per-level gain, class bonus and level learned from the remarks after a skill's name or
 * total.
 */
export function parseSkillRemarks(statement: Statement, index: number, hasTotal: boolean) {
  const { tokens } = statement;
  const properties: Partial<ParsedSkill> = {};
  const usedRanges: MatchCandidate['usedRanges'] = [];
  let end = index;
  while (end < index + MAX_LOOKAHEAD) {
    const isBracket = matchesToken(tokens[end], '(');
    if (isBracket && startsSubSkill(statement, end + 1)) break;
    const amount =
      matchesToken(tokens[end + Number(isBracket)], '+') &&
      parseValueAfterLabel(tokens, end + Number(isBracket));
    const perLevelEnd = amount
      ? skipTokens(tokens, amount.to, '/ per level lvl lv l of experience')
      : end;
    const to = isBracket ? skipParentheses(tokens, end) : perLevelEnd;
    // In "Prowl 45 +2 strike", the bonus belongs to the next item.
    if (
      to === end ||
      (!isBracket &&
        amount &&
        !amount.isPercent &&
        perLevelEnd === amount.to &&
        parseFieldLabel(tokens, perLevelEnd))
    )
      break;
    const learnedAtMatch =
      /(?:taken|learned|learnt|acquired|gained|selected|picked|from|since|at|@) ?(?:at |@ )?(?:level|lvl|lv|l)\.? ?(\d+)|at (\d+)(?:st|nd|rd|th)/i.exec(
        getTokenText(statement, end, to),
      );
    const isAmountOnly = amount && to - perLevelEnd <= Number(isBracket);
    if (learnedAtMatch) properties.learnedAt = Number(learnedAtMatch[1] ?? learnedAtMatch[2]);
    if (amount && isAmountOnly) {
      const isGain = perLevelEnd > amount.to || (hasTotal && amount.first <= MAX_GAIN_PER_LEVEL);
      if (isGain) properties.gains ??= amount.numbers;
      else if (!hasTotal) properties.bonus ??= amount.first;
    }
    if (learnedAtMatch || (isAmountOnly && (!hasTotal || properties.gains)))
      usedRanges.push([end, to]);
    end = to;
  }
  return { properties, usedRanges, end };
}
