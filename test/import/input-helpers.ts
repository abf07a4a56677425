import { readFileSync } from 'node:fs';
import type { Result } from '../../src/core/result';
import { buildCharacter } from '../../src/import/builder/build-character';
import { parseSheetsFromFile, parseSheetsFromText } from '../../src/import/parse-input';
import { getErrorMessage } from '../support/error-message';

export const readFixtureBytes = (name: string) =>
  new Uint8Array(readFileSync(new URL(`../fixtures/sheets/${name}`, import.meta.url)));

export const parseFileContent = (content: BlobPart) =>
  parseSheetsFromFile(new File([content], 'sheet'));

function getValueOrThrow<T>(result: Result<T>) {
  if (!result.ok) throw new Error(getErrorMessage(result));
  return result.value;
}

/**
 * Builds the first sheet's character with no question answered. Throws if parsing or building
 * failed.
 */
function buildFirstCharacter(result: Awaited<ReturnType<typeof parseSheetsFromText>>) {
  const sheets = getValueOrThrow(result);
  return {
    sheets,
    sheet: sheets[0],
    character: getValueOrThrow(buildCharacter(sheets[0])),
  };
}

export const importFromText = async (text: string) =>
  buildFirstCharacter(await parseSheetsFromText(text));
export const importFromFile = async (content: BlobPart) =>
  buildFirstCharacter(await parseFileContent(content));
