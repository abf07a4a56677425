import { expect, test } from 'vitest';
import { withTotal } from '../../../src/core/character/skill-edits';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { createUntrainedRequest } from '../../../src/core/rating/substitute-rolls';
import { getCheckTarget } from '../../../src/core/roll/check';
import {
  getCheckByName,
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
} from '../../support/characters';

const enabled = ['attributeBonuses'];
const skills = [makeSkill('Pick Pockets', 60, 5, { attribute: 'pp' })];
const thief = makeCharacter({ enabled, pp: 15, iq: 10, skills });

test('3a: adds the full value of the default attribute', () => {
  expect(getRatingByName(thief, 'Pick Pockets')).toBe(75);
});

test('3b: a request can override the attribute', () => {
  expect(getRatingByName(thief, 'Pick Pockets', { attribute: 'iq' })).toBe(70);
});

test('3c: the I.Q. bonus no longer applies', () => {
  expect(
    getRatingByName(makeCharacter({ enabled, iq: 18, skills: [makeSkill('A', 30)] }), 'A'),
  ).toBe(48);
  expect(getRatingByName(makeCharacter({ enabled, iq: 18, pp: 15, skills }), 'Pick Pockets')).toBe(
    75,
  );
});

test('3d: an untrained skill is the attribute alone', () => {
  expect(
    getCheckTarget(buildSkillCheck(thief, createUntrainedRequest(getListedSkill('Prowl')))),
  ).toBe(15);
});

test('the attribute is added before the cap is applied', () => {
  const check = getCheckByName(
    makeCharacter({ enabled, iq: 15, skills: [makeSkill('A', 90)] }),
    'A',
  );
  expect(getCheckTarget({ ...check, modifier: -40 })).toBe(58);
});

test('the I.Q. bonus is subtracted from a sheet total', () => {
  const skillWithTotal = makeSkill('A', 30, 5, {
    parts: [withTotal(makeSkill('A', 30).parts[0], 70)],
  });
  expect(getRatingByName(makeCharacter({ enabled, iq: 18, skills: [skillWithTotal] }), 'A')).toBe(
    70 - 4 + 18,
  );
});

test('Ruling: an unknown attribute counts as 10, marked as assumed', () => {
  const { terms } = getCheckByName(makeCharacter({ enabled, skills }), 'Pick Pockets');
  expect(terms.filter(({ assumed }) => assumed)).toMatchObject([{ value: 10, assumed: 'pp' }]);
  expect(getCheckByName(thief, 'Pick Pockets').terms.some(({ assumed }) => assumed)).toBe(false);
});
