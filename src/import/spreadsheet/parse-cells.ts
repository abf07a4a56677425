import { dsvFormat } from 'd3-dsv';

/** Parses CSV or TSV into rows of cells. */
export function parseCells(text: string, separator: string): string[][] {
  // Spreadsheets copy a cell like `"Ace" Malone` unescaped, so quote it before parsing.
  const quotedCellPattern = new RegExp(
    `(?<=^|${separator})(?: ?("[^"]*(?:""[^"]*)*")(?=$|${separator})|"[^\\r\\n${separator}]*)`,
    'gm',
  );
  const normalizedText = text.replace(
    quotedCellPattern,
    (unescapedCell, quotedCell?: string) =>
      quotedCell ?? `"${unescapedCell.replaceAll('"', '""')}"`,
  );
  return dsvFormat(separator).parseRows(normalizedText);
}
