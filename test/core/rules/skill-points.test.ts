import { expect, test } from 'vitest';
import {
  distributePoints,
  getPointsPerLevel,
  listPurchasableParts,
} from '../../../src/core/advancement/point-spending';
import { getValidationWarnings } from '../../../src/core/advancement/validation-warnings';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
  makeSkillRequest,
} from '../../support/characters';
import { gainLevel, makePointsChoice, withSwitches } from '../../support/levels';

const createPointsCharacter = (enabled = [], fields = {}) =>
  makeCharacter({
    enabled: ['skillPoints', ...enabled],
    iq: 11,
    skills: [makeSkill('A', 40)],
    ...fields,
  });
const gainLevelWithMaxPoints = (character) => gainLevel(character, [makePointsChoice('A', 99)]);

test('Pa: points per level are independent of Attribute bonuses', () => {
  expect(
    [
      createPointsCharacter(),
      createPointsCharacter([], { iq: 18 }),
      createPointsCharacter(['attributeBonuses'], { iq: 18 }),
    ].map(getPointsPerLevel),
  ).toEqual([33, 58, 58]);
});

test('Pb: the ceiling is the book’s growth', () => {
  expect(
    [[], ['firstLevelCounts']].map((enabled) =>
      getRatingByName(
        gainLevelWithMaxPoints(gainLevelWithMaxPoints(createPointsCharacter(enabled))),
        'A',
      ),
    ),
  ).toEqual([50, 55]);
});

test('Pc: growth skipped at earlier levels can be bought in one level', () => {
  const behind = gainLevel(gainLevel(createPointsCharacter()));
  expect([
    getRatingByName(behind, 'A'),
    getRatingByName(gainLevelWithMaxPoints(behind), 'A'),
  ]).toEqual([40, 55]);
});

test('Pd: each sub-skill is bought separately', () => {
  const character = gainLevel(
    createPointsCharacter([], { skills: [getListedSkill('Gymnastics')] }),
    [makePointsChoice('Gymnastics', 3, 'Sense of Balance')],
  );
  expect(
    ['Sense of Balance', 'Back Flip'].map((part) =>
      getRatingByName(character, 'Gymnastics', { part }),
    ),
  ).toEqual([53, 70]);
});

test('the I.Q. bonus no longer adds, and a character entered at a level has full growth', () => {
  expect(getRatingByName(createPointsCharacter([], { iq: 18, level: 5 }), 'A')).toBe(60);
});

test('with the rule off a skill has full growth, and levels gained then are kept', () => {
  const bought = gainLevel(createPointsCharacter(), [makePointsChoice('A', 2)]);
  expect(getRatingByName(withSwitches(bought, []), 'A')).toBe(45);
  expect(
    getRatingByName(withSwitches(gainLevel(withSwitches(bought, [])), ['skillPoints']), 'A'),
  ).toBe(47);
});

test('points above a lowered ceiling are kept but not counted', () => {
  const tiered = gainLevelWithMaxPoints(
    createPointsCharacter(['tiers'], { skills: [makeSkill('A', 40, 2)] }),
  );
  const plain = withSwitches(tiered, ['skillPoints']);
  expect([getRatingByName(tiered, 'A'), getRatingByName(plain, 'A')]).toEqual([50, 42]);
  expect(getValidationWarnings(plain)).toEqual([expect.stringContaining('3 kept')]);
});

test('points cannot be spent on static skills or skills without parts', () => {
  const skills = ['Radio: Basic', 'Boxing', 'Cook'].map((name) => getListedSkill(name));
  expect(
    listPurchasableParts(gainLevel(createPointsCharacter(['staticSkills'], { skills }))).map(
      ({ label }) => label,
    ),
  ).toEqual(['Cook']);
});

test('automatic distribution fills pinned skills, then shares the rest from the lowest rating up', () => {
  const skills = [
    makeSkill('A', 60),
    makeSkill('B', 20),
    makeSkill('C', 40),
    makeSkill('Capped', 98),
  ];
  const distribution = distributePoints(
    gainLevel(createPointsCharacter([], { iq: 4, skills, pins: [makeSkillRequest('A')] })),
  );
  expect(distribution).toEqual([
    makePointsChoice('B', 4),
    makePointsChoice('C', 3),
    makePointsChoice('A', 5),
  ]);
});

test('Ruling: a static skill has full growth', () => {
  const character = gainLevel(
    createPointsCharacter(['staticSkills'], { skills: [getListedSkill('Radio: Basic')] }),
  );
  expect(getRatingByName(character, 'Radio: Basic', { mustRoll: true })).toBe(45 + 5);
});
