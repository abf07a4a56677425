import * as v from 'valibot';
import { expect, test } from 'vitest';
import { applyTableRules } from '../../../src/core/advancement/table-rules';
import { createMove } from '../../../src/core/character/gear-factories';
import { STANDARD_MOVES } from '../../../src/core/character/standard-moves';
import { LogEntrySchema } from '../../../src/core/roll/log-entry';
import {
  buildPartyRoll,
  listCommonPartyRolls,
  listPartySkillRolls,
} from '../../../src/core/roll/party-roll';
import { resolveRoll } from '../../../src/core/roll/resolve-roll';
import { listRolledFaces } from '../../../src/core/roll/roll';
import { makeCharacter, makeCheck, makeSkill } from '../../support/characters';
import { resolveWithDice } from '../../support/contests';

const swim = makeSkill('Swim', 50);
const catalog = { skills: [swim, makeSkill('Hide', 40)], moves: STANDARD_MOVES };

function buildRollByLabel(label, members, { enabled = [], ...requestFields } = {}) {
  const party = applyTableRules(members.map(makeCharacter), makeCharacter({ enabled }).rules);
  const options = [
    ...listCommonPartyRolls(party, STANDARD_MOVES),
    ...listPartySkillRolls(party, catalog.skills),
  ];
  const { request } = options.find((option) => option.label === label);
  return buildPartyRoll(party, { label, request: { ...request, ...requestFields } }, catalog);
}

const listNeededDice = ({ spec }) =>
  resolveRoll(spec, () => 10).outcomes.map((outcome) => outcome.needed);
const withInitiativeBonus = (bonus) => ({ moves: [createMove('Initiative', { bonus })] });
const withSave = (name, fields) => ({ moves: [createMove(name, { kind: 'save', ...fields })] });

test('percentile Perception goes to the higher successful roll, with Count successes off', () => {
  const { spec } = buildRollByLabel('Perception', Array(3).fill({ iq: 10 }), {
    enabled: ['percentilePerception'],
  });
  expect(resolveWithDice(spec, [5, 45, 51]).ranks).toEqual([2, 1, 3]);
});

test('equal rolls are ranked by the higher attribute, as in a contest', () => {
  const { spec } = buildRollByLabel('Perception', [{ iq: 10 }, { iq: 14 }, { iq: 10 }], {
    enabled: ['percentilePerception'],
  });
  expect(resolveWithDice(spec, [33, 33, 33]).ranks).toEqual([2, 1, 2]);
});

test('members with different rules all use the table rules and the same target or base', () => {
  const mixed = [
    { iq: 18, perception: 3 },
    { iq: 10, enabled: ['percentilePerception', 'countSuccesses'] },
  ];
  const byTheBook = buildRollByLabel('Perception', mixed, { against: 14 });
  expect(listNeededDice(byTheBook)).toEqual([11, 14]);
  expect(resolveWithDice(byTheBook.spec, [15, 17]).ranks).toEqual([1, 2]);
  expect(
    listNeededDice(
      buildRollByLabel('Perception', mixed, { enabled: ['percentilePerception'], base: 10 }),
    ),
  ).toEqual([43, 20]);
});

test('under Roll over, results are ranked by their margin over the difficulty', () => {
  const checks = [20, 70].map((rating) => makeCheck(rating, { enabled: ['rollOver'] }));
  // 85 is 5 over 80, and 60 is 30 over 30.
  expect(resolveWithDice({ kind: 'party', checks }, [85, 60]).ranks).toEqual([2, 1]);
});

test('tied initiatives are rerolled among the tied members until they differ', () => {
  const { spec } = buildRollByLabel('Initiative', [withInitiativeBonus(2), {}, {}, {}], {
    against: 12,
  });
  const roll = resolveWithDice(spec, [10, 12, 13, 11, ...[5, 7, 1, 20], ...[1, 20, 1, 20]]);
  expect(roll.ranks).toEqual([3, 2, 1, 4]);
  expect(roll.outcomes.map(({ total, success }) => [total, success])).toEqual(
    [12, 12, 13, 11].map((total) => [total, null]),
  );
  expect(roll.rerolls).toEqual([
    [5, 7, null, null],
    [1, 20, null, null],
  ]);
  expect(resolveWithDice(spec, listRolledFaces(roll))).toEqual(roll);
});

test('40 initiatives get 40 distinct ranks, and the log schema keeps their dice', () => {
  const { spec } = buildRollByLabel('Initiative', Array(40).fill({}));
  const makeRound = (getDie) => Array.from({ length: 40 }, (_, index) => getDie(index));
  const roll = resolveWithDice(spec, [
    ...makeRound((index) => 20 - Math.floor(index / 2)),
    ...makeRound((index) => 2 - (index % 2)),
  ]);
  expect(roll.ranks).toEqual(makeRound((index) => index + 1));
  const entry = {
    id: 'a',
    timestamp: 1,
    characterId: '',
    rollerName: 'GM',
    roll,
    changes: [],
    taskId: null,
    adjustedFrom: null,
  };
  expect(v.parse(LogEntrySchema, entry).roll).toEqual(roll);
});

test('a save uses request.against if given, and otherwise the target on each sheet', () => {
  const party = [withSave('Psionics', { against: 10, bonus: 2 }), {}];
  expect(listNeededDice(buildRollByLabel('Psionics', party))).toEqual([8, 15]);
  expect(listNeededDice(buildRollByLabel('Psionics', party, { against: 13 }))).toEqual([11, 13]);
  const brave = [withSave('Horror Factor', { against: 9, bonus: 3 }), {}];
  expect(listNeededDice(buildRollByLabel('Horror Factor', brave))).toEqual([null, null]);
  expect(listNeededDice(buildRollByLabel('Horror Factor', brave, { against: 14 }))).toEqual([
    11, 14,
  ]);
  expect(
    listNeededDice(
      buildRollByLabel('Possession', [withSave('Possession', { against: 15, bonus: 4 }), {}]),
    ),
  ).toEqual([11, 15]);
});

test('any skill can be requested, and untrained members roll a default only if the table rules allow it', () => {
  const party = [{ skills: [swim] }, { name: 'B', iq: 12, enabled: ['attributeChecks'] }];
  expect(buildRollByLabel('Swim', party).unable.map(({ name }) => name)).toEqual(['B']);
  expect(listNeededDice(buildRollByLabel('Swim', party, { enabled: ['attributeChecks'] }))).toEqual(
    [50, 36],
  );
  expect(
    listNeededDice(buildRollByLabel('Hide', [party[1]], { enabled: ['attributeChecks'] })),
  ).toEqual([36]);
});
