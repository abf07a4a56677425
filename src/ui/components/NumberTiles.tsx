import type { ComponentChildren } from 'preact';
import { useIncrementalCount } from '../controls/incremental-render';
import './number-tiles.css';

type Props<RowData> = { rows: RowData[]; children: (row: RowData) => ComponentChildren };

/**
 * A grid of display-only tiles. Renders the first few immediately, and the rest over the following
 * frames.
 */
export function NumberTiles<RowData>({ rows, children }: Props<RowData>) {
  const visibleCount = useIncrementalCount(8, 30, rows.length);
  return <div class="tiles number-tiles">{rows.slice(0, visibleCount).map(children)}</div>;
}
