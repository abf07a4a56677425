import { expect, test } from 'vitest';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { listSkillRollOptions } from '../../../src/core/rating/skill-roll-options';
import { createUntrainedRequest } from '../../../src/core/rating/substitute-rolls';
import { getCheckTarget } from '../../../src/core/roll/check';
import {
  ATTRIBUTE_MULTIPLES,
  getUntrainedMultiples,
} from '../../../src/core/rules/attribute-checks';
import { getListedSkill, getRatingByName, makeCharacter } from '../../support/characters';

const enabled = ['attributeChecks'];
const bothRules = [...enabled, 'attributeBonuses'];
const STRENGTH = { kind: 'attribute', id: 'ps' };
const SWIM = createUntrainedRequest(getListedSkill('Swimming'));

test.each([[enabled], [bothRules]])('5a: x5, x3, x2 and x1, under %j', (switches) => {
  const character = makeCharacter({ enabled: switches, ps: 10 });
  const targets = ATTRIBUTE_MULTIPLES.map((multiple) =>
    getCheckTarget(buildSkillCheck(character, { ...STRENGTH, multiple })),
  );
  expect(targets).toEqual([50, 30, 20, 10]);
});

test.each([[enabled], [bothRules]])('5b: an untrained skill is x3, under %j', (switches) => {
  const check = buildSkillCheck(makeCharacter({ enabled: switches, ps: 15 }), SWIM);
  expect([getCheckTarget(check), getCheckTarget({ ...check, modifier: -20 })]).toEqual([45, 25]);
});

test('a check is x3 by default, with no I.Q. bonus', () => {
  expect(
    getCheckTarget(buildSkillCheck(makeCharacter({ enabled, iq: 18, ps: 12 }), STRENGTH)),
  ).toBe(36);
});

test('each attribute has a roll option only while the rule is enabled', () => {
  const listAttributeLabels = (character) =>
    listSkillRollOptions(character)
      .filter(({ request }) => request.kind === 'attribute')
      .map(({ label }) => label);
  expect(listAttributeLabels(makeCharacter({ enabled }))).toEqual([
    'I.Q.',
    'M.E.',
    'M.A.',
    'P.S.',
    'P.P.',
    'P.E.',
    'P.B.',
    'Spd',
  ]);
  expect(listAttributeLabels(makeCharacter())).toEqual([]);
  expect(buildSkillCheck(makeCharacter(), STRENGTH)).toBeUndefined();
});

test('with Attribute bonuses too, an untrained roll can be x1', () => {
  const character = makeCharacter({ enabled: bothRules, ps: 15 });
  expect(getUntrainedMultiples(character, 'Easy')).toEqual([3, 1]);
  expect(getCheckTarget(buildSkillCheck(character, { ...SWIM, multiple: 1 }))).toBe(15);
});

test.each([[enabled], [['attributeBonuses']], [bothRules]])(
  'Ruling: a Hard skill has no untrained roll, under %j',
  (switches) => {
    expect(
      buildSkillCheck(
        makeCharacter({ enabled: switches }),
        createUntrainedRequest(getListedSkill('Cryptography')),
      ),
    ).toBeUndefined();
  },
);

test('Ruling: a trained skill keeps its rating, and a higher untrained roll is still available', () => {
  const character = makeCharacter({ enabled, pp: 15, skills: [getListedSkill('Prowl')] });
  expect(getRatingByName(character, 'Prowl')).toBe(25);
  expect(
    getCheckTarget(buildSkillCheck(character, createUntrainedRequest(getListedSkill('Prowl')))),
  ).toBe(45);
});
