import { MAX_FOES } from '../core/fight/fight';
import { MAX_NUMBER, MAX_SKILLS } from '../core/limits';
import type { ValidationError } from '../core/validation';
import type { RecordError } from '../formats/format-error';
import type { UnsupportedFileKind } from '../import/import-error';
import type { AppError } from '../state/app-error';

const formatCount = (count: number) => count.toLocaleString('en');

const EXPECTED_TOKENS = {
  term: 'dice such as 2D6, or a number,',
  bracket: 'a closing bracket',
  operator: '+, - or a unit such as M.D.',
};

const UNSUPPORTED_FILES: Record<UnsupportedFileKind, string> = {
  image:
    "That is a picture. Copy the text in it with your phone's camera or photo app, and paste that.",
  legacyOffice:
    'That is an old Excel or Word file (.xls, .doc), or has a password. Save it as .xlsx with no password, or paste its text.',
  ods: 'That is an .ods file. Save it as .xlsx, or paste its cells.',
  wordProcessor: 'That is a word processor file. Copy its text and paste that.',
  word: 'That is a Word file. Open it, copy its text and paste that.',
  archive: 'That is an archive, not an .xlsx workbook. Unpack it, or export it as .xlsx or CSV.',
};

/** Turns a property name such as `weaponBonuses` into words. */
const formatField = (field: string) =>
  field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** The predicate of a sentence about a record or a backup: "This backup is damaged". */
export function formatRecordError(error: RecordError) {
  if (error.code === 'newerVersion') return 'is from a newer version of Tens';
  const field = formatField(error.field);
  if (error.code === 'listTooLong') return `has more than ${formatCount(error.max)} ${field}`;
  if (error.code === 'textTooLong')
    return `has more than ${formatCount(error.max)} characters in its ${field}`;
  return field ? `is damaged, in its “${field}”` : 'is damaged';
}

function formatSheetError(error: ValidationError) {
  if (error.code === 'listTooLong') return `That sheet ${formatRecordError(error)}.`;
  if (error.code === 'textTooLong' && error.field === 'notes')
    return `That sheet leaves more than ${formatCount(error.max)} characters of notes. Take some of its story out.`;
  if (error.code === 'numberOutOfRange' && ['level', 'learnedAt'].includes(error.field))
    return `That sheet has level ${error.value}, and levels run from 1 to ${error.max}.`;
  return formatError(error);
}

