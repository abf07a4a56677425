import { expect, test } from 'vitest';
import { computeTabWidths } from '../../../src/import/spreadsheet/tab-widths';

test('each table lines up its own columns, two spaces apart', () => {
  const text = 'IQ\t10\n\nSkill\tBase\tTotal\nPick Locks\t30\t45';
  const widths = computeTabWidths(text);
  expect(text.replace(/\t/g, (_, offset) => ' '.repeat(widths.get(offset))).split('\n')).toEqual([
    'IQ  10',
    '',
    'Skill       Base  Total',
    'Pick Locks  30    45',
  ]);
});
