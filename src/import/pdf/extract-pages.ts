import type * as Pdfjs from 'pdfjs-dist';
import { MAX_PDF_BOXES, MAX_PDF_PAGES } from '../../core/limits';
import { err, ok, type Result } from '../../core/result';
import type { ImportError } from '../import-error';
import type { Box } from './box';

export type PdfLibrary = Pick<typeof Pdfjs, 'getDocument' | 'Util'>;

/** The part of a form widget's data that is read here. The library leaves it untyped. */
type Widget = {
  fieldType?: string;
  fieldValue?: string | string[] | null;
  rect: [number, number, number, number];
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
  hidden?: boolean;
};

/** The share of a font's size that lies above the baseline. */
const ASCENT = 0.8;

function listWidgetBoxes(
  widget: Widget,
  [x1 = 0, y1 = 0]: number[],
  [x2 = 0, y2 = 0]: number[],
): Box[] {
  const bounds = {
    left: Math.min(x1, x2),
    right: Math.max(x1, x2),
    top: Math.min(y1, y2),
    bottom: Math.max(y1, y2),
  };
  if (widget.checkBox || widget.radioButton) {
    const isTicked = widget.fieldValue === (widget.exportValue ?? widget.buttonValue);
    return [{ ...bounds, kind: isTicked ? 'ticked' : 'unticked', text: '' }];
  }
  if (widget.fieldType !== 'Tx' && widget.fieldType !== 'Ch') return [];
  const values = [widget.fieldValue ?? []]
    .flat()
    .map(
      (value) =>
        widget.options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value,
    );
  const text = values.join(', ').replace(/\r\n?/g, '\n').trim();
  // A tall field stands in the row of its first line.
  const bottom = bounds.bottom - bounds.top > 36 ? bounds.top + 14 : bounds.bottom;
  return [{ ...bounds, bottom, kind: 'field', text }];
}

async function listPageBoxes({ Util }: PdfLibrary, page: Pdfjs.PDFPageProxy) {
  const viewport = page.getViewport({ scale: 1 });
  const [{ items }, widgets] = await Promise.all([
    page.getTextContent(),
    page.getAnnotations() as Promise<Widget[]>,
  ]);
  const textBoxes = items.flatMap((item): Box[] => {
    // A line of underscores or dots only marks where to write.
    if (!('str' in item) || !/[^\s_]/.test(item.str)) return [];
    const [, , skew = 0, scale = 0, left = 0, baseline = 0] = Util.transform(
      viewport.transform,
      item.transform,
    );
    const size = Math.hypot(skew, scale);
    const blank = /_{2,}\s*$/.exec(item.str)?.[0].length ?? 0;
    const top = baseline - ASCENT * size;
    return [
      {
        kind: 'text',
        text: item.str.replace(/_{2,}/g, ' ').trim(),
        left,
        right: left + item.width * (1 - blank / item.str.length),
        top,
        bottom: top + size,
      },
    ];
  });
  const widgetBoxes = widgets
    .filter(({ hidden }) => !hidden)
    .flatMap((widget) => {
      const [x1, y1, x2, y2] = widget.rect;
      return listWidgetBoxes(
        widget,
        viewport.convertToViewportPoint(x1, y1),
        viewport.convertToViewportPoint(x2, y2),
      );
    });
  return [...textBoxes, ...widgetBoxes];
}

/** Returns the boxes of each page of the PDF in `bytes`. */
export async function extractPages(
  library: PdfLibrary,
  bytes: Uint8Array,
): Promise<Result<Box[][], ImportError>> {
  const task = library.getDocument({
    data: bytes,
    verbosity: 0,
    disableFontFace: true,
    useWorkerFetch: false,
  });
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MAX_PDF_PAGES) return err({ code: 'pdfTooLong' });
    const pages: Box[][] = [];
    for (let pageNumber = 1; pageNumber <= pdf.numPages; pageNumber++) {
      const boxes = await listPageBoxes(library, await pdf.getPage(pageNumber));
      if (boxes.length > MAX_PDF_BOXES) return err({ code: 'pdfTooLong' });
      pages.push(boxes);
    }
    return pages.flat().some(({ text }) => text) ? ok(pages) : err({ code: 'pdfHasNoText' });
  } catch (error) {
    return err({
      code: (error as Error).name === 'PasswordException' ? 'pdfHasPassword' : 'pdfCorrupt',
    });
  } finally {
    task.destroy();
  }
}
