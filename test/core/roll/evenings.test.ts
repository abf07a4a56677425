import { expect, test } from 'vitest';
import { groupByEvening } from '../../../src/core/roll/evenings';

test.each([
  ['no entries', [], []],
  ['rolls on both sides of midnight', ['09T01:30', '08T23:50', '08T19:00'], [3]],
  ['two games on one date', ['08T20:00', '08T10:30', '08T10:00'], [1, 2]],
  ['a gap of exactly six hours', ['08T18:00', '08T12:00'], [2]],
  ['a gap of six hours and a minute', ['08T18:01', '08T12:00'], [1, 1]],
  ['a long game with short gaps', ['09T03:00', '08T22:00', '08T17:00', '08T12:00'], [4]],
  ['a clock set back by an hour', ['08T19:10', '08T20:00'], [2]],
  ['a clock set back by a week', ['01T20:00', '08T20:00'], [1, 1]],
])('groups %s', (_, times, expectedSizes) => {
  const entries = times.map((time) => ({ timestamp: Date.parse(`2027-01-${time}Z`) }));
  const evenings = groupByEvening(entries);
  expect(evenings.map(({ length }) => length)).toEqual(expectedSizes);
  expect(evenings.flat()).toEqual(entries);
});
