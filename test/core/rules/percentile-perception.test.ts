import { expect, test } from 'vitest';
import { PERCEPTION_REQUEST } from '../../../src/core/character/roll-request';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { sumTerms } from '../../../src/core/rating/term';
import { getCheckTarget } from '../../../src/core/roll/check';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { makeCharacter } from '../../support/characters';
import {
  getVerdict,
  makeContest,
  makePerceptionSide,
  makeSide,
  makeSkillSide,
} from '../../support/contests';

const enabled = ['percentilePerception'];

test('4a: an average person has 50 in a contest', () => {
  expect(
    getCheckTarget(
      makeContest(enabled, makeSkillSide(60), makePerceptionSide({ iq: 10 })).checks[1],
    ),
  ).toBe(50);
});

test.each([[enabled], [[...enabled, 'attributeBonuses']]])(
  '4b: I.Q. adds once, under %j',
  (switches) => {
    const character = makeCharacter({ enabled: switches, iq: 18, perception: 3 });
    expect(getCheckTarget(buildSkillCheck(character, { ...PERCEPTION_REQUEST, base: 10 }))).toBe(
      43,
    );
  },
);

test('the base is 40 unless the GM sets it', () => {
  expect(
    getCheckTarget(buildSkillCheck(makeCharacter({ enabled, iq: 12 }), PERCEPTION_REQUEST)),
  ).toBe(52);
});

test('the base is 40 in a contest, ignoring request.base', () => {
  const watcher = makeSide({ ...PERCEPTION_REQUEST, base: 10 }, { iq: 10 });
  expect(getCheckTarget(makeContest(enabled, makeSkillSide(60), watcher).checks[1])).toBe(50);
});

test('rolls like a skill: capped, and with successes', () => {
  const character = makeCharacter({
    enabled: [...enabled, 'countSuccesses'],
    iq: 20,
    perception: 10,
  });
  const check = buildSkillCheck(character, PERCEPTION_REQUEST);
  expect([getCheckTarget(check), evaluateCheck(check, 47).successes]).toEqual([98, 4]);
});

test('its contests go to the higher successful roll without Count successes', () => {
  const contest = makeContest(enabled, makeSkillSide(60), makePerceptionSide({ iq: 10 }));
  expect(getVerdict(contest, 45, 42)).toEqual({ winner: 0, reason: 'roll' });
  expect(getVerdict(contest, 55, 50)).toEqual({ winner: 1, reason: 'successes' });
  expect(getVerdict(contest, 61, 51)).toEqual({ winner: null, reason: 'stand-off' });
});

test('Ruling: an unknown I.Q. is assumed to be 10', () => {
  const { terms } = buildSkillCheck(makeCharacter({ enabled }), PERCEPTION_REQUEST);
  expect([sumTerms(terms), terms.flatMap(({ assumed }) => assumed ?? [])]).toEqual([50, ['iq']]);
});
