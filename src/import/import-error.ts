import type { DiceError } from '../core/roll/dice-error';
import type { ValidationError } from '../core/validation';

export type UnsupportedFileKind =
  'image' | 'legacyOffice' | 'ods' | 'wordProcessor' | 'word' | 'archive';

/** Why a sheet, a file or a typed line could not be imported. */
export type ImportError =
  | {
      code:
        | 'sheetTooLarge'
        | 'tooManyNumbers'
        | 'tooManyWords'
        | 'tooManyColumns'
        | 'binaryText'
        | 'fileTooLarge'
        | 'fileUnreadable'
        | 'unknownEncoding'
        | 'emptyFile'
        | 'pdfReaderNotLoaded'
        | 'pdfReaderUnsupported'
        | 'pdfHasNoText'
        | 'pdfHasPassword'
        | 'pdfTooLong'
        | 'pdfCorrupt'
        | 'invalidJson'
        | 'notRoll20'
        | 'tooManyRoll20Rows'
        | 'workbookCorrupt'
        | 'emptyWorkbook'
        | 'workbookTooLarge'
        | 'tooManyCells'
        | 'noCharacterFound'
        | 'gearNameMissing'
        | 'conflictingGearFields';
    }
  | { code: 'unsupportedFile'; kind: UnsupportedFileKind }
  | { code: 'invalidSheet'; cause: ValidationError }
  | { code: 'unexpectedGearText' | 'notDiceOrNumber'; excerpt: string }
  | { code: 'invalidGearDice'; excerpt: string; cause: DiceError };
