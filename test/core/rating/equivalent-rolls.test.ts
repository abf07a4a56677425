import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERCEPTION_REQUEST } from '../../../src/core/character/roll-request';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import {
  createUntrainedRequest,
  getEquivalentRolls,
} from '../../../src/core/rating/substitute-rolls';
import { anySwitches, SEEDED_RUNS } from '../../support/arbitrary';
import {
  getListedSkill,
  getRatingByRequest,
  makeCharacter,
  makeSkillRequest,
} from '../../support/characters';
import { makeTrainedCharacter, withSwitches } from '../../support/levels';

const KNOWN_SKILLS = ['Climbing', 'First Aid', 'Pick Locks', 'Prowl'].map((name) =>
  getListedSkill(name),
);
const PROWL = makeSkillRequest('Prowl');
const UNTRAINED = createUntrainedRequest(getListedSkill('Prowl'));
const PICK_LOCKS_REQUEST = {
  kind: 'category',
  id: 'Espionage',
  tier: 'Medium',
  task: 'Pick Locks',
};
const formatEquivalentRolls = (character, requested) =>
  getEquivalentRolls(character, requested, KNOWN_SKILLS).map(
    ({ label, request }) => `${label} ${getRatingByRequest(character, request)}`,
  );

test('a character with the skill rolls the same part, under its own name for it', () => {
  const character = makeCharacter({ skills: [getListedSkill('Climbing', { name: 'Scaling' })] });
  expect(formatEquivalentRolls(character, makeSkillRequest('Climbing', 'rappel'))).toEqual([
    'Scaling: rappel 30',
  ]);
});

test('a character without the skill gets covering and untrained rolls where the rules allow', () => {
  const createMedic = (enabled) =>
    makeCharacter({ enabled, iq: 11, skills: [getListedSkill('Paramedic')] });
  const requested = makeSkillRequest('First Aid');
  expect(formatEquivalentRolls(createMedic([]), requested)).toEqual([]);
  expect(formatEquivalentRolls(createMedic(['synergies', 'attributeChecks']), requested)).toEqual([
    'First Aid by Paramedic 40',
    'First Aid (untrained) 33',
  ]);
});

test('an untrained request is kept unless the character has the skill', () => {
  const createAgileCharacter = (skills) =>
    makeCharacter({ enabled: ['attributeChecks'], pp: 15, skills });
  expect(formatEquivalentRolls(createAgileCharacter([]), { ...UNTRAINED, multiple: 5 })).toEqual([
    'Prowl (untrained) 75',
  ]);
  expect(formatEquivalentRolls(createAgileCharacter([getListedSkill('Prowl')]), UNTRAINED)).toEqual(
    ['Prowl 25'],
  );
});

test('a task resolves to a category that the character is trained in', () => {
  for (const requested of [PICK_LOCKS_REQUEST, makeSkillRequest('Pick Locks')])
    expect(formatEquivalentRolls(makeTrainedCharacter(['Rogue', 'Rogue']), requested)).toEqual([
      'Pick Locks by Rogue 55',
    ]);
});

test('Perception is always available, and a category without a task only if trained', () => {
  expect(formatEquivalentRolls(makeCharacter({ perception: 3 }), PERCEPTION_REQUEST)).toEqual([
    'Perception 3',
  ]);
  expect(
    formatEquivalentRolls(makeTrainedCharacter(['Rogue']), {
      kind: 'category',
      id: 'Pilot',
      tier: 'Easy',
    }),
  ).toEqual([]);
});

test('a skill with a different id is found by its key', () => {
  const customSkill = {
    ...getListedSkill('Prowl'),
    id: 'own',
    parts: [{ ...getListedSkill('Prowl').parts[0], id: 'own' }],
  };
  expect(formatEquivalentRolls(makeCharacter({ skills: [customSkill] }), PROWL)).toEqual([
    'Prowl 25',
  ]);
});

test('every returned option can be rolled under any rules', async () => {
  const requestArbitrary = fc.constantFrom(
    PROWL,
    UNTRAINED,
    PICK_LOCKS_REQUEST,
    PERCEPTION_REQUEST,
  );
  const property = fc.property(
    anySwitches,
    fc.subarray(KNOWN_SKILLS),
    requestArbitrary,
    (enabled, skills, requested) => {
      const character = withSwitches(makeCharacter({ skills }), enabled);
      const options = getEquivalentRolls(character, requested, KNOWN_SKILLS);
      expect(options.filter(({ request }) => !buildSkillCheck(character, request))).toEqual([]);
      if (enabled.includes('attributeChecks')) expect(options).not.toEqual([]);
    },
  );
  await fc.assert(property, SEEDED_RUNS);
});
