import type { UnsupportedFileKind } from './import-error';

/**
 * Magic-number patterns of common unsupported file types, each with its user-facing error message.
 */
const UNSUPPORTED_SIGNATURES: [RegExp, UnsupportedFileKind][] = [
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(?:hei|mif|avif))/s, 'image'],
  [/^\xd0\xcf/, 'legacyOffice'],
  [/^PK.*opendocument\.spreadsheet/s, 'ods'],
  [/^\{\\rtf|^PK.*opendocument/s, 'wordProcessor'],
];

const getFileHeader = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 100));

/** Returns a user-facing error message if `bytes` starts with an unsupported file signature. */
export const findUnsupportedFileError = (bytes: Uint8Array) =>
  UNSUPPORTED_SIGNATURES.find(([signature]) => signature.test(getFileHeader(bytes)))?.[1];

/** An xlsx file is a zip archive. */
export const isZip = (bytes: Uint8Array) => getFileHeader(bytes).startsWith('PK\x03\x04');

export const isPdf = (bytes: Uint8Array) => getFileHeader(bytes).includes('%PDF-');
