import { toTitleCase } from '../../catalog/match';
import type { Statement } from './statements';
import { getTokenText, MAX_LOOKAHEAD, matchesToken, skipParentheses, skipTokens } from './tokens';
import { parseFieldLabel, parseValueAfterLabel } from './values';
import { type FieldLabel, LABEL_PREFIX_WORDS, PROSE_WORDS, SAVE_WORDS } from './vocabulary';

// Parsers for the names of moves, saves and chances.

const BONUS_LABEL_KINDS = ['move', 'save', 'chance', 'perception', 'damageBonus'];
const SAVE_PREFIX_WORDS = `${LABEL_PREFIX_WORDS} ${SAVE_WORDS} . all`;
const SAVE_STOP_WORDS = `${PROSE_WORDS} ${SAVE_WORDS} and or needs`;

/**
 * Parses one roll label at `index`. After "vs", or if `isSave`, any name of up to 3 words is a
 * save.
 */
function parseRollLabel(statement: Statement, index: number, isSave: boolean) {
  const { tokens } = statement;
  const labelMatch = parseFieldLabel(tokens, index);
  if (labelMatch)
    return BONUS_LABEL_KINDS.includes(labelMatch.label.kind)
      ? { ...labelMatch, isSave: isSave || labelMatch.isSave }
      : undefined;
  const from = skipTokens(tokens, index, SAVE_PREFIX_WORDS);
  if (
    !isSave &&
    !tokens.slice(index, from).some((token) => matchesToken(token, 'vs versus against v'))
  )
    return;
  let end = from;
  while (
    end < from + 4 &&
    tokens[end]?.kind === 'word' &&
    !matchesToken(tokens[end], SAVE_STOP_WORDS)
  )
    end++;
  if (end === from || end - from > 3) return;
  return {
    label: { kind: 'save', name: toTitleCase(getTokenText(statement, from, end)) } as FieldLabel,
    end,
    isSave: true,
  };
}

/** Parses a list of roll labels: "parry and dodge", "Parry/Dodge", "save vs magic and poison". */
export function parseRollLabels(statement: Statement, index: number) {
  const { tokens } = statement;
  const labels: FieldLabel[] = [];
  let end = index;
  let isSave = statement.section === 'saves';
  for (let next = index; next < index + MAX_LOOKAHEAD;) {
    const isPastComma = next > index && matchesToken(tokens[end], ',');
    const roll = parseRollLabel(
      statement,
      skipTokens(tokens, next, 'chance'),
      (isSave && !isPastComma) ||
        (labels.at(-1)?.kind === 'save' && matchesToken(tokens[end], '/')),
    );
    // After a comma, a name with a value of its own starts the next item.
    if (
      !roll ||
      (isPastComma &&
        (parseValueAfterLabel(tokens, skipParentheses(tokens, roll.end)) ||
          matchesToken(tokens[next], '+')))
    )
      break;
    labels.push(roll.label);
    ({ end, isSave } = roll);
    next = skipTokens(tokens, end, ', / & and or');
    if (next === end) break;
  }
  return labels.length ? { labels, end, isSave } : undefined;
}
