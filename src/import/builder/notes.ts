import type { Annotation, ParsedSheet, TextSpan } from '../parsed-sheet';
import { FIELD_LABELS, SECTION_HEADINGS } from '../text/vocabulary';

/**
 * Matches text made only of connectives and labels, which is meaningless once its values are
 * parsed.
 */
const FILLER_WORDS_PATTERN =
  /^(?:(?:and|or|to|on|of|at|in|with|vs|each|per|bonus(?:es)?|saves?|range|damage|payload)\b\W*)*$/i;

const normalizeHeading = (text: string) =>
  text
    .toLowerCase()
    .replace(/\([^()]*\)|[.']/g, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
const isHeading = (text: string) =>
  text.length < 60 &&
  !/\d|:\s*\S/.test(text) &&
  SECTION_HEADINGS.some(([, pattern]) => pattern.test(normalizeHeading(text)));
const isLabel = (text: string) =>
  !/\d/.test(text) &&
  (/^[^:]{1,40}:$/.test(text) || FIELD_LABELS.has(text.toLowerCase().replace(/[^\p{L}]/gu, '')));

/** Removes unbalanced and empty parentheses, and leading and trailing punctuation. */
export function trimFragment(text: string) {
  if (!/[\p{L}\d]/u.test(text)) return '';
  const characters = [...text.replace(/\s+/g, ' ')];
  const openIndexes: number[] = [];
  characters.forEach((character, index) => {
    if (character === '(') openIndexes.push(index);
    else if (character === ')' && openIndexes.pop() === undefined) characters[index] = '';
  });
  for (const index of openIndexes) characters[index] = '';
  const balancedText = characters.join('').replace(/ ?\([ ,;]*\)/g, '');
  const start = balancedText.search(/[+−$#-]?[\p{L}\d("“]/u);
  const end = balancedText.search(/[\p{L}\d%)"”'!?:][^\p{L}\d%)"”'!?:]*$/u);
  // Keep the final period of an abbreviation such as "M.D.".
  return balancedText.slice(
    start,
    end + (balancedText[end - 1] === '.' && balancedText[end + 1] === '.' ? 2 : 1),
  );
}

const isFiller = (text: string) =>
  FILLER_WORDS_PATTERN.test(text) || isLabel(text) || isHeading(text);

const getItemName = ({ fields: [field] }: Annotation) =>
  field && 'name' in field && field.kind !== 'form' ? field.name : undefined;

/** Joins the unparsed fragments of a partly parsed line, prefixing each with its `itemName`. */
function formatUnparsedFragments(fragments: { text: string; itemName?: string }[]) {
  let previousItemName: string | undefined;
  const isList = new Set(fragments.flatMap(({ itemName }) => itemName ?? [])).size > 1;
  const notes = fragments.flatMap(({ text, itemName }) => {
    const rest = trimFragment(trimFragment(text).replace(/(?:^|[,;.] )[^\d,;:]{1,40}:$/, ''));
    if (isFiller(rest)) return [];
    // No prefix for the next item of a list, or for a field in another cell or sentence.
    const isStandalone =
      (isList && /^\s*[,;.|]/.test(text) && rest[0] !== '(') ||
      /^(?:\.\s|\s*[|\t]|\s\s)[^:]{1,40}:/.test(text);
    const needsPrefix = itemName && itemName !== previousItemName && !isStandalone;
    previousItemName = itemName;
    return (needsPrefix ? `${itemName}: ${rest}` : rest).replace(/:$/, '');
  });
  return notes.join('; ');
}

const ARMOUR_STATS_PATTERN =
  /\b(?:main body|body\W+\d|torso|[ms]\.?d\.?c\b|a\.?r\b|by location)|[:(]\s*\d/i;

/** Returns the armour's name if its counter is named "Main body", so that the notes retain it. */
function extractArmourName(text: string, annotation: Annotation) {
  const [span] = annotation.spans;
  if (!span || getItemName(annotation) !== 'Main body') return '';
  const [name = ''] = text.slice(span.start, span.end).split(ARMOUR_STATS_PATTERN);
  return /\p{L}/u.test(name) ? name.replace(/[\s:(,-]+$/, '') : '';
}

/** A thousands separator does not end a clause. */
const CLAUSE_END = /,(?!\d{3})|[;|\t\r\n]|(?<=\)):|\s\s|(?<=^|\p{Ll}{2}|[\d)])\.\s/u;
const MAX_CLAUSE_LENGTH = 200;

type ConsumedSpan = TextSpan & { itemName?: string; retainedText: string; isGear: boolean };

/**
 * Shrinks or drops weapon and power spans that share a clause with unparsed text, so that the notes
 * get the whole clause: "1D4 per P.P.E. spent", not just "spent".
 */
function releasePartialClauses(text: string, spans: ConsumedSpan[]) {
  // A colon or a label starts a new field, so it is not part of the clause.
  const isUnparsedText = (words = '') => !words.includes(':') && !isFiller(trimFragment(words));
  const consumedSpans: ConsumedSpan[] = [];
  for (const [index, span] of [...spans.entries()].reverse()) {
    const { start, end, itemName = '' } = span;
    const from = Math.max(spans[index - 1]?.end ?? 0, start - MAX_CLAUSE_LENGTH);
    const to = Math.min(consumedSpans.at(-1)?.start ?? Infinity, end + MAX_CLAUSE_LENGTH);
    const spanText = text.slice(start, end);
    const nameEnd = spanText.includes(itemName)
      ? start + spanText.indexOf(itemName) + itemName.length
      : 0;
    const before = text.slice(from, start);
    const hasUnparsedPrefix =
      span.isGear && !nameEnd && isUnparsedText(before.split(CLAUSE_END).at(-1)?.split(':').at(-1));
    const hasUnparsedSuffix =
      span.isGear && isUnparsedText(text.slice(end, to).split(CLAUSE_END)[0]);
    const lastClauseStart = end - (spanText.split(CLAUSE_END).at(-1)?.length ?? 0);
    if (!hasUnparsedPrefix && !hasUnparsedSuffix) consumedSpans.push(span);
    else if (!hasUnparsedPrefix && (nameEnd || lastClauseStart > start))
      consumedSpans.push({ ...span, end: Math.max(nameEnd, lastClauseStart) });
    else if (before.includes('\n')) {
      // An empty span still associates the line with `itemName`.
      const lineStart = from + before.lastIndexOf('\n') + 1;
      consumedSpans.push({ ...span, start: lineStart, end: lineStart });
    }
  }
  return consumedSpans.reverse();
}

/** Builds the character's notes from all unparsed text, line by line. */
export function buildNotes({ text, annotations }: ParsedSheet, redact: (text: string) => string) {
  // An annotation with no fields and no question covers a stat block's lines or a table's header.
  const annotatedSpans = annotations
    .filter(({ fields, choices }) => fields.length || !choices)
    .flatMap((annotation) =>
      annotation.spans.map((span, index) => ({
        ...span,
        itemName: getItemName(annotation),
        isGear: annotation.fields.some(({ kind }) => /weapon|power/.test(kind)),
        retainedText: index ? '' : extractArmourName(text, annotation),
      })),
    )
    .sort((a, b) => a.start - b.start);
  const consumedSpans = releasePartialClauses(text, annotatedSpans);
  let spanIndex = 0;
  const lines = [...text.matchAll(/[^\r\n]+/g)]
    .map(({ 0: line, index }) => {
      const end = index + line.length;
      const fragments = [];
      let offset = index;
      let itemName: string | undefined;
      for (
        let span = consumedSpans[spanIndex];
        span && span.start < end;
        span = consumedSpans[++spanIndex]
      ) {
        if (span.end < index) continue;
        const before = redact(text.slice(offset, Math.max(offset, span.start)));
        // A parenthetical at the start of a line describes the item after it.
        fragments.push({
          text: before,
          itemName: itemName ?? (/^\s*\(/.test(before) ? span.itemName : undefined),
        });
        if (span.retainedText && span.start >= index)
          fragments.push({ text: redact(span.retainedText) });
        offset = Math.max(offset, Math.min(span.end, end));
        itemName = span.itemName;
        if (span.end > end) break;
      }
      const rest = redact(text.slice(offset, end));
      const isUnparsed = !fragments.length;
      return {
        isUnparsed,
        note: isUnparsed
          ? rest.trim()
          : formatUnparsedFragments([...fragments, { text: rest, itemName }]),
      };
    })
    .filter(({ isUnparsed, note }) => !isUnparsed || /[\p{L}\d]/u.test(note));
  const isTitle = (note: string) => isHeading(note) || isLabel(note);
  return lines
    .filter(({ isUnparsed, note }, index) => {
      if (!isUnparsed || !isTitle(note)) return note;
      // Keep a heading only if the line under it is kept unparsed.
      const nextLine = lines[index + 1];
      return (
        nextLine?.isUnparsed &&
        !isTitle(nextLine.note) &&
        (isHeading(note) || !nextLine.note.includes(':'))
      );
    })
    .map(({ note }) => note)
    .join('\n');
}
