import { matchSkill } from '../../catalog/match';
import { describeField } from '../describe-field';
import type { Annotation, ParsedField } from '../parsed-sheet';
import { parseFormNames } from '../text/headings';
import { parseSingleSheet } from '../text/parse-text';
import type { GridCell } from './grid';
import { type ColumnType, matchCellLabel, type TableLayout } from './headers';

// Parses one table row according to its column types.

const NUMBERS_PATTERN = /^[+-]?\d+(?:[.,]\d+)? ?%?(?: ?\/ ?\d+ ?%?)*$/;

/**
 * Returns the numbers of a purely numeric cell, otherwise undefined, as for a date such as
 * "Oct-45".
 */
function parseCellNumbers(cell?: GridCell) {
  const text = cell?.text.replace(/ ?(?:\(.*\)|\*)$/, '').replace(/,(?=\d{3}$)/, '') ?? '';
  if (!NUMBERS_PATTERN.test(text) || /^\d+\/\d+\/\d{4}$/.test(text)) return;
  return text.split('/').map((numberText) => {
    const value = Number.parseFloat(numberText.replace(',', '.'));
    // A percentage stored as a fraction: 0.45.
    return Math.round(/^[01][.,]\d+$/.test(numberText) ? value * 100 : value);
  });
}

export const getCellSpans = (cells: (GridCell | undefined | false)[]) =>
  cells
    .flatMap((cell) => (cell && cell.text !== '' ? { start: cell.start, end: cell.end } : []))
    .sort((a, b) => a.start - b.start);

/**
 * Parses `text` with the free-text parser, which handles dice and `19/31`, and gives the first
 * annotation the spans of `cells`.
 */
export function annotateCells(
  cells: (GridCell | undefined | false)[],
  text: string,
): Annotation | undefined {
  const [annotation] = parseSingleSheet(`Character sheet\n${text}`).annotations;
  return annotation && { ...annotation, spans: getCellSpans(cells) };
}

const UNTICKED_PATTERN = /^(?:false|no?|0|-|☐|\[ ?\]|)$/i;

/** Parses a row with a value for each form, as the line "Strike: 1 (Facade), 5 (Morphus)" would be. */
function parseFormRow({ columns, header, nameIndex }: TableLayout, cells: GridCell[]) {
  const indexes = columns.flatMap((column, index) =>
    column === 'form' && /\d/.test(cells[index]?.text ?? '') ? index : [],
  );
  const values = indexes.map((index) => `${cells[index]?.text} (${header[index]?.text})`);
  const annotation =
    values.length > 0 &&
    annotateCells(
      [cells[nameIndex], ...indexes.map((index) => cells[index])],
      `${cells[nameIndex]?.text}: ${values.join(', ')}`,
    );
  if (!annotation || annotation.choices) return annotation || undefined;
  const forms = indexes.flatMap((index) => parseFormNames(header[index]?.text ?? ''));
  return {
    ...annotation,
    fields: [
      ...annotation.fields,
      ...forms.map((form): ParsedField => ({ kind: 'form', ...form })),
    ],
  };
}

