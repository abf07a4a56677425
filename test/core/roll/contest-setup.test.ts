import { expect, test } from 'vitest';
import { computeContestOdds } from '../../../src/core/roll/odds';
import { makeSkillRequest } from '../../support/characters';
import {
  getVerdict,
  makeContest,
  makeManualSide,
  makePerceptionSide,
  makeSide,
  makeSkillSide,
} from '../../support/contests';

test.each([
  [[], 'book', 'book'],
  [['countSuccesses'], 'higher', 'book'],
  [['percentilePerception'], 'book', 'higher'],
  [['countSuccesses', 'percentilePerception'], 'higher', 'higher'],
  [['opposed'], 'book', 'book'],
  [['rollOver', 'countSuccesses', 'percentilePerception'], 'book', 'book'],
  [['rollOver', 'opposed', 'countSuccesses'], 'opposed', 'opposed'],
])('under %j the form is %s against a skill, and %s against Perception', (enabled, ...forms) => {
  const opponents = [
    makeSkillSide(50),
    makePerceptionSide(),
    makeManualSide(50),
    makeManualSide(3, { isPerception: true }),
  ];
  expect(
    opponents.map((opponent) => makeContest(enabled, makeSkillSide(50), opponent).form),
  ).toEqual([...forms, ...forms]);
});

test('d20 Perception must miss its number for the hider to win', () => {
  for (const observer of [
    makePerceptionSide({ perception: 3 }),
    makeManualSide(3, { isPerception: true }),
  ]) {
    const odds = computeContestOdds(makeContest(['countSuccesses'], makeSkillSide(60), observer));
    expect(odds).toMatchObject({ pairs: 2000, wins: 60 * 10, losses: 1400 });
  }
});

test('Ruling: Roll over without Opposed skills resolves contests by the book', () => {
  const odds = computeContestOdds(makeContest(['rollOver'], makeSkillSide(60), makeManualSide(30)));
  expect(odds).toMatchObject({ wins: 61 * 69, losses: 10_000 - 61 * 69 });
});

test('a manual opponent has a rating, and an attribute for ties', () => {
  const buildContestAgainst = (opponent) =>
    makeContest(['countSuccesses'], makeSkillSide(60, { iq: 10 }), opponent);
  expect(computeContestOdds(buildContestAgainst(makeManualSide(30)))).toMatchObject({
    wins: 5526,
    losses: 1645,
    gm: 29,
  });
  expect(getVerdict(buildContestAgainst(makeManualSide(30, { attribute: 14 })), 22, 22)).toEqual({
    winner: 1,
    reason: 'attribute',
  });
});

test('under Opposed skills the value of a manual opponent is a bonus', () => {
  const contest = makeContest(
    ['rollOver', 'opposed'],
    makeSkillSide(20, { bonus: 35, isPlayer: true }),
    makeManualSide(25),
  );
  expect(computeContestOdds(contest)).toMatchObject({ wins: 5905 + 90, losses: 4005 });
});

test('buildContest returns undefined if a side cannot roll', () => {
  expect(makeContest([], makeSkillSide(50), makeSide(makeSkillRequest('Prowl')))).toBeUndefined();
});
