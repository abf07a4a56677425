export type Token = {
  kind: 'word' | 'number' | 'dice' | 'mark';
  /**
   * Normalized text: lower case without periods, so "I.Q." is `iq`. Any dash is `-`, and a dot
   * leader is `:`.
   */
  key: string;
  /** The numeric value, if `kind` is `number`. */
  value: number;
  start: number;
  end: number;
  /** The whitespace before the token. `break` is a tab, two spaces or the start of a line. */
  gap: 'none' | 'space' | 'break';
  /** The bracket nesting depth. A bracket token has the depth of its surroundings. */
  depth: number;
};

/** A list of tokens, and the full source text that their offsets refer to. */
export type TokenRange = { text: string; tokens: Token[] };

// Unmatched characters, such as underscores, box drawing and emoji, are treated as whitespace.
const TOKEN_PATTERN =
  /(?<dice>(?<![\p{L}\d])\d{0,3}d\d{1,3}(?=$|[^\p{L}\d]|x|[ms]\.?d))|(?<word>h2h|(?<![\p{L}.])\d*\.\d+|(?:\p{L}\.)+\p{L}(?!\p{L})\.?|\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?)|(?<number>\d{1,3}(?:,\d{3})+(?![\d%])|\d+)|(?<arrow>[-=]+>|[→➜➔])|(?<leader>[.=-]{2,}|[…~»]+|\.(?: \.)+)|\/\/|[-–—−+()[\]:：;,.%/&|│║┊•·=@#'’"×]/giu;

/** Matches a line's prefix: a bullet, a border or a list number. */
const BULLET_PATTERN =
  /^(?:[^\p{L}\d+([."#-]|[-+#.](?!\d|\p{L}| ?\d| of )|-(?!\d)|#(?! ?(?:of|att))|(?:\d{1,2}|[a-z]|[IVX]{1,4})[.)] (?=\s*[\p{L}\d*]{2}))*/u;
/** Matches square brackets that only decorate a number or a heading. */
const DECORATIVE_BRACKETS_PATTERN =
  /(?<!\d ?)\[([ \d+%/-]*)\]|\[(?<=^[^\p{L}\d]{1,80})([^\]]{0,200})\](?=[^\p{L}\d]{0,80}$)/gu;

const PUNCTUATION_ALIASES: Record<string, string> = {
  '–': '-',
  '—': '-',
  '−': '-',
  '[': '(',
  ']': ')',
  '：': ':',
  '’': "'",
  '•': '|',
  '·': '|',
  '│': '|',
  '┊': '|',
  '║': '|',
  '//': '|',
};

/** Tokenizes `rawLine`, which starts at `offset` in the full text. Skips a leading bullet. */
export function tokenizeLine(rawLine: string, offset: number): Token[] {
  const tokens: Token[] = [];
  const line = rawLine.replace(DECORATIVE_BRACKETS_PATTERN, (box) => ` ${box.slice(1, -1)} `);
  const bulletLength = BULLET_PATTERN.exec(line)?.[0].length ?? 0;
  let depth = 0;
  let previousEnd = bulletLength;
  for (const { 0: text, index, groups = {} } of line.slice(bulletLength).matchAll(TOKEN_PATTERN)) {
    const kind =
      (['dice', 'word', 'number'] as const).find((groupName) => groups[groupName]) ?? 'mark';
    const key = groups.arrow
      ? '>'
      : groups.leader
        ? ':'
        : kind === 'mark'
          ? (PUNCTUATION_ALIASES[text] ?? text)
          : text.toLowerCase().replace(/[.'’]/g, '');
    const start = bulletLength + index;
    const space = line.slice(previousEnd, start);
    if (key === ')') depth = Math.max(0, depth - 1);
    tokens.push({
      kind,
      key,
      value: Number(text.replaceAll(',', '')),
      start: offset + start,
      end: offset + start + text.length,
      gap:
        !tokens.length || /\t|[ _]{2}|\p{Extended_Pictographic}/u.test(space)
          ? 'break'
          : space
            ? 'space'
            : 'none',
      depth,
    });
    if (key === '(') depth++;
    previousEnd = start + text.length;
  }
  // Drop a right border or trailing decoration.
  while (
    matchesToken(tokens.at(-1), '| #') ||
    (matchesToken(tokens.at(-1), ': +') && matchesToken(tokens.at(-2), ':'))
  )
    tokens.pop();
  return tokens;
}

const keySets = new Map<string, Set<string>>();

/**
 * Whether `token.key` is in `keys`, a space-separated list. `keys` is cached, so it must be a
 * constant.
 */
export function matchesToken(token: Token | undefined, keys: string) {
  if (!token) return false;
  let keySet = keySets.get(keys);
  if (!keySet) {
    keySet = new Set(keys.split(' '));
    keySets.set(keys, keySet);
  }
  return keySet.has(token.key);
}

/**
 * The maximum lookahead of a recognizer, in tokens. It keeps parse time linear in the text length.
 */
export const MAX_LOOKAHEAD = 60;

/** Returns the index of the first token at or after `index` that is not in `keys`. */
export function skipTokens(tokens: Token[], index: number, keys: string) {
  let cursor = index;
  while (matchesToken(tokens[cursor], keys) && cursor < index + MAX_LOOKAHEAD) cursor++;
  return cursor;
}

/**
 * Returns the index after the parenthetical that opens at `index`, or `index` if none opens there.
 */
export function skipParentheses(tokens: Token[], index: number) {
  if (!matchesToken(tokens[index], '(')) return index;
  let cursor = index + 1;
  while (
    (tokens[cursor]?.depth ?? 0) > (tokens[index] as Token).depth &&
    cursor < index + MAX_LOOKAHEAD
  )
    cursor++;
  return Math.min(cursor + 1, tokens.length);
}

/**
 * Whether `token` ends a list item or a sentence: a top-level separator, or the end of the input.
 */
export const isClauseEnd = (token: Token | undefined) =>
  !token || (!token.depth && matchesToken(token, ', ; | .'));

export function findClauseEnd(tokens: Token[], index: number) {
  let cursor = index;
  while (!isClauseEnd(tokens[cursor]) && cursor < index + MAX_LOOKAHEAD) cursor++;
  return cursor;
}

/** Returns the source text of tokens [`from`, `to`) on one line, rejoining hyphenated words. */
export const getTokenText = ({ text, tokens }: TokenRange, from = 0, to = tokens.length) =>
  from < Math.min(to, tokens.length)
    ? text
        .slice(tokens[from]?.start, tokens[Math.min(to, tokens.length) - 1]?.end)
        .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
        .replace(/\s+/g, ' ')
    : '';
