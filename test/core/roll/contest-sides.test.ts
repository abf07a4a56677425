import { expect, test } from 'vitest';
import { CATALOG } from '../../../src/catalog/catalog';
import { PERCEPTION_REQUEST } from '../../../src/core/character/roll-request';
import { getCheckBonus } from '../../../src/core/roll/check';
import { buildContest } from '../../../src/core/roll/contest-setup';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { computeContestOdds } from '../../../src/core/roll/odds';
import { getOpponentFields } from '../../../src/core/roll/opponent-fields';
import { findActingSide, listOpponentRolls } from '../../../src/core/roll/opposition';
import {
  getListedSkill,
  makeCharacter,
  makeCheck,
  makeSkillRequest,
  withSheetTotals,
} from '../../support/characters';
import {
  makeContest,
  makeManualSide,
  makeSide,
  makeSkillSide,
  resolveWithDice,
} from '../../support/contests';

const makeRollingSide = (name, rating = 50) => ({
  character: makeCharacter({ skills: [withSheetTotals(getListedSkill(name), rating)] }),
  request: makeSkillRequest(name),
  modifier: 0,
  isPlayer: true,
});
const OBSERVER = { character: makeCharacter(), request: PERCEPTION_REQUEST };
const OPPOSED = ['rollOver', 'opposed'];

test('B6: the prowler wins 33%, whichever side is first', () => {
  const computeOdds = (...sides) =>
    computeContestOdds(buildContest(makeCharacter(), sides, findActingSide(...sides, CATALOG)));
  const [prowler, observer] = [makeRollingSide('Prowl', 55), makeRollingSide('Detect Ambush', 40)];
  expect([computeOdds(prowler, observer).wins, computeOdds(observer, prowler).losses]).toEqual([
    3300, 3300,
  ]);
});

test.each([
  [
    'Detect Ambush on both sides',
    makeRollingSide('Detect Ambush'),
    makeRollingSide('Detect Ambush'),
    undefined,
  ],
  ['a race', makeRollingSide('Swimming'), makeRollingSide('Swimming'), undefined],
  ['Perception on both sides', OBSERVER, OBSERVER, undefined],
  ['an ambush against Perception', makeRollingSide('Detect Ambush'), OBSERVER, 0],
  ['Perception against Prowl', OBSERVER, makeRollingSide('Prowl'), 1],
  [
    'Detect Ambush against a number',
    makeRollingSide('Detect Ambush'),
    makeManualSide(55),
    undefined,
  ],
  ['Prowl against a number', makeRollingSide('Prowl'), makeManualSide(55), 0],
  ['Pick Pockets against a number', makeRollingSide('Pick Pockets'), makeManualSide(55), 0],
  [
    'Detect Concealment against a number',
    makeRollingSide('Detect Concealment'),
    makeManualSide(55),
    1,
  ],
])('findActingSide: %s', (_, playerSide, opponentSide, actor) => {
  expect(findActingSide(playerSide, opponentSide, CATALOG)).toBe(actor);
});

test.each([
  ['Swimming', 'Swimming'],
  ['Detect Ambush', 'Prowl'],
])('the first suggested roll against %s is %s', (name, suggested) => {
  const { character: player, request } = makeRollingSide(name);
  const opponent = makeCharacter({
    perception: 9,
    skills: [getListedSkill('Swimming'), getListedSkill('Prowl')],
  });
  expect(listOpponentRolls(player, request, opponent, CATALOG).suggested[0].label).toBe(suggested);
});

test.each([
  [[], 5, false, 'd100Bonus', 5],
  [['useD20'], 5, false, 'd20Bonus', 5],
  [[], 3, true, 'd20Bonus', 15],
  [['useD20'], 3, true, 'd20Bonus', 3],
])(
  'opposed with %j, a manual +%i (Perception: %s) is a %s and adds %i',
  (extraSwitches, value, isPerception, scale, expectedBonus) => {
    const enabled = [...OPPOSED, ...extraSwitches];
    const opponentSide = makeManualSide(value, { isPerception });
    expect(
      getOpponentFields(makeCharacter({ enabled }), PERCEPTION_REQUEST, opponentSide.manual)
        .valueKind,
    ).toBe(scale);
    expect(getCheckBonus(makeContest(enabled, makeSkillSide(30), opponentSide).checks[1])).toBe(
      expectedBonus,
    );
  },
);

test('Ob: a manual Perception +3 with I.Q. 18 adds 19', () => {
  const opponentSide = makeManualSide(3, { isPerception: true, attribute: 18 });
  expect(getCheckBonus(makeContest(OPPOSED, makeSkillSide(30), opponentSide).checks[1])).toBe(19);
});

test('an attribute adds a bonus against a manual attribute, but not against a manual skill', () => {
  const strength = makeSide({ kind: 'attribute', id: 'ps' }, { ps: 15 });
  const getBonusAgainst = (opponentSide) =>
    getCheckBonus(makeContest([...OPPOSED, 'attributeChecks'], strength, opponentSide).checks[0]);
  expect([makeManualSide(30), makeManualSide(30, { isSkill: true })].map(getBonusAgainst)).toEqual([
    45, 0,
  ]);
});

test('Ruling: At least one never changes a winner, or a rank', () => {
  const buildCountedContest = (...extraSwitches) =>
    makeContest(['countSuccesses', ...extraSwitches], makeSkillSide(5), makeSkillSide(70));
  const contest = buildCountedContest('atLeastOne');
  expect(computeContestOdds(contest)).toEqual(computeContestOdds(buildCountedContest()));
  expect(resolveWithDice(contest, [5, 8]).verdict.winner).toBe(0);
  expect(resolveWithDice({ kind: 'party', checks: contest.checks }, [5, 8]).ranks).toEqual([1, 2]);
});

test('Ruling: an 01 that succeeds only because 01 always does is no exact hit', () => {
  const evaluateWithModifier = (modifier) =>
    evaluateCheck(makeCheck(30, { enabled: ['countSuccesses', 'noCaps'], modifier }), 1);
  for (const modifier of [-80, -30])
    expect(evaluateWithModifier(modifier)).toMatchObject({
      success: true,
      isExact: false,
      successes: 0,
    });
  expect(evaluateWithModifier(-29)).toMatchObject({ success: true, isExact: true, successes: 1 });
});

test.each(['climb', 'rappel'])('a race at Climbing: %s is against that same percentage', (part) => {
  const climber = makeCharacter({ skills: [getListedSkill('Climbing')] });
  const { suggested } = listOpponentRolls(
    climber,
    makeSkillRequest('Climbing', part),
    climber,
    CATALOG,
  );
  expect(suggested.map(({ label }) => label)).toEqual([`Climbing: ${part}`]);
});
