import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../src/catalog/catalog';
import { getRollParameters } from '../../../src/core/rating/roll-parameters';
import { createUntrainedRequest } from '../../../src/core/rating/substitute-rolls';
import { withWorkerRequest } from '../../../src/core/roll/task';
import { listTaskRolls } from '../../../src/core/roll/task-rolls';
import {
  getListedSkill,
  getRatingByRequest,
  makeCharacter,
  makeSkill,
  makeSkillRequest,
} from '../../support/characters';
import { makeTrainedCharacter, withSwitches } from '../../support/levels';

const enabled = ['countSuccesses', 'attributeChecks'];
const makeWorker = (skills, fields = {}) =>
  makeCharacter({
    enabled,
    pp: 15,
    iq: 10,
    skills: skills.map((name) => getListedSkill(name)),
    ...fields,
  });
const makeTask = (request, characterId = 'ann') => ({
  characterId,
  workers: [{ characterId: 'ann', request }],
  checks: [],
});
const getChosenRoll = (character, request) =>
  listTaskRolls(character, makeTask(request), CATALOG).chosen;
/** Lists the rolls of a second worker, when the first has chosen `request`. */
const listSecondRolls = (character, request) =>
  listTaskRolls(character, makeTask(request, 'bo'), CATALOG);
const getChosenRating = (character, request) =>
  getRatingByRequest(character, getChosenRoll(character, request).request);

test('a task keeps its tier and attribute', () => {
  const character = makeWorker(['Automotive Mechanics'], {
    enabled: ['countSuccesses', 'tiers', 'attributeBonuses'],
  });
  const request = { ...makeSkillRequest('Automotive Mechanics'), tier: 'Hard', attribute: 'pp' };
  expect(getChosenRating(character, request)).toBe(30 + 15);
});

test('a worker without the skill is offered the untrained roll, and makes it only on request', () => {
  const character = makeWorker(['Barter']);
  const { chosen, untrained } = listSecondRolls(character, makeSkillRequest('Prowl'));
  expect([chosen, untrained.label]).toEqual([undefined, 'Prowl (untrained)']);
  expect(getChosenRating(character, untrained.request)).toBe(15 * 3);
  // The same holds after the first worker's skill is removed.
  expect(getChosenRoll(character, makeSkillRequest('Prowl'))).toBeUndefined();
});

test('a worker who has the skill rolls it, although the first worker is untrained', () => {
  const request = createUntrainedRequest(getListedSkill('Prowl'));
  expect(listSecondRolls(makeWorker(['Prowl']), request).chosen.label).toBe('Prowl');
  expect(listSecondRolls(makeWorker([]), request).chosen.label).toBe('Prowl (untrained)');
});

describe('the attribute of a task', () => {
  const bonusRules = { enabled: ['countSuccesses', 'attributeBonuses'] };
  const skillRequest = { ...makeSkillRequest('Prowl'), attribute: 'iq' };

  test('applies to an untrained worker', () => {
    const character = makeWorker([], bonusRules);
    expect(
      getRatingByRequest(character, listSecondRolls(character, skillRequest).untrained.request),
    ).toBe(10);
  });

  test('applies to a trained worker who follows an untrained one', () => {
    const character = makeWorker(['Prowl'], bonusRules);
    const request = { ...createUntrainedRequest(getListedSkill('Prowl')), attribute: 'iq' };
    expect(getRatingByRequest(character, listSecondRolls(character, request).chosen.request)).toBe(
      25 + 10,
    );
  });

  test('applies to a worker who rolls a category', () => {
    const character = withSwitches(makeTrainedCharacter(['Rogue']), [
      'categories',
      ...bonusRules.enabled,
    ]);
    expect(listSecondRolls(character, skillRequest).chosen.request).toMatchObject({
      kind: 'category',
      attribute: 'iq',
    });
  });

  test('applies to another skill only if the player chose it', () => {
    const character = makeCharacter({
      ...bonusRules,
      iq: 10,
      ma: 20,
      pp: 15,
      skills: [makeSkill('Sneak', 60, 5, { attribute: 'ma' })],
    });
    const getSneakRating = (request) =>
      getRatingByRequest(
        character,
        listSecondRolls(character, request).rolls.find(({ label }) => label === 'Sneak').request,
      );
    expect(getSneakRating(skillRequest)).toBe(60 + 10);
    expect(getSneakRating(createUntrainedRequest(getListedSkill('Prowl')))).toBe(60 + 20);
  });
});

test('each worker keeps a whole request when another worker chooses a different one', () => {
  const request = { ...makeSkillRequest('Prowl'), attribute: 'iq', helpers: ['Barter'] };
  const task = withWorkerRequest(makeTask(request, 'bo'), makeSkillRequest('Barter'));
  const character = makeWorker(['Prowl', 'Barter']);
  expect(
    ['ann', 'bo'].map(
      (characterId) => listTaskRolls(character, { ...task, characterId }, CATALOG).chosen.request,
    ),
  ).toEqual([request, makeSkillRequest('Barter')]);
});

test('a task keeps the higher default until the trained rating exceeds it', () => {
  const novice = makeWorker(['Prowl']);
  const { request } = getRollParameters(novice, makeSkillRequest('Prowl')).betterUntrainedRoll;
  expect(getChosenRating(novice, request)).toBe(45);
  expect(getChosenRating(makeWorker(['Prowl'], { level: 7 }), request)).toBe(55);
});

test('a request for a missing skill leaves chosen undefined and still lists the other rolls', () => {
  const { rolls, chosen } = listTaskRolls(
    makeWorker(['Barter']),
    makeTask(makeSkillRequest('Gone')),
    CATALOG,
  );
  expect(chosen).toBeUndefined();
  expect(rolls.map(({ label }) => label)).toContain('Barter');
});

test('a Hard roll offers no higher default', () => {
  const character = makeWorker(['Prowl'], { enabled: [...enabled, 'tiers'], pp: 20 });
  const getHigherDefault = (tier) =>
    getRollParameters(character, { ...makeSkillRequest('Prowl'), tier }).betterUntrainedRoll;
  expect([
    getRatingByRequest(character, getHigherDefault('Medium').request),
    getHigherDefault('Hard'),
  ]).toEqual([60, undefined]);
});
