import readXlsxFile from 'read-excel-file/universal';
import { err, ok, type Result } from '../../core/result';
import type { ImportError } from '../import-error';
import { formatGrid } from './grid';
import { parseSheetsWithTables } from './parse-tables';
import { sanitizeWorkbook } from './sanitize-workbook';

/** Matches the names of lookup tabs, in which templates list every skill for their formulas. */
const REFERENCE_TAB_PATTERN =
  /\b(?:look-?ups?|ref(?:erence)?s?|database|master|tables|lists|instructions)\b/i;
/** A heading that closes any table or section left open by the previous tab. */
const TAB_SEPARATOR = '\n\nCharacter sheet\n';

// A spreadsheet converts "6/5" to a date, whose digits would be misparsed as a rating.
const formatCell = (cell: unknown) => (cell instanceof Date ? '(a date)' : `${cell ?? ''}`);

const MAX_COVER_LENGTH = 2000;

/** A cover tab has no character data, although its unlabelled title parses as a name. */
const isCoverTab = (tab: string) =>
  tab.length < MAX_COVER_LENGTH &&
  parseSheetsWithTables(tab).every(({ text, annotations }) =>
    annotations.every(
      ({ fields: [firstField] }) =>
        firstField?.kind === 'player' || (firstField?.kind === 'name' && !/\bname\b/i.test(text)),
    ),
  );

/** Converts the tabs of an xlsx file to one grid text. A formula cell gives its cached value. */
export async function convertXlsxToGrid(bytes: Uint8Array): Promise<Result<string, ImportError>> {
  let worksheets: { sheet: string; data?: unknown[][] }[];
  try {
    const sanitized = sanitizeWorkbook(bytes);
    if (!sanitized.ok) return sanitized;
    worksheets = await readXlsxFile(new Uint8Array(sanitized.value).buffer);
  } catch {
    return err({ code: 'workbookCorrupt' });
  }
  // A chart tab has no `data`.
  const tabs = worksheets
    .map(({ sheet, data = [] }) => ({
      sheet,
      text: formatGrid(data.map((row) => row.map(formatCell))),
    }))
    .filter(({ text }) => text);
  if (!tabs.length) return err({ code: 'emptyWorkbook' });
  const characterTabs = tabs.filter(({ sheet }) => !REFERENCE_TAB_PATTERN.test(sheet));
  const importedTabs = characterTabs.length ? characterTabs : tabs;
  const skippedTabNames = tabs
    .filter((tab) => !importedTabs.includes(tab))
    .map(({ sheet }) => sheet);
  const skippedNote = skippedTabNames.length
    ? `\n\nNotes: these tabs were left out: ${skippedTabNames.join(', ')}`
    : '';
  const texts = importedTabs.map(({ text }) => text);
  // Move cover tabs to the end as notes, since a sheet's first line may be parsed as the
  // character's name.
  const covers = texts.splice(
    0,
    texts.findIndex((text) => !isCoverTab(text)),
  );
  return ok([texts.join(TAB_SEPARATOR), ...covers].join('\n\nNotes\n') + skippedNote);
}
