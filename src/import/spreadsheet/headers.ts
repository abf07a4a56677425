import { parseFormNames } from '../text/headings';
import { tokenizeLine } from '../text/tokens';
import { parseFieldLabel } from '../text/values';
import type { GridCell } from './grid';

/**
 * The first pattern that matches a whole column title (lower-cased, without dots) gives the
 * column's type.
 */
// biome-ignore format: a table reads best with one row to a line
const COLUMN_PATTERNS = ([
  // Ignored columns. I.Q. and level bonuses are derived from the character, so reading them would
  // count them twice.
  ['aside', 'iq\\b.*|(?:level|lvl) bonus|(?:current |skill )?(?:level|lvl)|notes?|category|type|weight|qty|duration|rolled|hth|h2h|pp|rof|description|source'],
  ['skills', '(?:.* )?skills?(?: names?| \\(.*)?|languages?|wps?'],
  ['weapons', '(?:.* )?weapons?(?: names?)?|guns?|attack'],
  ['powers', '(?:.* )?(?:spells?|powers?|psionics?|talents?|invocations?)(?: names?)?'],
  ['armour', '(?:body )?armou?r(?: name)?'],
  ['locations', 'locations?'],
  ['saves', 'saves?(?: vs)?|saving throws?'],
  ['labels', 'attributes?|stats?|combat(?: \\w+)?|pools?|moves?|rolls?|maneuvers?'],
  ['names', 'name|item|ability'],
    ['known', 'known|has|have|owned|selected|chosen|picked|[x✓✔]'],
  ['second', '(?:2nd|second(?:ary)?|alt)(?: ?%| (?:percent|rating|total|value).*)?|(?:percent|rating|total|%) ?2'],
  ['strike', '(?:total )?(?:to )?(?:strike|hit)(?: bonus| total)?'],
  ['parry', '(?:total )?parry(?: bonus| total)?'],
  ['learned', '.*(?:learn|acq|taken|gained).*|start.* (?:level|lvl)'],
  ['gain', '.*(?:per|[/+]) ?(?:level|lvl?)\\b.*|gain.*|growth|incr.*'],
  ['base', '(?:skill )?base.*|start.*|(?:level|lvl) ?1|1st (?:level|lvl)'],
  ['total', '.*(?:total|final).*|current ?%'],
  ['damage', '(?:mega )?(?:damage|dmg)(?: \\(.*)?|md|dice'],
  ['range', 'ranges?\\b.*'],
  ['shotsLeft', '(?:ammo|shots|rounds) (?:left|now|remaining|current)|(?:current|remaining) (?:ammo|shots|rounds)'],
  ['shots', '(?:max )?(?:payload|ammo|shots|rounds|mag(?:azine)?|clip)(?: max)?'],
  ['cost', '(?:ppe|isp)(?: cost)?|cost(?: \\(.*)?'],
  ['rating', 'ar|armou?r rating'],
  ['against', 'target|needs?|needed|to save'],
  ['remaining', '(?:current|now|left|remaining)(?: [ms]dc)?'],
  ['max', 'max(?:imum)?(?: [ms]dc)?|[ms]dc|main body'],
  ['bonus', '.*(?:bonus|\\bmod).*|[or]cc.*|misc.*|other'],
  ['value', '.*(?:percent|rating|chance|score|value).*|(?:skill ?)?%'],
] as const).map(([column, patternSource]) => [column, new RegExp(`^(?:${patternSource})$`)] as const);

export type ColumnType = (typeof COLUMN_PATTERNS)[number][0] | 'form' | 'byLevel';

/** A table covers a range of columns from `start`, since a row may hold other content beside it. */
export type TableLayout = {
  start: number;
  header: GridCell[];
  columns: (ColumnType | undefined)[];
  nameIndex: number;
};

const NAME_COLUMN_TYPES = [
  'skills',
  'weapons',
  'powers',
  'armour',
  'locations',
  'saves',
  'labels',
  'names',
];
const MAX_TITLE_LENGTH = 40;

/** Returns the label that matches the whole of `text`, such as "Hit Points" or "Save vs. Magic". */
export function matchCellLabel(text = '') {
  const tokens =
    text.length > MAX_TITLE_LENGTH ? [] : tokenizeLine(text.replace(/\(\D*\)|:$/g, ''), 0);
  const match = parseFieldLabel(tokens, 0);
  return match?.end === tokens.length ? match.label : undefined;
}

const hasNumber = (text = '') =>
  /\d/.test(
    text.replace(
      /h2h|(?:level|lvl) ?1$|(?:percent|rating|total|%) ?[12]$|^1st l|^2nd ?(?:%|perc|rat|tot|val)/i,
      '',
    ),
  );

const parseLevelTitle = (text = '') => Number(/^(?:level|lvl?|l)\.? ?(\d+)$/i.exec(text)?.[1]);

