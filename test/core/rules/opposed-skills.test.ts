import { expect, test } from 'vitest';
import { createUntrainedRequest } from '../../../src/core/rating/substitute-rolls';
import { getCheckBonus } from '../../../src/core/roll/check';
import { computeContestOdds } from '../../../src/core/roll/odds';
import { getListedSkill } from '../../support/characters';
import {
  makeContest,
  makeManualSide,
  makePerceptionSide,
  makeSide,
  makeSkillSide,
} from '../../support/contests';

const enabled = ['rollOver', 'opposed'];
const STRENGTH = { kind: 'attribute', id: 'ps' };

const getFirstSideBonus = (first, extraRules = [], second = makeSkillSide(30)) =>
  getCheckBonus(makeContest([...enabled, ...extraRules], first, second).checks[0]);

test('Oa: +35 against +25, whatever the bases', () => {
  const hider = makeSkillSide(20, { bonus: 35, isPlayer: true });
  const seeker = makeSkillSide(70, { bonus: 25, isPlayer: true });
  const odds = computeContestOdds(makeContest(enabled, hider, seeker));
  expect(odds).toMatchObject({ pairs: 10_000, wins: 5905, tie: 90, losses: 4005 });
});

test('Ob: Perception is five times its bonus, plus the I.Q. bonus', () => {
  expect(
    [10, 18].map((iq) => getFirstSideBonus(makePerceptionSide({ iq, perception: 3 }))),
  ).toEqual([15, 19]);
});

test.each([
  [['attributeBonuses']],
  [['percentilePerception']],
  [['attributeBonuses', 'percentilePerception']],
])('Ruling: Perception takes the whole I.Q. once, with %j', (extraRules) => {
  expect(getFirstSideBonus(makePerceptionSide({ iq: 18, perception: 3 }), extraRules)).toBe(33);
});

test('the modifier adds to the total', () => {
  expect(getFirstSideBonus(makeSkillSide(30, { bonus: 35, modifier: -10 }))).toBe(25);
});

test('with a d20 both sides roll on its scale, Perception too', () => {
  const hider = makeSkillSide(30, { bonus: 35, modifier: -10 });
  const contest = makeContest([...enabled, 'useD20'], hider, makePerceptionSide({ perception: 3 }));
  expect(contest.checks.map(getCheckBonus)).toEqual([5, 3]);
  expect(computeContestOdds(contest).pairs).toBe(400);
});

test('Ruling: against another attribute, the multiplied attribute is the bonus', () => {
  const contest = makeContest(
    [...enabled, 'attributeChecks'],
    makeSide(STRENGTH, { ps: 15 }),
    makeSide(STRENGTH, { ps: 10 }),
  );
  expect(contest.checks.map(getCheckBonus)).toEqual([45, 30]);
});

test('against a skill, the multiplied attribute is a base and is excluded', () => {
  expect(getFirstSideBonus(makeSide(STRENGTH, { ps: 15 }), ['attributeChecks'])).toBe(0);
});

test('against Perception, saved or GM-entered, the multiplied attribute is excluded', () => {
  const opponents = [makePerceptionSide(), makeManualSide(15, { isPerception: true })];
  const bonuses = opponents.map((opponent) =>
    getFirstSideBonus(makeSide(STRENGTH, { ps: 15 }), ['attributeChecks'], opponent),
  );
  expect(bonuses).toEqual([0, 0]);
});

test("Ruling: an untrained bonus is its rating minus the skill's base, at most 0", () => {
  const createProwler = (pp) => makeSide(createUntrainedRequest(getListedSkill('Prowl')), { pp });
  expect(getFirstSideBonus(createProwler(15), ['attributeBonuses'])).toBe(15 - 25);
  expect(getFirstSideBonus(createProwler(15), ['attributeChecks'])).toBe(0);
  expect(getFirstSideBonus(createProwler(10), ['attributeChecks', 'tiers'])).toBe(30 - 45);
});
