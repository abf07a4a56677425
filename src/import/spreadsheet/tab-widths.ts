import { type GridCell, parseGrid } from './grid';

/** A longer cell, such as a remark, does not widen its column. */
const MAX_COLUMN_WIDTH = 40;

const getWidth = ({ start, end }: GridCell) => end - start;

/** Maps the offset of each tab in `text` to the number of spaces that lines up the columns of its table. */
export function computeTabWidths(text: string) {
  const tables: GridCell[][][] = [[]];
  for (const row of parseGrid(text)) {
    if (row.length > 1) tables.at(-1)?.push(row.slice(0, -1));
    else tables.push([]);
  }
  const widthsByOffset = new Map<number, number>();
  for (const rows of tables) {
    const columnWidths: number[] = [];
    for (const row of rows)
      for (const [index, cell] of row.entries())
        columnWidths[index] = Math.max(
          columnWidths[index] ?? 0,
          getWidth(cell) > MAX_COLUMN_WIDTH ? 0 : getWidth(cell),
        );
    for (const row of rows)
      for (const [index, cell] of row.entries())
        widthsByOffset.set(cell.end, Math.max(0, (columnWidths[index] ?? 0) - getWidth(cell)) + 2);
  }
  return widthsByOffset;
}
