import { expect, test } from 'vitest';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { getSubstituteRolls } from '../../../src/core/rating/substitute-rolls';
import { getCheckTarget } from '../../../src/core/roll/check';
import { getListedSkill, makeCharacter, makeSkill } from '../../support/characters';

const listTargets = (character, name) =>
  getSubstituteRolls(character, getListedSkill(name)).map(({ request }) =>
    getCheckTarget(buildSkillCheck(character, request)),
  );
const skills = [getListedSkill('Paramedic')];

test('returns each part of a skill that the character has', () => {
  const character = makeCharacter({
    enabled: ['attributeChecks', 'synergies'],
    ps: 20,
    skills: [getListedSkill('Climbing')],
  });
  expect(listTargets(character, 'Climbing')).toEqual([40, 30]);
});

test('returns no substitutes by the book', () => {
  expect(listTargets(makeCharacter({ skills }), 'First Aid')).toEqual([]);
});

test('lists a covering skill before the untrained roll', () => {
  const character = makeCharacter({ enabled: ['synergies', 'attributeChecks'], iq: 11, skills });
  expect(listTargets(character, 'First Aid')).toEqual([40, 33]);
});

test('covering is not symmetric', () => {
  expect(
    listTargets(
      makeCharacter({ enabled: ['synergies'], skills: [getListedSkill('First Aid')] }),
      'Paramedic',
    ),
  ).toEqual([]);
});

test('a Hard skill has no untrained roll but can be covered', () => {
  const enabled = ['synergies', 'attributeChecks'];
  const codes = makeSkill('Codes', 55, 5, { covers: ['Cryptography'] });
  expect(listTargets(makeCharacter({ enabled }), 'Cryptography')).toEqual([]);
  expect(listTargets(makeCharacter({ enabled, skills: [codes] }), 'Cryptography')).toEqual([55]);
});

test('returns no options for a skill without parts', () => {
  expect(listTargets(makeCharacter({ enabled: ['attributeChecks'] }), 'Boxing')).toEqual([]);
});
