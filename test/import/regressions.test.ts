import { test } from 'vitest';
import {
  expectNoMismatches,
  importSheet,
  listDisplayedValues,
  listRollButtons,
  readSheetFixture,
} from './import-helpers';

// The header of misreads.txt documents its format.
const cases = readSheetFixture('misreads.txt')
  .split(/^## /m)
  .slice(1)
  .map((block) => {
    const [title, ...lines] = block.trim().split('\n');
    const getLinesWithPrefix = (prefix) =>
      lines.filter((line) => line.startsWith(prefix)).map((line) => line.slice(3));
    const headerLines = title.endsWith('(alone)') ? [] : ['Name: Mara', 'Level 3'];
    const text = [...headerLines, ...lines.filter((line) => !/^[=?!]> /.test(line))].join('\n');
    return [
      title,
      {
        text,
        expected: getLinesWithPrefix('=> '),
        allowed: getLinesWithPrefix('?> '),
        forbidden: getLinesWithPrefix('!> '),
      },
    ];
  });

/** All buttons of a weapon share the prefix "<weapon name>:". */
const getNamePrefix = ({ label, kind }) =>
  kind === 'weapon' ? label.replace(/: \w+$/, ':') : `${label} `;

test.each(cases)('%s', async (_, { text, expected, allowed, forbidden }) => {
  const { character, reading: sheet, questions } = await importSheet(text);
  const names = listDisplayedValues(character);
  const isAskedInstead = (name) =>
    questions.length > 0 && !names.some((other) => other.startsWith(name.replace(/ \d.*/, ' ')));
  const mismatches = [
    ...expected.filter((name) => !names.includes(name)).map((name) => `missing ${name}`),
    ...allowed
      .filter((name) => !names.includes(name) && !isAskedInstead(name))
      .map((name) => `missing, with no question: ${name}`),
    ...names
      .filter((name) => forbidden.some((prefix) => name.startsWith(prefix)))
      .map((name) => `forbidden ${name}`),
    ...listRollButtons(character)
      .filter(({ kind }) => ['skill', 'weapon', 'counter'].includes(kind))
      .filter(
        (button) =>
          ![...expected, ...allowed].some((name) => name.startsWith(getNamePrefix(button))),
      )
      .map(({ name }) => `unexpected ${name}`),
  ];
  expectNoMismatches(sheet, mismatches);
});
