import type { TextSpan } from '../parsed-sheet';

// A grid is represented as tab-separated lines, so that each cell has a span in the text.

export type GridCell = TextSpan & { text: string };

/**
 * Flattens `cell` to one line. Its lines are joined as a list if it has a digit, otherwise as a
 * wrapped name or header.
 */
const normalizeCell = (cell: string) =>
  cell
    .trim()
    .replace(/[\r\n]+/g, /\d/.test(cell) ? ', ' : ' ')
    .replaceAll('\t', ' ')
    .replace(/^'(?=[+\d])/, '')
    .replace(
      /^-?\d(?:[.,]\d+)?E[+-]\d\d?$/i,
      (numberText) => `${Number(numberText.replace(',', '.'))}`,
    )
    .replace(/^([+-]?\d+)[.,]00?(?= ?%?$)/, '$1');

/** Joins `rows` into grid text, omitting empty columns and collapsing consecutive empty rows. */
export function formatGrid(rows: string[][]) {
  const usedColumns = new Set<number>();
  for (const row of rows)
    for (const [index, cell] of row.entries()) if (cell.trim()) usedColumns.add(index);
  return rows
    .map((row) =>
      row
        .filter((_, index) => usedColumns.has(index))
        .map(normalizeCell)
        .join('\t')
        .trimEnd(),
    )
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '');
}

export function parseGrid(text: string): GridCell[][] {
  let end = -1;
  return text.split('\n').map((line) =>
    line.split('\t').map((cell) => {
      const start = end + 1;
      end = start + cell.length;
      return { text: cell.trim(), start, end };
    }),
  );
}

const splitWikiRow = (row: string) =>
  row
    .split(/\n[|!]|\|\||!!/)
    .slice(1)
    .map((cell) => cell.replace(/^[^|]{0,200}=[^|]{0,200}\|/, '').replace(/\[\[|\]\]/g, ''));

/**
 * Text copied from a web page may have an empty line after every line, which would split a table.
 */
const collapseDoubleSpacing = (text: string) =>
  /[|\t]/.test(text) && !/\S *\n *\S/.test(text) ? text.replaceAll('\n\n', '\n') : text;

/** Converts the Markdown, wiki and BBCode tables in `text` to grid text. */
export const convertMarkupTables = (text: string) =>
  collapseDoubleSpacing(text.replace(/\r\n?/g, '\n'))
    .replace(/^\^.*\^ *$/gm, (header) => `\n${header.replaceAll('^', '|')}`)
    .replace(/^\{\|.*((?:\n(?!\{\||\|\}).*)*)\n\|\}/gm, (_, rows: string) =>
      formatGrid(
        rows
          .replace(/\n\|\+/, '\n|-\n|')
          .split(/\n\|-.*/)
          .map(splitWikiRow)
          .filter((row) => row.length),
      ),
    )
    .replace(/\[tr\]((?:(?!\[\/?tr\]).)*)\[\/tr\]\s*/gis, (_, row: string) => {
      const cells = row.replace(/\[\/t[dh]\]/gi, '').split(/\[t[dh]\b[^\]]{0,99}\]/i);
      return `${cells.slice(1).map(normalizeCell).join('\t')}\n`;
    })
    .replace(/\[\/?table\b[^\]]{0,99}\]/gi, '\n')
    .replace(/(?:^[^|\n]*\|.*(?:\n|$)){2,}/gm, (block) => {
      const lines = block
        .trimEnd()
        .split('\n')
        .map((line) => line.trim());
      const rows = lines.filter((line) => !/^[\s|:+-]+$/.test(line));
      const cells = rows.map((line) =>
        line.replace(/^\|+|\|+$/g, '').split(line.startsWith('||') ? '||' : '|'),
      );
      // Pipes also separate the items of a free-text line: "HP 20 | S.D.C. 30".
      const isTable = rows.length < lines.length || !/\d/.test(rows[0] ?? '');
      return isTable ? `${formatGrid(cells)}\n` : block;
    })
    // Rewrite an "Armour" row (label, name, values) as one free-text line, regardless of the table
    // above it.
    .replace(
      /^((?:body )?armou?r):?\t(\p{L}[^\t\n]*(?:\t[^\t\n]+){1,2})$/gimu,
      (row, label, rest: string) =>
        /\t.*\d/.test(rest) && /[ms]\.?d\.?c/i.test(rest.replace(/^[^\t]*/, ''))
          ? `${label}: ${rest.replace(/(?<=c\.?)\t(?=\d+$)/i, ' ').replaceAll('\t', ', ')}`
          : row,
    );
