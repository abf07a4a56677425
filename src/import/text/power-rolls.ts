import { parseEffectClauses } from '../../core/combat/parse-effect';
import type { ParsedPower } from '../parsed-sheet';
import { type DiceMatch, formatDiceMatch } from './dice';

import type { MatchCandidate } from './match-candidate';
import type { Statement } from './statements';
import { findClauseEnd, getTokenText, matchesToken } from './tokens';
import { parseFieldLabel, parseNumberToken } from './values';

// Parsers for what a power has besides one roll: further rolls, and an effect on its caster.

type Range = MatchCandidate['usedRanges'][number];
type ExtraRoll = { roll: NonNullable<ParsedPower['extraRolls']>[number]; range: Range };

/** Parses dice that name the counter they are for: "and 1D6 hit points". */
export function parseExtraDice({ tokens }: Statement, matches: DiceMatch[]) {
  return matches.flatMap((match): ExtraRoll[] => {
    const { label, end = 0 } = parseFieldLabel(tokens, match.end) ?? {};
    if (label?.kind !== 'counter' || label.counterKind === 'actions') return [];
    const start = match.start - Number(matchesToken(tokens[match.start - 1], 'and plus'));
    return [{ roll: { name: label.name, dice: formatDiceMatch(match) }, range: [start, end] }];
  });
}

/** Parses each clause of tokens [`from`, `to`) that is a name and a percentage: "images 58%". */
export function parseNamedPercentages(statement: Statement, from: number, to: number) {
  const { tokens } = statement;
  const rolls: ExtraRoll[] = [];
  for (let index = from; index < to; index++) {
    const value = parseNumberToken(tokens, index);
    if (!value?.isPercent || value.isSigned) continue;
    let start = index;
    while (start > from && tokens[start - 1]?.kind === 'word') start--;
    if (start < index && index - start <= 3 && matchesToken(tokens[start - 1], ', ; : ('))
      rolls.push({
        roll: { name: getTokenText(statement, start, index), percent: value.first },
        range: [start, value.to],
      });
  }
  return rolls;
}

/** Parses the longest run of clauses that starts with a pool: "10 M.D.C. per level, 4 melees". */
export function parseCasterEffect(statement: Statement, start: number, to: number) {
  const { tokens } = statement;
  const from = tokens.findIndex(
    (token, index) =>
      index >= start &&
      token.kind === 'number' &&
      matchesToken(tokens[index + 1], 'mdc sdc') &&
      matchesToken(tokens[index - 1], ': , ; - )'),
  );
  if (from < 0 || /damage|dmg/i.test(getTokenText(statement, start, to))) return;
  let effect: { text: string; range: Range } | undefined;
  for (let end = from; end < to;) {
    end = Math.min(to, findClauseEnd(tokens, end + 1));
    const text = getTokenText(statement, from, end);
    if (!parseEffectClauses('Effect', text, 1).ok) break;
    effect = { text, range: [from, end] };
  }
  return effect;
}
