import { expect, test } from 'vitest';
import { PERCEPTION_REQUEST } from '../../src/core/character/roll-request';
import { findPinnableRequest, getRollParameters } from '../../src/core/rating/roll-parameters';
import { sumTerms } from '../../src/core/rating/term';
import { createDefaultOpponent, getOpponentFields } from '../../src/core/roll/opponent-fields';
import { findActingSide, listOpponentRolls } from '../../src/core/roll/opposition';
import { listTaskRolls, sumTimeByUnit } from '../../src/core/roll/task-rolls';
import { makeCharacter, makeSkill, makeSkillRequest } from '../support/characters';

const hide = makeSkill('Hide', 40, 5, { opposedBy: ['Spot'], perceptionOpposes: true });
const spot = makeSkill('Spot', 80);
const swim = makeSkill('Swim', 50);
const skills = [hide, spot, swim];
const listLabels = (buttons) => buttons.map(({ label }) => label);

test('getRollParameters returns only the parameters that the enabled rules make adjustable', () => {
  const getParameters = (enabled, request) =>
    getRollParameters(makeCharacter({ enabled, iq: 15, skills }), request);
  expect(getParameters([], makeSkillRequest('Hide'))).toEqual({});
  expect(
    getParameters(['attributeBonuses', 'tiers', 'synergies'], makeSkillRequest('Hide')),
  ).toEqual({
    attribute: 'iq',
    tier: 'Medium',
    helpers: { chosen: [], defaults: [], others: ['Spot', 'Swim'] },
  });
  expect(getParameters([], PERCEPTION_REQUEST)).toEqual({ numberToMeet: 14 });
  expect(getParameters(['percentilePerception'], PERCEPTION_REQUEST)).toEqual({ base: 40 });
  expect(
    sumTerms(
      getParameters(['attributeChecks'], makeSkillRequest('Hide')).betterUntrainedRoll.check.terms,
    ),
  ).toBe(45);
  expect(
    getParameters(['attributeChecks'], makeSkillRequest('Swim')).betterUntrainedRoll,
  ).toBeUndefined();
});

test('only a request that has its own roll option can be pinned', () => {
  const character = makeCharacter({ enabled: ['attributeChecks'], skills: [swim] });
  expect(findPinnableRequest(character, makeSkillRequest('Swim'))).toEqual(
    makeSkillRequest('Swim'),
  );
  expect(findPinnableRequest(character, { kind: 'default', id: 'Hide' })).toBeUndefined();
});

test("the opponent's best matching roll is listed first, even if the skill is renamed", () => {
  const actor = makeCharacter({ skills });
  const opponent = makeCharacter({ skills: [{ ...spot, name: 'Keen eye' }, swim] });
  const { suggested, others } = listOpponentRolls(
    actor,
    makeSkillRequest('Hide'),
    opponent,
    skills,
  );
  expect([listLabels(suggested), listLabels(others)]).toEqual([
    ['Keen eye', 'Perception'],
    ['Swim'],
  ]);
  expect(
    listLabels(listOpponentRolls(actor, makeSkillRequest('Swim'), opponent, skills).suggested),
  ).toEqual(['Swim']);
  const requests = [makeSkillRequest('Hide'), makeSkillRequest('Spot'), PERCEPTION_REQUEST];
  const manual = { isPerception: false };
  expect(
    requests.map((request) => findActingSide({ character: actor, request }, { manual }, skills)),
  ).toEqual([0, 1, 1]);
});

test.each([
  [[], false, 50, { valueKind: 'rating' }],
  [[], true, 0, { valueKind: 'd20Bonus', targetNumber: 14 }],
  [['percentilePerception'], true, 50, { valueKind: 'rating', tieBreakAttribute: 10 }],
  [['rollOver', 'opposed'], true, 0, { valueKind: 'd20Bonus', iq: 10 }],
])(
  'default values for a GM-entered opponent under %j with isPerception %s',
  (enabled, isPerception, value, expected) => {
    const table = makeCharacter({ enabled });
    const manual = createDefaultOpponent(table, isPerception);
    const { rolls: _, ...numbers } = getOpponentFields(table, PERCEPTION_REQUEST, manual);
    expect([manual.value, numbers]).toEqual([value, expected]);
  },
);

test('a task keeps its request parameters and never selects an unrelated roll for a participant', () => {
  const request = { ...makeSkillRequest('Swim'), tier: 'Hard', attribute: 'pp' };
  const listRolls = (characterSkills, ...enabled) =>
    listTaskRolls(
      makeCharacter({ enabled: ['countSuccesses', ...enabled], skills: characterSkills }),
      { characterId: '', workers: [{ characterId: '', request }], checks: [] },
      skills,
    );
  expect(listRolls(skills).chosen.request).toEqual(request);
  // A Hard skill has no untrained roll.
  expect(listRolls([hide], 'attributeChecks')).toMatchObject({
    chosen: undefined,
    untrained: undefined,
  });
  expect(listRolls([hide]).chosen).toBeUndefined();
});

test("changing a task's time per check does not change the time already spent", () => {
  const checks = [
    { time: 1, timeUnit: 'day' },
    { time: 3, timeUnit: 'hour' },
    { time: 2, timeUnit: 'day' },
  ];
  expect(sumTimeByUnit({ time: 5, timeUnit: 'week', checks })).toEqual([
    { time: 3, unit: 'day' },
    { time: 3, unit: 'hour' },
  ]);
});
