import { type Box, getHeight, groupIntoRows } from './box';

// Field names often say nothing, so a form's values are paired with their labels by position.

/** Distances in points. */
const MAX_SIDE_GAP = 110;
const MAX_STACK_GAP = 12;
const MAX_TICK_GAP = 20;

/** Joins the runs of text that make one phrase. */
export const joinPhrases = (boxes: Box[]) =>
  groupIntoRows(boxes).flatMap((row) => {
    const phrases: Box[] = [];
    for (const box of row) {
      const last = phrases.at(-1);
      const gap =
        last?.kind === 'text' && box.kind === 'text'
          ? (box.left - last.right) / getHeight(box)
          : Infinity;
      // Runs that overlap are table cells, the first of which is clipped.
      if (last && gap < 0.7 && gap > -0.3)
        phrases[phrases.length - 1] = {
          ...last,
          right: box.right,
          text: `${last.text}${gap > 0.12 ? ' ' : ''}${box.text}`,
        };
      else phrases.push(box);
    }
    return phrases;
  });

/** A cleared box keeps its row from looking like a gap between paragraphs. */
const clearBox = (box: Box): Box => ({ ...box, kind: 'field', text: '' });

const isLabel = (box?: Box) => box?.kind === 'text' && /\p{L}/u.test(box.text);

/** Swaps a number field and the label after it, where that label is nearer than any before it. */
export const moveLabelsFirst = (boxes: Box[]) =>
  groupIntoRows(boxes).flatMap((row) => {
    const swapped = [...row];
    for (const [index, field] of row.entries()) {
      const [previous, label] = [swapped[index - 1], row[index + 1]];
      const hasOwnLabel =
        previous && field.left - previous.right < MAX_SIDE_GAP && /\p{L}/u.test(previous.text);
      if (
        field.kind !== 'field' ||
        /\p{L}/u.test(field.text) ||
        hasOwnLabel ||
        !label ||
        !isLabel(label) ||
        label.text.endsWith(':') ||
        label.left - field.right > MAX_TICK_GAP
      )
        continue;
      // A row whose first label leads its field keeps that order throughout.
      if (isLabel(row[0])) continue;
      const labelRight = field.left + label.right - label.left;
      swapped[index] = { ...label, left: field.left, right: labelRight };
      swapped[index + 1] = { ...field, left: labelRight + 1, right: label.right };
    }
    return swapped;
  });

/** Clears each printed label whose fields are all empty, unless it is ticked, and removes the ticks. */
export const dropUnfilledEntries = (boxes: Box[]) =>
  groupIntoRows(boxes).flatMap((row) => {
    const entries: Box[][] = [[]];
    for (const [index, box] of row.entries()) {
      const startsEntry =
        box.kind === 'ticked' || (isLabel(box) && row[index - 1]?.kind !== 'ticked');
      if (startsEntry) entries.push([]);
      entries.at(-1)?.push(box);
    }
    return entries.flatMap((entry) => {
      const isTicked = entry[0]?.kind === 'ticked';
      const content = entry.slice(Number(isTicked));
      const fields = content.filter(({ kind }) => kind === 'field');
      if (!isLabel(content[0]) || !fields.length || fields.some(({ text }) => text)) return content;
      return isTicked ? content.slice(0, 1) : content.map(clearBox);
    });
  });

const isTickBox = ({ kind }: Box) => kind === 'ticked' || kind === 'unticked';

/** Removes each unticked box, and clears the entry that it belongs to. */
export const applyTickBoxes = (boxes: Box[]) =>
  groupIntoRows(boxes).flatMap((row) => {
    const dropped = new Set<Box>();
    row.forEach((box, index) => {
      if (box.kind !== 'unticked') return;
      const next = row[index + 1];
      const leadsEntry = next && !isTickBox(next) && next.left - box.right < MAX_TICK_GAP;
      const entry = leadsEntry ? row.slice(index + 1) : row.slice(0, index).toReversed();
      // An entry is a label with the fields and numbers on its side.
      const labelIndexes = entry.flatMap((other, offset) =>
        isTickBox(other) || isLabel(other) ? offset : [],
      );
      const [first = 0, second = entry.length] = labelIndexes;
      // A row that the player wrote in, with no printed label, stays.
      if (leadsEntry ? next.kind === 'text' : entry[first]?.kind === 'text')
        for (const other of entry.slice(0, leadsEntry ? second : first + 1)) dropped.add(other);
    });
    return row.flatMap((box) =>
      box.kind === 'unticked'
        ? []
        : dropped.has(box) && box.kind !== 'ticked'
          ? clearBox(box)
          : box,
    );
  });

const overlapsHorizontally = (a: Box, b: Box) => a.left < b.right - 1 && b.left < a.right - 1;
const getGapBelow = (upper: Box, lower: Box) => lower.top - upper.bottom;

/** Moves a label that stands above or below a single field into that field. The head of a column stays. */
export function pairStackedLabels(boxes: Box[]) {
  const rows = groupIntoRows(boxes);
  const [sideLabels, sideLabelled] = [new Set<Box>(), new Set<Box>()];
  for (const row of rows)
    row.forEach((box, index) => {
      const previous = row[index - 1];
      if (
        box.kind !== 'field' ||
        !previous ||
        !isLabel(previous) ||
        box.left - previous.right > MAX_SIDE_GAP
      )
        return;
      sideLabels.add(previous);
      sideLabelled.add(box);
    });
  const paired = new Map<Box, Box | undefined>();
  rows.forEach((row, rowIndex) => {
    for (const field of row.filter((box) => box.kind === 'field' && !sideLabelled.has(box))) {
      const findNeighbour = (step: number) => {
        const candidates = [1, 2].flatMap((offset) => rows[rowIndex + step * offset] ?? []);
        const box = candidates.find((other) => overlapsHorizontally(field, other));
        const gap = box && (step < 0 ? getGapBelow(box, field) : getGapBelow(field, box));
        return box && gap !== undefined && gap < MAX_STACK_GAP ? { box, gap } : undefined;
      };
      const neighbours = [findNeighbour(-1), findNeighbour(1)].filter((neighbour) => !!neighbour);
      if (neighbours.some(({ box }) => box.kind === 'field')) continue;
      const [label] = neighbours
        .filter(({ box }) => !sideLabels.has(box) && !paired.has(box))
        .sort((a, b) => a.gap - b.gap);
      if (!label) continue;
      const separator = field.text.includes('\n') ? '\n' : ' ';
      paired.set(label.box, undefined);
      paired.set(
        field,
        field.text
          ? { ...field, text: `${label.box.text.replace(/:$/, '')}:${separator}${field.text}` }
          : undefined,
      );
    }
  });
  return boxes.flatMap((box) => (paired.has(box) ? (paired.get(box) ?? []) : box));
}
