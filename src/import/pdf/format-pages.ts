import { flow, maxBy, uniq } from 'es-toolkit';
import { type Box, getHeight, groupIntoRows } from './box';
import {
  applyTickBoxes,
  dropUnfilledEntries,
  joinPhrases,
  moveLabelsFirst,
  pairStackedLabels,
} from './pair-labels';

type Rows = Box[][];

const MIN_COLUMN_ROWS = 3;
/** A gap between rows of more than this many line heights ends a paragraph. */
const PARAGRAPH_GAP = 1.2;

/** Heads a later column of a table, although its cells are words. */
const DETAIL_HEAD_PATTERN = /^(?:category|type|kind|source|range|notes?|remarks?)$/i;

const pairLabels = flow(
  joinPhrases,
  moveLabelsFirst,
  pairStackedLabels,
  applyTickBoxes,
  dropUnfilledEntries,
);

const splitRows = (rows: Rows, x: number) =>
  [(box: Box) => box.left < x, (box: Box) => box.left >= x].map((isOnSide) =>
    rows.map((row) => row.filter(isOnSide)).filter((row) => row.length),
  ) as [Rows, Rows];

/** Whether `rows` can be read alone: its lines start with a word and hold values, unlike a table's later columns. */
function isIndependent(rows: Rows) {
  const lines = rows
    .map((row) =>
      row
        .map(({ text }) => text)
        .join(' ')
        .trim(),
    )
    .filter(Boolean);
  const entries = lines.filter((line) => /^[+-]\d+ to |^\p{L}/u.test(line));
  return (
    lines.length >= MIN_COLUMN_ROWS &&
    !DETAIL_HEAD_PATTERN.test(rows[0]?.[0]?.text ?? '') &&
    entries.length >= 0.75 * lines.length &&
    3 * entries.filter((line) => /\p{L}.*\d|\d.*\p{L}{3}/u.test(line)).length >= lines.length
  );
}

/** Lists the runs of rows in which no box crosses `x`. */
function listClearRuns(rows: Rows, x: number) {
  const runs = [{ x, start: 0, end: 0 }];
  rows.forEach((row, index) => {
    const run = runs.at(-1) as (typeof runs)[number];
    if (row.some(({ left, right }) => left < x && right > x))
      runs.push({ x, start: index + 1, end: index + 1 });
    else run.end = index + 1;
  });
  return runs.filter(({ start, end }) => end - start >= MIN_COLUMN_ROWS);
}

/** Cuts `rows` into blocks in reading order, so that columns side by side are read one after the other. */
function splitColumns(rows: Rows): Rows[] {
  const edges = uniq(
    rows.flatMap((row) => row.slice(1).map(({ left }) => Math.floor(left / 4) * 4 - 1)),
  );
  const runs = edges
    .flatMap((x) => listClearRuns(rows, x))
    .sort((a, b) => b.end - b.start - (a.end - a.start) || a.x - b.x);
  const cut = runs.find(({ x, start, end }) =>
    splitRows(rows.slice(start, end), x).every(isIndependent),
  );
  if (!cut) return rows.length ? [rows] : [];
  const { x, start, end } = cut;
  return [rows.slice(0, start), ...splitRows(rows.slice(start, end), x), rows.slice(end)].flatMap(
    splitColumns,
  );
}

/** A row is one line of tab-separated cells. A field of several lines follows it. */
function formatRow(row: Box[]) {
  const isBlock = ({ text }: Box) => text.includes('\n');
  const line = row
    .filter((box) => !isBlock(box))
    .map(({ text }) => text)
    .join('\t')
    .replace(/(?<=\d)\t%/g, '%')
    .trimEnd();
  return [line, ...row.filter(isBlock).map(({ text }) => text)].filter(Boolean).join('\n');
}

/** Cuts `rows` at each gap across the whole page. */
function splitBands(rows: Rows) {
  const bands: Rows[] = [];
  let bottom = -Infinity;
  for (const row of rows) {
    const tallest = maxBy(row, getHeight) as Box;
    if (tallest.top - bottom > PARAGRAPH_GAP * getHeight(tallest)) bands.push([]);
    bands.at(-1)?.push(row);
    bottom = tallest.bottom;
  }
  return bands;
}

/** Gives `row` an empty cell in each column of `head` that it leaves out. */
function alignToHead(row: Box[], head: Box[]) {
  const indexes = row.map(({ left, right }) =>
    Math.max(
      0,
      head.findLastIndex((title) => title.left <= (left + right) / 2),
    ),
  );
  if (row.length < 2 || uniq(indexes).length < row.length) return row;
  return head.map((title, index) => row[indexes.indexOf(index)] ?? { ...title, text: '' });
}

/** A title that its column clips runs into the next one: "O.C.C. bonLevel learned". */
function splitClippedTitle(title: Box) {
  const characterWidth = (title.right - title.left) / title.text.length;
  return [...title.text.matchAll(/.+?(?:(?<=\p{Ll})(?=\p{Lu})|$)/gu)].map(
    ({ 0: text, index }): Box => ({ ...title, text, left: title.left + index * characterWidth }),
  );
}

function formatBlock(rows: Rows) {
  let head: Box[] = [];
  const lines = rows.map((row, index) => {
    const [firstBelow, ...othersBelow] = rows[index + 1] ?? [];
    // The column of names may have no title: "Max | Current".
    const corner =
      firstBelow && firstBelow.right < (row[0] as Box).left ? [{ ...firstBelow, text: '' }] : [];
    const titles = [...corner, ...row];
    if (titles.length > 2 && row.every(({ kind, text }) => kind === 'text' && !/\d/.test(text))) {
      head =
        othersBelow.length >= titles.length
          ? [...corner, ...row.flatMap(splitClippedTitle)]
          : titles;
      return formatRow(head);
    }
    return formatRow(row.length < head.length ? alignToHead(row, head) : row);
  });
  return lines.filter(Boolean).join('\n');
}

/** Converts the boxes of each page to text for the readers of text and tables. */
export const formatPages = (pages: Box[][]) =>
  pages
    .flatMap((boxes) => splitBands(groupIntoRows(pairLabels(boxes))))
    .flatMap(splitColumns)
    .map(formatBlock)
    .filter(Boolean)
    .join('\n\n');
