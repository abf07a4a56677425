import { uniq } from 'es-toolkit';
import { matchSkill } from '../../catalog/match';
import { SINGLETON_COUNTER_KINDS } from '../../core/character/gear-edits';
import { groupByKey } from '../../core/lists';
import { convertConflictsToQuestions } from '../builder/questions';
import type { Annotation, ParsedField, ParsedSheet, TextSpan } from '../parsed-sheet';
import { stripMarkup } from '../text/markup';
import { parseSheets, parseSingleSheet } from '../text/parse-text';
import { convertAlignedTables } from './aligned-tables';
import { convertMarkupTables, type GridCell, parseGrid } from './grid';
import { detectTables, matchCellLabel, type TableLayout } from './headers';
import { annotateCells, getCellSpans, parseTableRow } from './parse-row';

/** Replaces `spans` with spaces, preserving all other offsets in `text`. */
function maskSpans(text: string, spans: TextSpan[]) {
  const characters = text.split('');
  for (const { start, end } of spans) characters.fill(' ', start, end);
  return characters.join('');
}

/** Whether `row` consists of labels whose values are in the next row. */
function isLabelRow(row: GridCell[] = []) {
  const titles = row.filter(({ text }) => text);
  const labels = titles.filter(({ text }) => matchCellLabel(text));
  const isTitle = (cell: GridCell) =>
    labels.includes(cell) || (!/\d/.test(cell.text) && matchSkill(cell.text));
  // The first cell may be a row heading: "Stat" above "Value".
  const isCorner = (cell: GridCell) =>
    cell === row[0] && labels.length > 2 && !/\d/.test(cell.text);
  return labels.length > 1 && titles.every((cell) => isTitle(cell) || isCorner(cell));
}

/**
 * Returns the annotations of the tables in `text`, and the cell spans that the free-text parser
 * must skip.
 */
