import { formatGrid } from './grid';

const SEPARATORS = ['\t', ';', ','];
/** The number of leading characters used to detect the separator. */
const SAMPLE_LENGTH = 20_000;

/** Matches a name followed by a number, a thousands separator, or a list after a label. */
const FREE_TEXT_PATTERN = /[^\d\s,;"][ :=]+[+$]?\d[\d%/]*[,;]|^\d+,\d{3} \p{L}|: \d.*, /u;

const isNumericCell = (cell: string) => /^"?[+-]?\d[\d.,%/ ]*"?$/.test(cell.trim());

/**
 * In a table row a number fills its cell. In a free-text list it follows its name: "Prowl 45, …".
 */
function isTableRow(line: string, separator: string) {
  const cells = line.split(separator);
  if (cells.length < 2) return false;
  if (separator === '\t' || new RegExp(`${separator}{2}(?! )`).test(line)) return true;
  return !FREE_TEXT_PATTERN.test(line) && cells.some(isNumericCell);
}

/**
 * Returns the separator that yields the most table rows, if they are at least a quarter of the
 * lines.
 */
function detectSeparator(text: string) {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, (cell) => (isNumericCell(cell) ? '0' : 'words'))
    .split(/[\r\n]/)
    .map((line) => line.slice(0, 500))
    .filter((line) => /[\p{L}\d]/u.test(line));
  const rowCounts = SEPARATORS.map(
    (separator) => lines.filter((line) => isTableRow(line, separator)).length,
  );
  const maxRowCount = Math.max(...rowCounts);
  return maxRowCount >= Math.max(1, lines.length / 4)
    ? SEPARATORS[rowCounts.indexOf(maxRowCount)]
    : undefined;
}

/**
 * Converts CSV, TSV or pasted spreadsheet cells to grid text. Returns undefined for any other text.
 */
export async function convertDelimitedToGrid(text: string) {
  // Strip a BOM and Excel's optional `sep=` line.
  const body = text.replace(/^\ufeff?(?:"?sep=.*\s*)?/i, '');
  const separator = detectSeparator(body);
  return separator && formatGrid((await import('./parse-cells')).parseCells(body, separator));
}
