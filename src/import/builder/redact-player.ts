import { isProseWord } from '../text/vocabulary';
import { trimFragment } from './notes';

/** Returns a function that removes `names` (player names and handles) from a text. */
export function createNameRedactor(names: string[]) {
  const patterns = [...new Set(names)]
    // Split "Pat Example (@pat77)" into name and handle, since either may occur alone.
    .flatMap((name) => [
      name,
      ...name.split(/[()[\]]|(?<![\p{L}\d])@/u).filter((part) => /\p{L}{2}/u.test(part)),
    ])
    .map((name) =>
      name
        .trim()
        .replace(/[^\p{L}\d\s]/gu, (symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`)
        .replace(/\s+/g, ' +'),
    )
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  if (!patterns.length) return (text: string) => text;
  const namePattern = new RegExp(
    `@?(?<![\\p{L}\\d])(?:${patterns.join('|')})(?:['’]s)?(?![\\p{L}\\d])`,
    'giu',
  );
  return (text: string) => {
    // Keep matches that are common words: a player named Will must not redact "will".
    const redactMatch = (match: string) => (isProseWord(match) ? match : '');
    const rest = text.replace(namePattern, redactMatch);
    return rest === text ? text : trimFragment(rest);
  };
}

const PARENTHETICAL_PATTERN = / ?\([^()]*\)| ?\[[^[\]]*\]/g;
const SUFFIX_PATTERN = /(?: [-–—/|]|,) (?:(?! [-–—/|] |, ).)*/g;

const POSSESSIVE_PATTERN = /^[^'’]+['’]s /;

/**
 * Removes from `title` any possessive prefix, parenthetical, or suffix after a dash or comma that
 * `redact` would change.
 */
export function stripPlayerCredit(title: string, redact: (text: string) => string) {
  const removeIfRedacted = (part: string) => (redact(part) === part ? part : '');
  return title
    .replace(POSSESSIVE_PATTERN, removeIfRedacted)
    .replace(PARENTHETICAL_PATTERN, removeIfRedacted)
    .replace(SUFFIX_PATTERN, removeIfRedacted);
}