function parseTables(text: string) {
  const annotations: (Annotation | undefined)[] = [];
  const headers: GridCell[] = [];
  const consumedCells: GridCell[] = [];
  let tables: TableLayout[] = [];
  const rows = parseGrid(text);
  for (let rowIndex = 0; rowIndex < rows.length; rowIndex++) {
    const row = rows[rowIndex] as GridCell[];
    const nextRow = rows[rowIndex + 1] ?? [];
    const newTables = detectTables(row);
    // "Roll" and "Damage" could also be a table header, but then the next row would contain a name.
    const isAboveNumbers = !nextRow.some((cell) => /\p{L}/u.test(cell.text));
    if (
      (!newTables.length || isAboveNumbers) &&
      isLabelRow(row) &&
      !isLabelRow(nextRow) &&
      nextRow.length > 1
    ) {
      for (const [columnIndex, label] of row.entries()) {
        const value = nextRow[columnIndex];
        if (label.text && value?.text)
          annotations.push(
            annotateCells([label, value], `${label.text.replace(/:$/, '')}: ${value.text}`),
          );
        if (label.text) consumedCells.push(label, value ?? label);
      }
      tables = [];
      rowIndex++;
      continue;
    }
    tables = tables.filter((table) => {
      const end = table.start + table.header.length;
      if (newTables.some(({ start, header }) => start < end && table.start < start + header.length))
        return false;
      const cells = row.slice(table.start, end);
      const filledCells = cells.filter((cell) => cell.text);
      // A table continues past an empty row, and ends at a free-text line or a row of another kind.
      if (!filledCells.length) return true;
      const name = cells[table.nameIndex]?.text ?? '';
      const label = matchCellLabel(name);
      const nameColumnType = table.columns[table.nameIndex];
      const isList = nameColumnType && !['labels', 'saves', 'names'].includes(nameColumnType);
      const isField =
        label &&
        !matchSkill(name) &&
        (isList || ['name', 'player', 'className', 'level'].includes(label.kind));
      const followsGap = !rows[rowIndex - 1]?.slice(table.start, end).some((cell) => cell.text);
      const annotation = parseTableRow(table, cells);
      const isUnrelatedRow =
        followsGap &&
        !label &&
        !matchSkill(name) &&
        filledCells.length < Math.min(3, table.header.length + 1);
      const isOtherHeader =
        !!name &&
        !annotation &&
        filledCells.length > 1 &&
        !label &&
        !matchSkill(name) &&
        !filledCells.some((cell) => /\d|date|#/.test(cell.text));
      const isFreeText =
        row.length === 1 &&
        (!matchSkill(name) || /\d/.test(name)) &&
        (/[\d:]/.test(name) || nextRow.length < 2);
      const isArmour = nameColumnType !== 'armour' && /^(?:body )?armou?r:?$/i.test(name);
      if (isField || isArmour || isUnrelatedRow || isOtherHeader || isFreeText) return false;
      // A grid of labels and values may follow a table with no gap. Its rows are read as free text.
      const holdsPairs = cells.some(
        (cell, index) =>
          index > table.nameIndex &&
          matchCellLabel(cell.text) &&
          /^[+-]?\d/.test(cells[index + 1]?.text ?? ''),
      );
      if (nameColumnType && !isList && (holdsPairs || (!annotation && /\d/.test(name))))
        return true;
      annotations.push(annotation);
      consumedCells.push(...cells);
      return true;
    });
    tables.push(...newTables);
    // Outside any table, a skill followed by a number is still a name-value pair.
    for (const [columnIndex, cell] of row.length > 3 ? row.entries() : []) {
      const [value, nextCell] = [row[columnIndex + 1], row[columnIndex + 2]];
      const isOutsideTables = !tables.some(
        ({ start, header }) => columnIndex + 1 >= start && columnIndex < start + header.length,
      );
      const isPair = value && /^\d+%?$/.test(value.text) && !/^[+\d]/.test(nextCell?.text ?? '');
      const isSkill = isPair && !matchCellLabel(cell.text) && matchSkill(cell.text);
      // So is a label followed by text, if other such pairs are adjacent: "Name | Wren | O.C.C. |
      // Operator".
      const isField =
        ['name', 'className', 'player'].includes(matchCellLabel(cell.text)?.kind ?? '') &&
        !matchCellLabel(value?.text) &&
        (matchCellLabel(nextCell?.text) || matchCellLabel(row[columnIndex - 2]?.text));
      if (!isOutsideTables || !value?.text || !(isSkill || isField)) continue;
      const annotation = annotateCells(
        [cell, value],
        `${cell.text.replace(/:$/, '')}${isSkill ? '' : ':'} ${value.text}`,
      );
      if (!annotation) continue;
      annotations.push(annotation);
      consumedCells.push(cell, value);
    }
    headers.push(...newTables.flatMap(({ header }) => header));
  }
  return {
    annotations: annotations.flatMap((annotation) => annotation ?? []),
    headers: getCellSpans(uniq(headers)),
    consumed: getCellSpans(consumedCells),
  };
}

/**
 * Returns a unique key and the numeric value of `field`, if a character can have only one such
 * field.
 */
function getKeyAndValue(field: ParsedField): [string, number | undefined] | undefined {
  if (field.isAdditive) return;
  if ('value' in field)
    return [`${field.form} ${'attribute' in field ? field.attribute : field.kind}`, field.value];
  if (field.kind === 'move') return [`${field.form} ${field.isSave} ${field.name}`, field.bonus];
  if (field.kind === 'counter' && field.max && SINGLETON_COUNTER_KINDS.includes(field.counterKind))
    return [`${field.form} ${field.name}`, field.max];
}

/**
 * Returns one group of fields for each key that occurs both in a table and in the surrounding text.
 */
function findOverlappingFields(tableAnnotations: Annotation[], textAnnotations: Annotation[]) {
  const groupFieldsByKey = (annotations: Annotation[]) =>
    groupByKey(
      annotations.flatMap(({ fields }) => fields),
      (field) => getKeyAndValue(field)?.[0],
    );
  const textFieldsByKey = groupFieldsByKey(textAnnotations);
  return [...groupFieldsByKey(tableAnnotations)].flatMap(([key, tableFields]) =>
    textFieldsByKey.has(key) ? [tableFields.concat(textFieldsByKey.get(key) ?? [])] : [],
  );
}

function parseSheetWithTables(
  text: string,
  { annotations: tableAnnotations, headers, consumed: consumedCells } = parseTables(text),
): ParsedSheet {
  const maskedText = maskSpans(text, [...headers, ...consumedCells]);
  // Discard free-text annotations whose spans cross a masked table cell.
  const isUnmasked = ({ start, end }: TextSpan) =>
    maskedText.slice(start, end) === text.slice(start, end);
  const textAnnotations = parseSingleSheet(maskedText).annotations.filter(({ spans }) =>
    spans.every(isUnmasked),
  );
  const getStartOffset = ({ spans }: Annotation) => spans[0]?.start ?? 0;
  // An annotation with no fields keeps the header rows out of the notes.
  const headerAnnotations = headers.map((span) => ({ spans: [span], fields: [] }));
  const annotations = [...headerAnnotations, ...tableAnnotations, ...textAnnotations].sort(
    (a, b) => getStartOffset(a) - getStartOffset(b),
  );
  return {
    text,
    annotations: convertConflictsToQuestions(
      annotations,
      findOverlappingFields(tableAnnotations, textAnnotations),
      (field) => getKeyAndValue(field)?.[1],
    ),
  };
}

/**
 * Parses tables by their headers and everything else as free text. Returns one sheet per character.
 */
export function parseSheetsWithTables(rawText: string): ParsedSheet[] {
  const text = convertAlignedTables(stripMarkup(convertMarkupTables(rawText)));
  if (!text.includes('\t')) return parseSheets(text);
  const [firstRow = [], ...rows] = parseGrid(text);
  const [headerLine, ...lines] = text.split('\n');
  const isRoster =
    isLabelRow(firstRow) &&
    !detectTables(firstRow).length &&
    firstRow.some((cell) => matchCellLabel(cell.text)?.kind === 'name') &&
    rows.length > 1 &&
    rows.every(
      (row) =>
        row.length > 2 &&
        !matchCellLabel(row[0]?.text) &&
        !isLabelRow(row) &&
        !detectTables(row).length,
    );
  if (isRoster) return lines.map((line) => parseSheetWithTables(`${headerLine}\n${line}`));
  // Mask the headers so that a "Name" column does not start a second character.
  const tables = parseTables(text);
  const sheets = parseSheets(maskSpans(text, tables.headers));
  if (sheets.length === 1) return [parseSheetWithTables(text, tables)];
  let end = 0;
  return sheets.map((sheet, index) => {
    const start = end;
    end = index === sheets.length - 1 ? text.length : start + sheet.text.length;
    return parseSheetWithTables(text.slice(start, end));
  });
}
