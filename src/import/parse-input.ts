import { MAX_FILE_BYTES, MAX_PASTE_LENGTH, MAX_SKILLS } from '../core/limits';
import { err, ok, type Result } from '../core/result';
import { isStatBlock, parseStatBlock } from '../formats/stat-block/parse-stat-block';
import { filterFieldsByKind } from './builder/gear';
import { addSkillTotalQuestions } from './builder/questions';
import { findUnsupportedFileError, isPdf, isZip } from './file-type';
import type { ImportError } from './import-error';
import type { ParsedSheet } from './parsed-sheet';
import { extractPages, type PdfLibrary } from './pdf/extract-pages';
import { formatPages } from './pdf/format-pages';
import { parseRoll20Export } from './roll20/parse-roll20';
import { convertDelimitedToGrid } from './spreadsheet/delimited-text';
import { parseSheetsWithTables } from './spreadsheet/parse-tables';
import { parseSingleSheet } from './text/parse-text';

const JSON_START_PATTERN = /^\s*(?:\/\/.*\n)?(?:\[\s*)?\{\s*["}/]/;

/** Far above any real character's count. Parsing more would block the main thread. */
const MAX_NUMBERS = 40 * MAX_SKILLS;
/** About three times the capacity of a character's notes. */
const MAX_WORDS = 50_000;
const MAX_COLUMNS = 1000;

/** Parses a Tens stat block exactly, and any lines that the user added to it as free text. */
function parseStatBlockSheet(rawText: string): ParsedSheet {
  const text = rawText.replace(/\r\n?/g, '\n');
  const { character, unparsedLines: rest } = parseStatBlock(text);
  const unparsedLineSet = new Set(rest.map((line) => line.trim()));
  const spans: { start: number; end: number }[] = [];
  const freeText = text.replace(/[^\n]+/g, (line, start: number) => {
    if (!line.trim() || unparsedLineSet.has(line.trim())) return line;
    spans.push({ start, end: start + line.length });
    return ' '.repeat(line.length);
  });
  // Do not treat the first added line as the character's name.
  const annotations = parseSingleSheet(freeText).annotations.filter(
    ({ fields }) => !character.name || fields[0]?.kind !== 'name',
  );
  return { text, annotations: [{ spans, fields: [] }, ...annotations], base: character };
}

function parseWithinLimits(text: string): Result<ParsedSheet[], ImportError> {
  if (text.length > MAX_PASTE_LENGTH) return err({ code: 'sheetTooLarge' });
  if (isStatBlock(text)) return ok([parseStatBlockSheet(text)]);
  if ((text.match(/\d+/g)?.length ?? 0) > MAX_NUMBERS) return err({ code: 'tooManyNumbers' });
  if ((text.match(/\p{L}+/gu)?.length ?? 0) > MAX_WORDS) return err({ code: 'tooManyWords' });
  if (text.split('\n').some((line) => line.split(/[\t|]/).length > MAX_COLUMNS))
    return err({ code: 'tooManyColumns' });
  return ok(parseSheetsWithTables(text));
}

/**
 * Removes duplicate sheets and adds skill total questions. Copies every `player` field to every
 * sheet, so that all player names are redacted from all characters.
 */
function finalizeSheets(result: Result<ParsedSheet[], ImportError>) {
  if (!result.ok) return result;
  const sheetsByText = new Map(result.value.map((sheet) => [sheet.text.trim(), sheet]));
  const sheets = [...sheetsByText.values()].map(addSkillTotalQuestions);
  const playerFields = sheets.flatMap(({ annotations }) =>
    annotations.flatMap((annotation) => filterFieldsByKind(annotation.fields, 'player')),
  );
  if (sheets.length < 2 || !playerFields.length) return ok(sheets);
  return ok(
    sheets.map((sheet) => ({
      ...sheet,
      annotations: [...sheet.annotations, { spans: [], fields: playerFields }],
    })),
  );
}

/**
 * Parses the sheets in `text`, detecting its format: Roll20 JSON, TSV, CSV, stat block or free
 * text.
 */
export async function parseSheetsFromText(
  text: string,
): Promise<Result<ParsedSheet[], ImportError>> {
  if (text.length > MAX_PASTE_LENGTH) return err({ code: 'sheetTooLarge' });
  if (text.startsWith('%PDF') || text.includes('\0')) return err({ code: 'binaryText' });
  // Strip a Markdown code fence, which is common in text copied from a chat.
  const body = text.replace(/^\s*```\w*\r?\n/, '').replace(/\n```\s*$/, '');
  if (JSON_START_PATTERN.test(body)) return finalizeSheets(parseRoll20Export(body));
  return finalizeSheets(
    parseWithinLimits((!isStatBlock(body) && (await convertDelimitedToGrid(body))) || body),
  );
}

/**
 * Parses the sheets in `file`. Detects the format from its content, since file extensions are
 * unreliable.
 */
export async function parseSheetsFromFile(
  file: File,
  loadPdfLibrary: () => Promise<PdfLibrary>,
): Promise<Result<ParsedSheet[], ImportError>> {
  if (file.size > MAX_FILE_BYTES) {
    return err({ code: 'fileTooLarge' });
  }
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return err({ code: 'fileUnreadable' });
  const bytes = new Uint8Array(buffer);
  const kind = findUnsupportedFileError(bytes);
  if (kind) return err({ code: 'unsupportedFile', kind });
  if (isPdf(bytes)) {
    const library = await loadPdfLibrary().catch(() => undefined);
    if (!library) return err({ code: 'pdfReaderUnsupported' });
    const pages = await extractPages(library, bytes);
    return pages.ok ? finalizeSheets(parseWithinLimits(formatPages(pages.value))) : pages;
  }
  if (isZip(bytes)) {
    const grid = await (await import('./spreadsheet/xlsx')).convertXlsxToGrid(bytes);
    return grid.ok ? finalizeSheets(parseWithinLimits(grid.value)) : grid;
  }
  // UTF-16 (Notepad's "Unicode") uses two bytes per character.
  if (bytes.length > 2 * MAX_PASTE_LENGTH) return err({ code: 'sheetTooLarge' });
  const { detect } = (await import('chardet')).default;
  let text: string;
  try {
    text = new TextDecoder(detect(bytes) ?? undefined, { fatal: true }).decode(bytes);
  } catch {
    return err({ code: 'unknownEncoding' });
  }
  return text.trim() ? parseSheetsFromText(text) : err({ code: 'emptyFile' });
}
