import { expect, test } from 'vitest';
import { evaluateCheck } from '../../src/core/roll/evaluate-check';
import { createSingleRollSpec } from '../../src/core/roll/roll';
import { formatChatLine } from '../../src/ui/components/result/chat-line';
import { summarizeCheck } from '../../src/ui/components/result/summary';
import { formatProbability } from '../../src/ui/controls/Chart';
import { getCheckByName, makeCharacter, makeCheck, makeSkill } from '../support/characters';
import { resolveWithDice } from '../support/contests';
import { makeLogEntry } from '../support/log-entry';

const summarizeDie = (check, die) => summarizeCheck(check, evaluateCheck(check, die));

test.each([
  [
    'Rb',
    [],
    65,
    '65+40 = 105, difficulty 105',
    'Success. Bonus +40, total 105 against difficulty 105.',
  ],
  [
    'Rb',
    [],
    64,
    '64+40 = 104, difficulty 105',
    'Failure. Bonus +40, total 104 against difficulty 105.',
  ],
  [
    'Re',
    ['useD20'],
    13,
    '13+8 = 21, difficulty 21',
    'Success. Bonus +8, total 21 against difficulty 21.',
  ],
])('%s with %j: a roll of %i shows %s', (_, extraSwitches, die, detail, sentence) => {
  const character = makeCharacter({
    enabled: ['rollOver', 'firstLevelCounts', ...extraSwitches],
    level: 5,
    skills: [makeSkill('Test', 35, 5, { classBonus: 15 })],
  });
  const summary = summarizeDie({ ...getCheckByName(character, 'Test'), modifier: -40 }, die);
  expect(summary).toMatchObject({
    die: `${die}`,
    detail,
    sentence: expect.stringContaining(sentence),
  });
});

test.each([
  [[], 6, 'needed 98 or less · 92 under'],
  [[], 98, 'needed 98 or less'],
  [[], 99, 'needed 98 or less · 1 over'],
  [['countSuccesses'], 6, 'needed 98 or less'],
])('with %j, the margin of %i reads "%s"', (enabled, die, detail) => {
  expect(summarizeDie(makeCheck(98, { enabled }), die).detail).toBe(detail);
});

test.each([
  [0, '0%'],
  [0.000001, 'under 1%'],
  [0.0029, 'under 1%'],
  [0.495, '50%'],
  [0.505, '50%'],
  [0.5526, '55%'],
  [0.99, '99%'],
  [0.9999, 'over 99%'],
  [1, '100%'],
])('a chance of %f reads %s', (chance, text) => {
  expect(formatProbability(chance)).toBe(text);
});

test('a chat line has no line break, even if a name does', () => {
  const check = { ...makeCheck(60), label: 'Pick\u2028\u0085Locks' };
  const roll = resolveWithDice(createSingleRollSpec('', { checks: [check] }), [58]);
  expect(formatChatLine({ ...makeLogEntry(roll), rollerName: 'Ash\r\nGrey', isUndone: true })).toBe(
    'Ash Grey · Pick Locks: rolled 58, needed 60 or less. Success. Undone.',
  );
});
