import { expect, test } from 'vitest';
import { PERCEPTION_REQUEST } from '../../../src/core/character/roll-request';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { createUntrainedRequest } from '../../../src/core/rating/substitute-rolls';
import {
  getCheckBonus,
  getMinSuccessfulDie,
  getRequiredTotal,
  isAutomatic,
} from '../../../src/core/roll/check';
import { evaluateCheck } from '../../../src/core/roll/evaluate-check';
import { computeCheckOdds } from '../../../src/core/roll/odds';
import {
  getCheckByName,
  getListedSkill,
  makeCharacter,
  makeCheck,
  makeSkill,
} from '../../support/characters';

const enabled = ['rollOver'];
const getBonusAndTarget = (check) => [getCheckBonus(check), getRequiredTotal(check)];

function buildAlienTechnologyCheck(...extraRules) {
  const skills = [makeSkill('A', 35, 5, { classBonus: 15 })];
  return {
    ...getCheckByName(
      makeCharacter({ enabled: [...enabled, ...extraRules], level: 5, skills }),
      'A',
    ),
    modifier: -40,
  };
}

const buildCheckWithBonus = (base, classBonus, switches = enabled) =>
  getCheckByName(
    makeCharacter({ enabled: switches, skills: [makeSkill('A', base, 5, { classBonus })] }),
    'A',
  );

test('Ra: the difficulty is 100 less the base', () => {
  expect(getRequiredTotal(makeCheck(30, { enabled }))).toBe(70);
});

test('Rb: a penalty raises the difficulty', () => {
  const check = buildAlienTechnologyCheck('firstLevelCounts');
  expect(getBonusAndTarget(check)).toEqual([40, 105]);
  expect([65, 64].map((die) => evaluateCheck(check, die).success)).toEqual([true, false]);
  expect(computeCheckOdds(check)).toMatchObject({ successful: 36, faces: 100 });
});

test('Rc: without First level counts', () => {
  const check = buildAlienTechnologyCheck();
  expect([...getBonusAndTarget(check), getMinSuccessfulDie(check)]).toEqual([35, 105, 70]);
});

test('Rd: no roll where 01 would succeed', () => {
  expect([39, 38].map((bonus) => isAutomatic(buildCheckWithBonus(60, bonus)))).toEqual([
    true,
    false,
  ]);
  expect([39, 38].map((bonus) => evaluateCheck(buildCheckWithBonus(60, bonus), 1).success)).toEqual(
    [true, false],
  );
});

test('Re: with a d20', () => {
  const check = buildAlienTechnologyCheck('firstLevelCounts', 'useD20');
  expect([...getBonusAndTarget(check), getMinSuccessfulDie(check)]).toEqual([8, 21, 13]);
  expect(computeCheckOdds(check)).toMatchObject({ successful: 8, faces: 20 });
});

test('Ruling: the chance is one point higher than rolling under', () => {
  expect(computeCheckOdds(buildCheckWithBonus(40, 15)).successful).toBe(56);
});

test('the bonus is not capped', () => {
  expect(getCheckBonus(buildCheckWithBonus(60, 120))).toBe(120);
});

test('a d20 rounds bonus and difficulty to the nearest step, raising the chance by up to nine points', () => {
  const d20Rules = [...enabled, 'useD20'];
  expect(getBonusAndTarget(buildCheckWithBonus(32, 12, d20Rules))).toEqual([2, 14]);
  expect(getBonusAndTarget(buildCheckWithBonus(33, 13, d20Rules))).toEqual([3, 13]);
  const differences = [30, 31, 32, 33, 34].flatMap((base) =>
    [10, 11, 12, 13, 14].map(
      (bonus) =>
        5 * computeCheckOdds(buildCheckWithBonus(base, bonus, d20Rules)).successful - base - bonus,
    ),
  );
  expect(Math.max(...differences)).toBe(9);
});

test('Use a d20 has no effect without Roll over', () => {
  expect(computeCheckOdds(makeCheck(60, { enabled: ['useD20'] }))).toMatchObject({
    successful: 60,
    faces: 100,
  });
});

test('the base is the tier’s, the GM’s, or the multiplied attribute', () => {
  const extraRules = ['tiers', 'percentilePerception', 'attributeChecks', 'attributeBonuses'];
  const skills = [getListedSkill('Prowl')];
  const character = makeCharacter({
    enabled: [...enabled, ...extraRules],
    iq: 12,
    ps: 15,
    pp: 14,
    perception: 1,
    skills,
  });
  expect(getBonusAndTarget(getCheckByName(character, 'Prowl'))).toEqual([14, 55]);
  expect(
    getBonusAndTarget(buildSkillCheck(character, { ...PERCEPTION_REQUEST, base: 10 })),
  ).toEqual([17, 90]);
  expect(getBonusAndTarget(buildSkillCheck(character, { kind: 'attribute', id: 'iq' }))).toEqual([
    0, 64,
  ]);
  expect(
    getBonusAndTarget(
      buildSkillCheck(character, createUntrainedRequest(getListedSkill('Swimming'))),
    ),
  ).toEqual([0, 55]);
});
