import { readdirSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLink } from '../../src/formats/link/create-link';
import { parseLink } from '../../src/formats/link/parse-link';
import { formatStatBlock } from '../../src/formats/stat-block/format-stat-block';
import { buildCharacter } from '../../src/import/builder/build-character';
import { parseSheetsFromText } from '../../src/import/parse-input';
import { SEEDED_RUNS } from '../support/arbitrary';
import { anyTextMutations, mutateText } from '../support/mutations';
import { PLAYER, sheetArbitrary } from './generate-sheet';
import {
  getAnnotatedLines,
  importSheet,
  importSheets,
  listDisplayedValues,
  readSheetFixture,
  unwrapResult,
} from './import-helpers';

const partySheets = readdirSync(new URL('../fixtures/sheets/party', import.meta.url)).map((file) =>
  readSheetFixture(`party/${file}`),
);
const validTextArbitrary = fc.oneof(
  sheetArbitrary.map(({ text }) => text),
  fc.constantFrom(...partySheets),
);
const textArbitrary = fc.oneof(
  validTextArbitrary,
  fc.tuple(validTextArbitrary, anyTextMutations).map((pair) => mutateText(...pair)),
);

const testProperty = (title, arbitrary, predicate) =>
  test(title, { timeout: 60_000 }, () =>
    fc.assert(fc.property(arbitrary, predicate), {
      ...SEEDED_RUNS,
      endOnFailure: true,
    }),
  );

/** Skips mutated sheets that fail to parse. The fuzz test covers those. */
const testSheetProperty = (title, predicate) =>
  testProperty(title, textArbitrary, async (text) => {
    const result = await parseSheetsFromText(text);
    fc.pre(result.ok);
    for (const sheet of result.value) predicate(sheet, buildCharacter(sheet).value);
    // fast-check replaces a skipped input, and fails the property if it skips too many.
    fc.pre(result.value.some((sheet) => sheet.annotations.length && buildCharacter(sheet).ok));
  });

const getSortedSpans = (annotations) =>
  annotations.flatMap(({ spans }) => spans).sort((a, b) => a.start - b.start);
const extractNumbers = (text) => text.match(/\d+/g) ?? [];

testSheetProperty('spans are non-empty, in bounds and never overlap', (sheet) => {
  let previousEnd = 0;
  for (const span of getSortedSpans(sheet.annotations)) {
    const line = getAnnotatedLines(sheet, { spans: [span] });
    expect(span.start, line).toBeGreaterThanOrEqual(previousEnd);
    expect(span.end, line).toBeGreaterThan(span.start);
    expect(span.end, line).toBeLessThanOrEqual(sheet.text.length);
    previousEnd = span.end;
  }
});

testSheetProperty(
  'every number is parsed, raised in a question or kept in the notes',
  (sheet, character) => {
    if (!character) return;
    const spans = getSortedSpans(
      sheet.annotations.filter(({ fields, choices }) => choices || fields.length),
    );
    const numbersInNotes = extractNumbers(character.notes);
    for (const { 0: number, index } of sheet.text.matchAll(/\d+/g)) {
      const numberSpan = { start: index, end: index + number.length };
      const line = `${number} in ${JSON.stringify(getAnnotatedLines(sheet, { spans: [numberSpan] }))}`;
      const [span, ...others] = spans.filter(
        ({ start, end }) => start < numberSpan.end && end > index,
      );
      expect(others, `${line} is in more than one span`).toEqual([]);
      if (span)
        expect(
          span.start <= index && span.end >= numberSpan.end,
          `${line} is only partly inside its span`,
        ).toBe(true);
      else {
        expect(numbersInNotes, `${line} is in neither a span nor the notes`).toContain(number);
        numbersInNotes.splice(numbersInNotes.indexOf(number), 1);
      }
    }
  },
);

testSheetProperty('a fully parsed line is not repeated in the notes', (sheet, character) => {
  const lines = sheet.text.split('\n');
  const noteLines = character?.notes.split('\n') ?? [];
  for (const { start, end } of getSortedSpans(
    sheet.annotations.filter(({ fields }) => fields.length),
  )) {
    const parsedText = sheet.text.slice(start, end);
    if (
      /\d/.test(parsedText) &&
      lines.filter((line) => line.includes(parsedText)).join() === parsedText
    )
      expect(noteLines).not.toContain(parsedText);
  }
});

testSheetProperty('an unanswered question sets no value', (sheet, character) => {
  if (!character) return;
  for (const annotation of sheet.annotations)
    if (annotation.choices)
      expect(annotation.fields, getAnnotatedLines(sheet, annotation)).toEqual([]);
  const annotations = sheet.annotations.filter(({ choices }) => !choices);
  expect(listDisplayedValues(unwrapResult(buildCharacter({ ...sheet, annotations })))).toEqual(
    listDisplayedValues(character),
  );
});

testProperty(
  'share links and stat blocks contain neither the player’s name nor handle',
  sheetArbitrary,
  async ({ text }) => {
    const { character } = await importSheet(text);
    const link = unwrapResult(
      await createLink('https://example.org/', { character, withNotes: true }),
    );
    const shared = JSON.stringify(unwrapResult(await parseLink(link))) + formatStatBlock(character);
    const words = [...PLAYER.name.split(' '), PLAYER.handle.split('_')[0]];
    expect(
      words.filter((word) => shared.includes(word)),
      text.match(/^Play.*/m)[0],
    ).toEqual([]);
  },
);

testProperty(
  'two characters in one paste import the same as they do separately',
  fc.tuple(sheetArbitrary, sheetArbitrary, fc.constantFrom('\n', '\n\n', '\n\n-----\n\n')),
  async ([first, second, separator]) => {
    fc.pre(first.name !== second.name);
    const combined = await importSheets(first.text + separator + second.text);
    const separate = [await importSheet(first.text), await importSheet(second.text)];
    const getDisplayedValues = ({ character }) => listDisplayedValues(character);
    expect(combined.map(getDisplayedValues), second.text.split('\n')[0]).toEqual(
      separate.map(getDisplayedValues),
    );
  },
);
