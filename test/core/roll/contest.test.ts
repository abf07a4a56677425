import { expect, test } from 'vitest';
import { computeContestOdds } from '../../../src/core/roll/odds';
import { getVerdict, makeContest, makeSkillSide, resolveWithDice } from '../../support/contests';

const HIGHER = ['countSuccesses'];
const OPPOSED = ['rollOver', 'opposed'];

test.each([0, 1])(
  'by the book, acting side %i wins only by succeeding while the other fails',
  (actor) => {
    const contest = makeContest([], makeSkillSide(50), makeSkillSide(50), actor);
    const getWinner = (actorDie, otherDie) =>
      getVerdict(contest, ...(actor ? [otherDie, actorDie] : [actorDie, otherDie])).winner;
    expect(getWinner(50, 51)).toBe(actor);
    expect([getWinner(50, 1), getWinner(51, 50), getWinner(51, 100)]).toEqual(
      Array(3).fill(1 - actor),
    );
  },
);

test('by the book, 60 against 30 wins 60 x 70 pairs', () => {
  const odds = computeContestOdds(makeContest([], makeSkillSide(60), makeSkillSide(30)));
  expect(odds).toMatchObject({ wins: 4200, losses: 5800 });
});

test('2b: 60 against 30, over all pairs', () => {
  expect(computeContestOdds(makeContest(HIGHER, makeSkillSide(60), makeSkillSide(30)))).toEqual({
    pairs: 10_000,
    wins: 5526,
    losses: 1645,
    gm: 29,
    'stand-off': 2800,
    tie: 0,
  });
});

test('2c: successes are compared first, and then the roll', () => {
  const contest = makeContest(HIGHER, makeSkillSide(52), makeSkillSide(70));
  expect(resolveWithDice(contest, [52, 58]).outcomes.map(({ successes }) => successes)).toEqual([
    6, 5,
  ]);
  expect(getVerdict(contest, 52, 58)).toEqual({ winner: 0, reason: 'successes' });
  expect(getVerdict(contest, 52, 61)).toEqual({ winner: 1, reason: 'roll' });
});

test('a successful roll with 0 successes beats a failure, and two failures are a stand-off', () => {
  const contest = makeContest(HIGHER, makeSkillSide(50), makeSkillSide(50));
  expect(getVerdict(contest, 90, 3)).toEqual({ winner: 1, reason: 'success' });
  expect(getVerdict(contest, 90, 51)).toEqual({ winner: null, reason: 'stand-off' });
});

test('a tie goes to the higher attribute, then the better modifier, then the GM', () => {
  const resolveTie = (first, second) =>
    getVerdict(makeContest(HIGHER, makeSkillSide(60, first), makeSkillSide(60, second)), 33, 33);
  expect(resolveTie({ iq: 11, modifier: 10 }, { iq: 12 })).toEqual({
    winner: 1,
    reason: 'attribute',
  });
  expect(resolveTie({ iq: 12 }, { iq: 12, modifier: -5 })).toEqual({
    winner: 0,
    reason: 'modifier',
  });
  expect(resolveTie({ iq: 12, pp: 18, isPlayer: true }, { iq: 12 })).toEqual({
    winner: null,
    reason: 'gm',
  });
});

test('opposed, the higher total wins', () => {
  const contest = makeContest(
    OPPOSED,
    makeSkillSide(20, { bonus: 35 }),
    makeSkillSide(70, { bonus: 25 }),
  );
  expect(getVerdict(contest, 1, 10)).toEqual({ winner: 0, reason: 'total' });
  expect(getVerdict(contest, 88, 99)).toEqual({ winner: 1, reason: 'total' });
});

test.each([
  [true, false, { winner: 0, reason: 'player' }],
  [false, true, { winner: 1, reason: 'player' }],
  [true, true, { winner: null, reason: 'tie' }],
  [false, false, { winner: null, reason: 'gm' }],
])('Ruling: an opposed tie, where the sides are players: %s and %s', (first, second, verdict) => {
  const contest = makeContest(
    OPPOSED,
    makeSkillSide(30, { isPlayer: first }),
    makeSkillSide(30, { isPlayer: second }),
  );
  expect(getVerdict(contest, 40, 40)).toEqual(verdict);
});
