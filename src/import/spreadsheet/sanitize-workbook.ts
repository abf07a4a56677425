import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { MAX_FILE_BYTES } from '../../core/limits';
import { err, ok, type Result } from '../../core/result';
import type { ImportError } from '../import-error';

const MAX_XML_BYTES = 4_000_000;
/** An archive's declared uncompressed size may be false, so the compressed size is limited too. */
const MAX_COMPRESSED_XML_BYTES = 500_000;
const MAX_CELLS = 500_000;
const MAX_EXCEL_ROW = 1_048_576;

/**
 * Returns the area of the used range. The xlsx library allocates every cell in it, even empty ones.
 */
function countSpannedCells(xml: string) {
  let rowCount = 0;
  let columnCount = 0;
  for (const [, letters = '', digits] of xml.matchAll(/\sr\s?=\s?["']([A-Z]*)(\d+)/g)) {
    if (Number(digits) > MAX_EXCEL_ROW) return Infinity;
    if (!letters) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rowCount = Math.max(rowCount, Number(digits));
    columnCount = Math.max(columnCount, column);
  }
  return rowCount * columnCount;
}

const EMPTY_CELL_PATTERN = /<c\b[^<>]*(?:\/>|><\/c>)|<dimension\b[^<>]*\/>/g;
const EMPTY_ROW_PATTERN = /<row\b[^<>]*(?:\/>|>\s*<\/row>)/g;
const NUMBER_CELL_PATTERN =
  /<c\b([^<>]*)>(?:<f\b[^<>]*(?:\/>|>[^<]*<\/f>))?<v>(-?[\d.]+(?:E[+-]?\d+)?)<\/v><\/c>/gi;
const getXmlAttribute = (tag: string, name: string) =>
  new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

/**
 * Returns, for each cell style, whether it displays 2.05 as 205%. The xlsx library does not expose
 * this.
 */
function detectPercentStyles(stylesXml: string) {
  const customPercentTags = (stylesXml.match(/<numFmt\b[^<>]*/g) ?? []).filter((tag) =>
    getXmlAttribute(tag, 'formatCode')
      ?.replace(/&quot;.*?&quot;|\\./g, '')
      .includes('%'),
  );
  const percentFormatIds = new Set([
    '9',
    '10',
    ...customPercentTags.map((tag) => getXmlAttribute(tag, 'numFmtId')),
  ]);
  const tags = stylesXml.split('<cellXfs')[1]?.match(/<xf\b[^<>]*/g) ?? [];
  return tags.map((tag) => percentFormatIds.has(getXmlAttribute(tag, 'numFmtId')));
}

/**
 * Removes empty cells, converts percentages to text and enforces size limits. Throws if the archive
 * is corrupt.
 */
export function sanitizeWorkbook(bytes: Uint8Array): Result<Uint8Array, ImportError> {
  const size = { xml: 0, compressed: 0 };
  const isWithinLimits = () =>
    size.xml <= 2 * MAX_FILE_BYTES && size.compressed <= MAX_COMPRESSED_XML_BYTES;
  let isWordDocument = false;
  const entries = unzipSync(bytes, {
    filter: (entry) => {
      isWordDocument ||= entry.name.startsWith('word/');
      if (!/\.(?:xml|rels)$/.test(entry.name)) return false;
      size.xml += entry.originalSize;
      size.compressed += entry.compression ? entry.size : 0;
      return isWithinLimits();
    },
  });

  if (isWordDocument) return err({ code: 'unsupportedFile', kind: 'word' });
  if (!isWithinLimits()) return err({ code: 'workbookTooLarge' });
  if (!entries['xl/workbook.xml']) return err({ code: 'unsupportedFile', kind: 'archive' });
  const isPercentByStyle = detectPercentStyles(
    strFromU8(entries['xl/styles.xml'] ?? new Uint8Array()),
  );
  const totals = { length: 0, cells: 0 };
  for (const [name, entry] of Object.entries(entries)) {
    const xml = strFromU8(entry)
      .replace(EMPTY_CELL_PATTERN, '')
      .replace(EMPTY_ROW_PATTERN, '')
      .replace(NUMBER_CELL_PATTERN, (cell, tag: string, value: string) =>
        isPercentByStyle[Number(getXmlAttribute(tag, 's'))] &&
        (getXmlAttribute(tag, 't') ?? 'n') === 'n'
          ? `<c r="${getXmlAttribute(tag, 'r')}" t="str"><v>${Math.round(Number(value) * 100)}%</v></c>`
          : cell,
      );
    totals.length += xml.length;
    totals.cells += countSpannedCells(xml);
    entries[name] = strToU8(xml);
  }
  if (totals.length > MAX_XML_BYTES) return err({ code: 'workbookTooLarge' });
  if (totals.cells > MAX_CELLS) return err({ code: 'tooManyCells' });
  return ok(zipSync(entries, { level: 0 }));
}
