import { parseGrid } from './grid';
import { detectTables } from './headers';

/**
 * Replaces the underscores of fill-in blanks with spaces. Keeps those inside a word or in a
 * horizontal rule.
 */
const replaceFormBlanks = (line: string) =>
  /\p{L}/u.test(line)
    ? line
        .replace(/(?<=\d)_+%/g, '%')
        .replace(/_{2,}|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, (blank) => ' '.repeat(blank.length))
    : line;

const toTabSeparated = (line: string) => line.trim().replace(/ {2,}/g, '\t');
const countColumns = (line: string) => toTabSeparated(line).split('\t').length;

/**
 * Converts space-aligned tables to tab-separated ones. A table is a header followed by rows with
 * the same column count.
 */
export function convertAlignedTables(text: string) {
  const lines = text.includes('__') ? text.split('\n').map(replaceFormBlanks) : text.split('\n');
  for (let headerIndex = 0; headerIndex < lines.length; headerIndex++) {
    const header = lines[headerIndex] ?? '';
    const columnCount = countColumns(header);
    if (columnCount < 2 || /[\t:]/.test(header)) continue;
    const [table] = detectTables(parseGrid(toTabSeparated(header))[0] ?? []);
    if (table?.header.length !== columnCount) continue;
    const firstRowIndex = headerIndex + (/^[ =_-]{3,}$/.test(lines[headerIndex + 1] ?? '') ? 2 : 1);
    let endIndex = firstRowIndex;
    const isTableLine = (line = '') =>
      countColumns(line) === columnCount ||
      (countColumns(line) === 1 && /^[^\d:]*\p{L}[^\d:]*$/u.test(line));
    while (isTableLine(lines[endIndex])) endIndex++;
    // Skip a table with a short row, since its cells cannot be assigned to columns.
    if (
      countColumns(lines[firstRowIndex] ?? '') !== columnCount ||
      countColumns(lines[endIndex] ?? '') > 1
    )
      continue;
    lines.splice(
      headerIndex,
      endIndex - headerIndex,
      ...[header, ...lines.slice(firstRowIndex, endIndex)].map(toTabSeparated),
    );
  }
  return lines.join('\n');
}
