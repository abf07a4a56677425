/** A run of text, a form field or a tick box on a page, in points from the top left corner. */
export type Box = {
  kind: 'text' | 'field' | 'ticked' | 'unticked';
  text: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
};

export const getHeight = ({ top, bottom }: Box) => bottom - top;
const getMiddle = ({ top, bottom }: Box) => (top + bottom) / 2;

/** Groups `boxes` into rows, from the top, and orders each row from the left. */
export function groupIntoRows(boxes: Box[]) {
  const rows: Box[][] = [];
  for (const box of boxes.toSorted((a, b) => getMiddle(a) - getMiddle(b))) {
    const row = rows.at(-1);
    const first = row?.[0];
    const isInRow =
      first && getMiddle(box) - getMiddle(first) < 0.5 * Math.max(getHeight(box), getHeight(first));
    if (isInRow) row.push(box);
    else rows.push([box]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}
