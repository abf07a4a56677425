import { matchSkill } from '../../catalog/match';
import { parseHeading } from './headings';
import { findSkillNameEnd } from './skill-names';
import {
  getTokenText,
  matchesToken,
  skipTokens,
  type Token,
  type TokenRange,
  tokenizeLine,
} from './tokens';
import { parseFieldLabel, parseValueAfterLabel } from './values';
import { DETAIL_LABELS, matchPhrase, PROSE_WORDS } from './vocabulary';

type Line = { tokens: Token[]; followsBlank: boolean; endsList: boolean };

const MAX_PARAGRAPH_TOKENS = 600;

const hasComma = (tokens: Token[]) => tokens.some((token) => matchesToken(token, ','));

/** Returns the author from a chat message header such as "pat — Today at 8:41 PM". */
export const parseChatAuthor = (line: TokenRange) =>
  line.tokens.length < 20 &&
  /^(.{2,40}?) (?:[—–-] (?:today|yesterday|\d+\/\d+\/\d+)|(?:[—–-]|today at|yesterday at) \d\d?:\d\d\b)/i.exec(
    getTokenText(line),
  )?.[1];

/** Whether `line` is a wrapped continuation of `previousLine`, as in text copied from a PDF. */
function isContinuationLine(text: string, previousLine: Token[], line: Token[]) {
  const last = previousLine.at(-1) as Token;
  const isUnclosed = last.depth > 0 || matchesToken(last, '(');
  if (previousLine.length > MAX_PARAGRAPH_TOKENS) return false;
  // Join only if `line` closes the bracket, so that an unclosed one does not absorb all later
  // lines.
  if (isUnclosed) return line.find((token) => matchesToken(token, '( )'))?.key === ')';
  const label = parseFieldLabel(previousLine, 0);
  if (label && skipTokens(previousLine, label.end, ':') === previousLine.length) {
    const isText = ['name', 'className', 'player'].includes(label.label.kind);
    return isText
      ? !line.some(({ kind }) => kind === 'number') &&
          !parseFieldLabel(line, 0) &&
          !parseHeading(text, line, 0)
      : parseValueAfterLabel(line, 0)?.end === line.length;
  }
  const startsLowerCase = /^\p{Ll}/u.test(getTokenText({ text, tokens: line }, 0, 1));
  if (startsLowerCase && matchesToken(last, 'to vs versus against')) return true;
  const colonIndex = line.findIndex((token) => matchesToken(token, ':'));
  const isLabelled =
    colonIndex > 0 &&
    colonIndex < 6 &&
    !hasComma(line.slice(0, colonIndex)) &&
    (parseFieldLabel(line, 0) || matchPhrase(line, 0, DETAIL_LABELS));
  const startsWithSkill = () =>
    matchSkill(
      getTokenText({ text, tokens: line }, 0, findSkillNameEnd({ text, tokens: line }, 0)),
    );
  if (
    isLabelled ||
    parseHeading(text, line, 0) ||
    (colonIndex > 0 &&
      colonIndex < 5 &&
      !matchesToken(last, ',') &&
      !hasComma(line.slice(0, colonIndex)) &&
      !startsWithSkill())
  )
    return false;
  if (
    matchesToken(last, ', & and to vs with or') ||
    (matchesToken(last, '+') && last.gap !== 'none') ||
    (matchesToken(last, '-') && last.gap === 'none' && startsLowerCase)
  )
    return true;
  const isSentence =
    previousLine.length > 9 &&
    last.kind === 'word' &&
    previousLine.some((token) => matchesToken(token, PROSE_WORDS));
  if (
    isSentence &&
    (startsLowerCase || line[0]?.kind === 'number' || matchesToken(line.at(-1), '. ,'))
  )
    return true;
  // In a comma-separated paragraph, a line may wrap in the middle of an item.
  const isParagraph =
    hasComma(previousLine) && previousLine.slice(0, 6).some((token) => matchesToken(token, ':'));
  const endsMidItem =
    last.kind === 'word' ||
    (last.kind === 'number' && matchesToken(previousLine.at(-2), '+')) ||
    matchesToken(last, ':');
  const startsNewItem =
    line.slice(0, 12).some(({ kind }) => kind === 'dice') &&
    !startsLowerCase &&
    !matchesToken(line[0], '(');
  const lastItem = previousLine.slice(
    previousLine.findLastIndex((token) => matchesToken(token, ',')) + 1,
  );
  if (lastItem.some(({ kind }) => kind === 'number') && startsWithSkill()) return false;
  return (
    isParagraph &&
    endsMidItem &&
    !startsNewItem &&
    (hasComma(line) || matchesToken(line.at(-1), '.'))
  );
}

function appendLine(previousLine: Token[], line: Token[]) {
  const last = previousLine.at(-1) as Token;
  const closeIndex =
    last.depth || matchesToken(last, '(') ? line.findIndex((token) => matchesToken(token, ')')) : 0;
  const tokens = line.map(
    (token, index): Token => ({
      ...token,
      gap: index ? token.gap : 'space',
      depth: token.depth + Number(index < closeIndex),
    }),
  );
  const [stem, first] = [previousLine.at(-2), tokens[0] as Token];
  if (matchesToken(last, '-') && stem?.kind === 'word') {
    previousLine.splice(-2);
    tokens[0] = { ...stem, key: stem.key + first.key, end: first.end };
  }
  for (const token of tokens) previousLine.push(token);
}

/** Tokenizes `text` line by line, and rejoins wrapped lines. */
export function splitLogicalLines(text: string) {
  const lines: Line[] = [];
  let offset = 0;
  let followsBlank = false;
  let followsChatHeader = false;
  let followsBullet = false;
  for (const line of text.split('\n')) {
    const tokens = tokenizeLine(line, offset);
    offset += line.length + 1;
    const previousLine = lines.at(-1)?.tokens;
    const isChatHeader = !!parseChatAuthor({ text, tokens });
    const hasBullet = /^\s*[•*-] /.test(line);
    const isSeparate = followsBlank || followsChatHeader || isChatHeader;
    if (
      tokens.length &&
      previousLine &&
      !isSeparate &&
      isContinuationLine(text, previousLine, tokens)
    )
      appendLine(previousLine, tokens);
    else if (tokens.length) {
      lines.push({ tokens, followsBlank, endsList: followsBullet && !hasBullet });
      followsBullet = hasBullet;
    }
    followsChatHeader = isChatHeader;
    followsBlank = !tokens.length;
  }
  return lines;
}