export function parseTableRow(table: TableLayout, cells: GridCell[]): Annotation | undefined {
  const { columns, header, nameIndex } = table;
  const nameCell = cells[nameIndex];
  if (
    !nameCell ||
    !/\p{L}/u.test(nameCell.text) ||
    /^(?:sub)?totals?:?$|^sum$/i.test(nameCell.text)
  )
    return;
  if (
    columns.includes('known') &&
    UNTICKED_PATTERN.test(cells[columns.indexOf('known')]?.text ?? '')
  )
    return;
  if (columns.includes('form')) return parseFormRow(table, cells);
  const name = nameCell.text.replace(/:$/, '');
  const nameColumnType = columns[nameIndex];
  const hasColumn = (column: ColumnType) => columns.includes(column);
  const getTitle = (column: ColumnType) => header[columns.indexOf(column)]?.text ?? '';
  const getCells = (column: ColumnType) =>
    cells.filter((cell, index) => columns[index] === column && /\d/.test(cell.text));
  const getCell = (column: ColumnType) => getCells(column).at(-1);
  const getNumber = (column: ColumnType) => parseCellNumbers(getCell(column))?.[0];
  const getSourceCells = (...columnTypes: ColumnType[]) => [nameCell, ...columnTypes.map(getCell)];
  const createAnnotation = (sourceCells: (GridCell | undefined)[], field: ParsedField) => ({
    spans: getCellSpans(sourceCells),
    fields: [field],
  });
  const formatCell = (column: ColumnType, prefix: string, suffix = '') =>
    getCell(column) ? `${prefix}${getCell(column)?.text}${suffix}` : '';
  const formatBonus = (column: ColumnType) =>
    getNumber(column) !== undefined
      ? `, ${Number(getNumber(column)) < 0 ? '' : '+'}${getNumber(column)} to ${column}`
      : '';
  const totalColumn = (['total', 'value', 'max', 'remaining'] as const).find(hasColumn);
  const label = matchCellLabel(name);
  const unit =
    /\bm\.?d|mega/i.test(getTitle('damage')) && !/m\.?d/i.test(formatCell('damage', ''))
      ? ' M.D.'
      : '';

  if (
    nameColumnType === 'powers' ||
    (hasColumn('cost') && /p\.?p\.?e|i\.?s\.?p/i.test(getTitle('cost')))
  ) {
    const costContext = `${getTitle('cost')} ${formatCell('cost', '')} ${header[nameIndex]?.text}`;
    const pool = /i\.?s\.?p|psi/i.test(costContext)
      ? 'isp'
      : /p\.?p\.?e|spell|talent|invoc/i.test(costContext)
        ? 'ppe'
        : undefined;
    const [powerField] =
      annotateCells([], `Powers:\nPower (1) ${formatCell('damage', '', unit)}`)?.fields ?? [];
    const dice = powerField?.kind === 'power' ? powerField.dice : undefined;
    const cost =
      Number(/^(\d+) ?(?:[pi][.pse]+)?$/i.exec(formatCell('cost', ''))?.[1]) || undefined;
    if (!cells.some(({ text }) => /\d/.test(text))) return;
    return createAnnotation(
      [nameCell, cost ? getCell('cost') : undefined, dice ? getCell('damage') : undefined],
      {
        kind: 'power',
        name,
        pool,
        cost,
        dice,
      },
    );
  }
  if (hasColumn('damage')) {
    const rangeUnit = /\(m\)|met/i.test(getTitle('range')) && getNumber('range') ? ' m' : '';
    const details =
      formatCell('range', ', range ', rangeUnit) +
      formatCell('shots', `, payload ${formatCell('shotsLeft', '', '/')}`) +
      formatBonus('strike') +
      formatBonus('parry');
    const [weapon] =
      annotateCells([], `Weapons:\nWeapon one: ${formatCell('damage', '', unit)}${details}`)
        ?.fields ?? [];
    if (weapon?.kind !== 'weapon') return;
    const sourceCells = [
      ...getSourceCells('damage', 'strike', 'parry'),
      weapon.range ? getCell('range') : undefined,
      ...(weapon.shots ? [getCell('shots'), getCell('shotsLeft')] : []),
    ];
    return createAnnotation(sourceCells, {
      ...weapon,
      name,
      ...(/total/i.test(getTitle('strike')) && { hasTotalBonuses: true }),
    });
  }
  if (
    nameColumnType === 'armour' ||
    nameColumnType === 'locations' ||
    hasColumn('rating') ||
    (!label && /d\.?c/i.test(getTitle('max')))
  ) {
    const [remaining, max = remaining] =
      parseCellNumbers(totalColumn && getCell(totalColumn)) ?? [];
    const isSdc =
      /s\.?d/i.test(getTitle('max')) || (!/m\.?d/i.test(getTitle('max')) && !!getNumber('rating'));
    if (!totalColumn || !max) return;
    return createAnnotation(
      getSourceCells(
        totalColumn,
        'rating',
        ...(totalColumn === 'remaining' ? [] : ['remaining' as const]),
      ),
      {
        kind: 'counter',
        name,
        counterKind: isSdc ? 'armour' : 'mdc',
        max,
        remaining: getNumber('remaining') ?? remaining,
        armourRating: getNumber('rating'),
        isLocation: nameColumnType === 'locations' && !/body|torso/i.test(name),
      },
    );
  }
  if (nameColumnType === 'saves' || nameColumnType === 'labels' || (label && !matchSkill(name))) {
    const addendCells = [...getCells('base'), ...getCells('bonus')];
    const valueCell = totalColumn
      ? (getCell(totalColumn) ?? getCell('remaining'))
      : addendCells.length === 1
        ? addendCells[0]
        : undefined;
    if (!valueCell || /^\p{L}+-\d|\d-\p{L}/u.test(valueCell.text)) return;
    const remainingCell =
      label?.kind === 'counter' && valueCell !== getCell('remaining') && getCell('remaining');
    const isSave = nameColumnType === 'saves' || label?.kind === 'save';
    const sign =
      isSave &&
      /^\d/.test(valueCell.text) &&
      (!totalColumn || Number(parseCellNumbers(valueCell)) < 8)
        ? '+'
        : '';
    const fieldText = `${name}${formatCell('against', ' (', ')')}: ${remainingCell ? `${remainingCell.text}/` : sign}${valueCell.text}`;
    return annotateCells(
      [nameCell, valueCell, remainingCell, getCell('against')],
      isSave ? `Saves\n${label || /\bv/i.test(name) ? '' : 'vs '}${fieldText}` : fieldText,
    );
  }

  const levelCells = cells.filter((_, index) => columns[index] === 'byLevel');
  if (!totalColumn && levelCells.some(parseCellNumbers))
    return createAnnotation([nameCell, ...levelCells], {
      kind: 'skill',
      name,
      totalsByLevel: levelCells.map(parseCellNumbers),
    });
  const totals = parseCellNumbers(totalColumn && getCell(totalColumn))?.concat(
    getNumber('second') || [],
  );
  const bases = parseCellNumbers(getCell('base'));
  const isKnown = !!matchSkill(name);
  const isSkillTable = nameColumnType === 'skills' || hasColumn('base') || hasColumn('gain');
  if (!isKnown && !totals && !bases) return;
  // Without a total, every addend must parse, or the computed rating would be wrong.
  const addendCells = (['base', 'gain', 'bonus', 'learned'] as const).flatMap(getCells);
  if (!totals && !addendCells.every(parseCellNumbers)) return;
  const bonusCells = getCells('bonus').filter(parseCellNumbers);
  const skill: ParsedField = {
    kind: 'skill',
    name,
    totals: totals?.[0] ? totals : undefined,
    bases: bases?.[0] ? bases : undefined,
    gains: parseCellNumbers(getCell('gain')),
    bonus: bonusCells.length
      ? bonusCells.reduce((sum, bonusCell) => sum + (parseCellNumbers(bonusCell)?.[0] ?? 0), 0)
      : undefined,
    learnedAt: getNumber('learned') || undefined,
  };
  // If the total is unparseable and there is no base, leave the row for the notes.
  if (
    !totals &&
    !bases &&
    totalColumn &&
    cells[columns.indexOf(totalColumn)]?.text.match(/\d|date|#/)
  )
    return;
  const annotation = createAnnotation(
    [
      nameCell,
      ...[
        totalColumn && getCell(totalColumn),
        getCell('base'),
        getCell('gain'),
        getCell('learned'),
        getCell('second'),
      ].filter(parseCellNumbers),
      ...bonusCells,
    ],
    skill,
  );
  return isKnown || isSkillTable
    ? annotation
    : { ...annotation, fields: [], choices: [{ label: describeField(skill), fields: [skill] }] };
}