/** For each code, the message, or a function that builds it from the error's values. */
const MESSAGES: {
  [Code in AppError['code']]: string | ((error: AppError & { code: Code }) => string);
} = {
  diceSyntax: ({ expected, position, excerpt }) =>
    `Expected ${EXPECTED_TOKENS[expected]} ${excerpt ? `at character ${position}, “${excerpt}”` : 'at the end'}.`,
  zeroDice: ({ excerpt }) =>
    `“${excerpt}” cannot be rolled: dice, sides and multipliers start at 1.`,
  tooManyDice: 'A formula has at most 1,000 dice.',
  formulaTooLong: 'A formula has at most 120 characters.',
  tooManySides: 'A die has at most 1,000 sides.',
  diceNumberTooLarge: 'A number is at most 999,999.',
  wrongFaceCount: ({ diceCount }) =>
    `Type a number for each die, ${diceCount} in all, with spaces between.`,
  invalidFace: ({ dieIndex, sides }) => `Die ${dieIndex + 1} must be from 1 to ${sides}.`,
  zeroMultiplier: 'A bracket cannot be multiplied by zero.',
  zeroCost: 'Dice per point need a cost of 1 or more.',

  skillLineSyntax: 'Type a name and then its total, as in “swim 65”. Put commas between skills.',
  skillNameTooLong: 'That name is too long.',
  skillTotalTooLarge: `Use a whole number from 0 to ${MAX_NUMBER}.`,
  tooManyTotals: ({ name, partCount }) =>
    `${name} has ${partCount || 'no'} percentage${partCount > 1 ? 's' : ''}.`,
  tooManyTotalsForNewSkill: ({ name }) =>
    `Add ${name} with fewer numbers, then edit the skill to add the rest.`,

  newerVersion: 'That is from a newer version of Tens.',
  invalidField: ({ field }) => `That value does not fit “${formatField(field)}”.`,
  textTooLong: ({ field, max, excerpt }) =>
    field === 'notes'
      ? `Notes hold at most ${formatCount(max)} characters.`
      : `"${excerpt}…" is too long: a name has at most ${max} characters.`,
  listTooLong: ({ field, max }) =>
    `That is past the limit of ${formatCount(max)} ${formatField(field)}.`,
  numberOutOfRange: ({ value, min, max }) =>
    `The number ${value} is past the limit, which is ${formatCount(value < min ? min : max)}.`,

  tooManyCharacters: 'Tens keeps at most 1,000 characters. Delete one first.',
  tooManyFoes: `A fight holds at most ${MAX_FOES} foes.`,
  historyChanged: 'Another tab has made a later change, so nothing was undone or redone.',
  exchangeEnded: 'That attack is already over.',
  zeroDuration: 'An effect lasts 1 melee or more. Leave the time out to end it yourself.',
  effectNameMissing: 'Start with a name, as in “stunned -4, 2 melees”.',
  unexpectedEffectText: ({ excerpt }) =>
    `“${excerpt}” is not a modifier, protection or duration. Try “-4”, “-10% skills”, “50 M.D.C.” or “2 melees”.`,
  characterRestored: 'That character was brought back in another tab.',

  linkReaderNotLoaded: 'Part of Tens did not load. Reload to open this link.',
  backupTruncated: 'This backup was cut short or altered. Nothing was changed.',
  notBackup: 'That is not a Tens backup.',
  invalidBackup: ({ cause }) => `This backup ${formatRecordError(cause)}. Nothing was changed.`,
  tooLargeForLink: 'This is too much for a link, whose limit is 16,000 characters.',
  invalidForLink: 'This holds a value past the limits of Tens, so no link was made.',
  linkFromNewerVersion:
    'This link is from a newer version of Tens, or was altered. Update Tens and try again.',
  linkTooLong: 'This link is past the limit of 16,000 characters.',
  linkPayloadTooLarge: 'This link unpacks to more than the limit of 256 kB.',
  linkCorrupt: 'This link was cut short or altered, so nothing was changed. Ask for it again.',
  backupTooLarge: 'That file is past the limit of 300 MB for a backup.',

  gearNameMissing: 'Start with a name, as in “Knife 1D6”.',
  conflictingGearFields: 'Those numbers cannot all belong to one item. Leave one out.',
  tooManyNumbers: 'That sheet has more than 20,000 numbers. Import one character at a time.',
  tooManyWords: 'That sheet has more than 50,000 words. Import one character at a time.',
  tooManyColumns: 'That sheet has more than 1,000 columns. Import one character at a time.',
  binaryText: 'That is a file, not text. Use Open file, or copy its text and paste that.',
  pdfReaderNotLoaded:
    'The PDF reader could not be fetched. Go online once to open a PDF. After that it works offline.',
  pdfReaderUnsupported:
    'This browser is too old for the PDF reader. Update it, or paste the sheet’s text.',
  pdfHasNoText:
    'That PDF has no text, so it is probably a scan. Type the numbers into the box instead.',
  pdfHasPassword: 'That PDF needs a password. Save a copy without one, and open that.',
  pdfTooLong:
    'That PDF has over 40 pages, or over 5,000 pieces of text on one. Save only the character’s pages.',
  pdfCorrupt: 'That PDF is damaged, and could not be read.',
  fileTooLarge: "That file is over 10 MB. Copy the character's text or cells and paste them.",
  fileUnreadable: 'That file could not be opened. Save it to this device and try again.',
  unknownEncoding: 'Tens cannot read the text in that file. Save it as UTF-8, or paste its text.',
  emptyFile: 'That file is empty. Choose another.',
  invalidJson: 'That JSON is cut short or damaged. Export it again, and copy all of it.',
  notRoll20:
    'That JSON is not an export of the Roll20 sheet "Palladium Rifts by Grinning Gecko". Paste the character as text instead.',
  tooManyRoll20Rows: `That sheet has more than ${MAX_SKILLS} skills or other rows in one list.`,
  workbookCorrupt: 'That workbook is damaged. Save it again, or copy its cells and paste them.',
  emptyWorkbook: 'That workbook is empty. Choose another.',
  tooManyCells:
    "That workbook spans more than 500,000 cells. Copy the character's cells and paste them.",
  noCharacterFound:
    'No skills, level or attributes were found. Try a list like "Prowl 45, Cook 60".',
  workbookTooLarge:
    "That file holds too much: the limit is about 4 MB unpacked. Copy the character's cells and paste them.",
  sheetTooLarge: 'That text is over 1 MB. Import one character at a time.',
  unsupportedFile: ({ kind }) => UNSUPPORTED_FILES[kind],
  invalidSheet: ({ cause }) => formatSheetError(cause),
  unexpectedGearText: ({ excerpt }) => `Tens did not understand “${excerpt}”.`,
  notDiceOrNumber: ({ excerpt }) => `“${excerpt}” is neither dice nor one number.`,
  invalidGearDice: ({ excerpt, cause }) => `In “${excerpt}”: ${formatError(cause)}`,
};

export function formatError(error: AppError): string {
  const message = MESSAGES[error.code] as string | ((error: AppError) => string);
  return typeof message === 'string' ? message : message(error);
}
