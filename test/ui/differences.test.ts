import { expect, test } from 'vitest';
import { diffRules } from '../../src/ui/components/differences';

const createRules = (staticSkills) => ({
  enabled: [],
  ownPicks: [],
  commonSkills: [],
  staticSkills,
});
const getSummaries = (before, after) =>
  diffRules(createRules(before), createRules(after)).map(({ summary }) => summary);

test.each([
  [['Cook', 'Sewing'], ['Cook', 'Dance'], ['Adds Dance. Drops Sewing.']],
  [['Cook'], ['Cook', 'Cook'], ['Adds Cook.']],
  [['Cook', 'Dance'], [], ['Drops Cook, Dance.']],
  [['Cook', 'Dance'], ['Dance', 'Cook'], ['The order changes.']],
  [['Cook'], ['Cook'], []],
])('a comparison of %j with %j shows only what differs', (before, after, expected) => {
  expect(getSummaries(before, after)).toEqual(expected);
});