/** Whether the cell at `index` is one of a run of titles "Lvl 1", "Lvl 2" and so on. */
function isLevelColumn(row: GridCell[], index: number) {
  const level = parseLevelTitle(row[index]?.text);
  return [1, 2].every((other) => parseLevelTitle(row[index - level + other]?.text) === other);
}

function classifyColumn(text: string, nextText?: string): ColumnType | undefined {
  // A label followed by a number is a label-value pair beside the header, not a column title.
  if (
    !text ||
    hasNumber(text) ||
    text.length > MAX_TITLE_LENGTH ||
    (hasNumber(nextText) && matchCellLabel(text))
  )
    return;
  const title = text
    .replace(/[_-]|(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .replace(/[.:?]/g, '')
    .toLowerCase();
  if (parseFormNames(text).some(({ name }) => name.toLowerCase() === title)) return 'form';
  return COLUMN_PATTERNS.find(([, pattern]) => pattern.test(title))?.[0];
}

/** Returns the tables whose headers are in `row`, from left to right. */
export function detectTables(row: GridCell[]): TableLayout[] {
  if (row.length < 2) return [];
  const columns = row.map(({ text }, columnIndex) =>
    isLevelColumn(row, columnIndex) ? 'byLevel' : classifyColumn(text, row[columnIndex + 1]?.text),
  );
  const isValueColumn = (column?: ColumnType) =>
    !!column && column !== 'aside' && !NAME_COLUMN_TYPES.includes(column);
  const nameIndexes: number[] = [];
  for (const [columnIndex, column] of columns.entries()) {
    // In "Combat | HtH | Skills | Total", "Skills" is an addend of the total, not the start of a
    // new table.
    const lastNameIndex = nameIndexes.at(-1);
    const isAddend =
      lastNameIndex !== undefined &&
      row[columnIndex - 1]?.text &&
      ['labels', 'saves'].includes(columns[lastNameIndex] ?? '') &&
      !columns
        .slice(lastNameIndex, columnIndex)
        .some(
          (otherColumn) =>
            otherColumn === 'total' || otherColumn === 'value' || otherColumn === 'max',
        ) &&
      !columns.slice(columnIndex).includes('base');
    if (NAME_COLUMN_TYPES.includes(column ?? '') && !isAddend) nameIndexes.push(columnIndex);
  }
  // Value columns may precede the name column: "% | Skill".
  const [firstNameIndex = 0] = nameIndexes;
  const lastUnknownIndex = columns.slice(0, firstNameIndex).findLastIndex((column) => !column);
  const leadingColumns = columns.slice(lastUnknownIndex + 1, firstNameIndex);
  const leadingCount =
    leadingColumns.some(isValueColumn) &&
    !row[lastUnknownIndex]?.text &&
    !leadingColumns.includes('max')
      ? leadingColumns.length
      : 0;
  // The name column may have any title, or none: "Domestic | Base | Total", " | Current | Max".
  const firstValueIndex = columns.findIndex(isValueColumn);
  if (
    !leadingCount &&
    firstValueIndex > 0 &&
    !(Number(nameIndexes[0]) < firstValueIndex) &&
    isValueColumn(columns[firstValueIndex + 1]) &&
    columns[firstValueIndex] !== columns[firstValueIndex + 1] &&
    !matchCellLabel(row[firstValueIndex - 1]?.text)
  )
    nameIndexes.unshift(firstValueIndex - 1);
  return nameIndexes.flatMap((nameIndex, index) => {
    const start = nameIndex - leadingCount;
    const limit = (nameIndexes[index + 1] ?? row.length + leadingCount) - leadingCount;
    const isOutsideTable = (columnIndex: number) =>
      (!columns[columnIndex] && hasNumber(row[columnIndex]?.text)) ||
      (!columns[columnIndex] &&
        !!row[columnIndex]?.text &&
        (!row[columnIndex - 1]?.text || hasNumber(row[columnIndex + 1]?.text)));
    let end = nameIndex + 1;
    while (end < limit && !isOutsideTable(end)) end++;
    while (end > nameIndex + 1 && !row[end - 1]?.text) end--;
    const tableColumns = columns.slice(start, end);
    const header = row.slice(start, end);
    // Neither "Name | Wren | O.C.C. | Operator" nor "Name | Level | Strike" is a table header.
    const isHeader =
      columns[nameIndex] === 'names'
        ? tableColumns.some(
            (column, columnIndex) =>
              column === 'damage' ||
              column === 'cost' ||
              (isValueColumn(column) && !matchCellLabel(header[columnIndex]?.text)),
          ) &&
          !header.some(({ text }) => matchCellLabel(text)?.kind === 'counter' && /^h/i.test(text))
        : tableColumns.some(isValueColumn);
    return isHeader ? { start, header, columns: tableColumns, nameIndex: leadingCount } : [];
  });
}
