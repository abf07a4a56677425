import { expect, test } from 'vitest';
import { createSkillFromTemplate } from '../../../src/core/character/skill-factories';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { getSubstituteRolls } from '../../../src/core/rating/substitute-rolls';
import { getCheckTarget } from '../../../src/core/roll/check';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
} from '../../support/characters';

const enabled = ['synergies'];
const medicalSkills = [
  makeSkill('First Aid', 75, 5, { helpers: ['Medical Doctor'] }),
  makeSkill('Medical Doctor', 50),
];
const grantedBonuses = [{ to: 'A', amount: 5 }];

/** Returns what `otherSkills` add to a skill A of base 30 whose default helpers are B and C. */
function getSynergyBonus(otherSkills, { more: extraRules = [], fields, options } = {}) {
  const skills = [makeSkill('A', 30, 5, { helpers: ['B', 'C'], ...fields }), ...otherSkills];
  return (
    getRatingByName(makeCharacter({ enabled: [...enabled, ...extraRules], skills }), 'A', options) -
    30
  );
}

test('7a: a helper adds a tenth of its rating, in one direction only', () => {
  const character = makeCharacter({ enabled, skills: medicalSkills });
  expect([
    getRatingByName(character, 'First Aid'),
    getRatingByName(character, 'Medical Doctor'),
  ]).toEqual([80, 50]);
});

test('7b: a helper’s attribute is left out', () => {
  const character = makeCharacter({
    enabled: [...enabled, 'attributeBonuses'],
    iq: 12,
    skills: medicalSkills,
  });
  expect(getRatingByName(character, 'First Aid')).toBe(92);
});

test('7c: the larger of the listed bonus and the tenth', () => {
  expect(
    [40, 87].map((rating) => getSynergyBonus([makeSkill('B', rating, 5, { grantedBonuses })])),
  ).toEqual([5, 8]);
});

test('7d: a covering skill rolls at its own rating', () => {
  const character = makeCharacter({
    enabled,
    skills: [makeSkill('Medical Doctor', 50, 5, { covers: ['First Aid'] })],
  });
  const substitutes = getSubstituteRolls(character, getListedSkill('First Aid'));
  expect(
    substitutes.map(({ request }) => getCheckTarget(buildSkillCheck(character, request))),
  ).toEqual([50]);
});

test('adds no synergy bonus while the rule is disabled', () => {
  expect(getRatingByName(makeCharacter({ skills: medicalSkills }), 'First Aid')).toBe(75);
});

test('a granted bonus still applies when its helper is dropped, permanently or for one roll', () => {
  const otherSkills = [makeSkill('B', 87, 5, { grantedBonuses })];
  expect(getSynergyBonus(otherSkills, { fields: { droppedHelpers: ['B'] } })).toBe(5);
  expect(getSynergyBonus(otherSkills, { options: { helpers: [] } })).toBe(5);
});

test('the player can add a helper', () => {
  expect(getSynergyBonus([makeSkill('D', 60)])).toBe(0);
  expect(getSynergyBonus([makeSkill('D', 60)], { options: { helpers: ['D'] } })).toBe(6);
});

test('Ruling: several helpers add up, each rounded down', () => {
  expect(getSynergyBonus([makeSkill('B', 59), makeSkill('C', 39)])).toBe(8);
});

test('Ruling: two skills that help each other do not loop', () => {
  const skills = [
    makeSkill('A', 59, 5, { helpers: ['B'] }),
    makeSkill('B', 49, 5, { helpers: ['A'] }),
  ];
  const character = makeCharacter({ enabled, skills });
  expect([getRatingByName(character, 'A'), getRatingByName(character, 'B')]).toEqual([63, 54]);
});

test('Ruling: a helper is capped at 98 where caps apply', () => {
  const bonuses = [[], ['noCaps'], ['rollOver']].map((extraRules) =>
    getSynergyBonus([makeSkill('B', 130)], { more: extraRules }),
  );
  expect(bonuses).toEqual([9, 13, 13]);
});

test('Ruling: a helper with two percentages uses the first', () => {
  expect(getSynergyBonus([createSkillFromTemplate('B', getListedSkill('Climbing'))])).toBe(4);
});

test('Ruling: a helper without parts adds only its granted bonus', () => {
  expect(getSynergyBonus([makeSkill('B', 0, 0, { parts: [], grantedBonuses })])).toBe(5);
  expect(getSynergyBonus([makeSkill('B', 0, 0, { parts: [] })])).toBe(0);
});
