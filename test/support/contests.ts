import { PERCEPTION_REQUEST } from '../../src/core/character/roll-request';
import { buildContest } from '../../src/core/roll/contest-setup';
import { resolveRoll } from '../../src/core/roll/resolve-roll';
import { makeCharacter, makeSkill, makeSkillRequest } from './characters';

/**
 * Creates one side of a contest. Options other than `modifier` and `isPlayer` are character fields.
 */
export const makeSide = (request, { modifier = 0, isPlayer = false, ...fields } = {}) => ({
  request,
  modifier,
  isPlayer,
  fields,
});

/** Creates a side that rolls an I.Q. skill with `base` and a class bonus of `bonus`. */
export const makeSkillSide = (base, { bonus = 0, ...fields } = {}) =>
  makeSide(makeSkillRequest('Test'), {
    skills: [makeSkill('Test', base, 5, { classBonus: bonus })],
    ...fields,
  });

export const makePerceptionSide = (fields) => makeSide(PERCEPTION_REQUEST, fields);

export const makeManualSide = (value, fields = {}) => ({
  manual: { value, attribute: 10, isPerception: false, ...fields },
  modifier: 0,
  isPlayer: false,
});

export function makeContest(enabled, first, second, actor = 0) {
  const sides = [first, second].map(({ fields, ...rest }) =>
    fields ? { ...rest, character: makeCharacter({ enabled, ...fields }) } : rest,
  );
  return buildContest(makeCharacter({ enabled }), sides, actor);
}

export function resolveWithDice(spec, dice) {
  const remainingDice = [...dice];
  return resolveRoll(spec, () => remainingDice.shift());
}

export const getVerdict = (contest, ...dice) => resolveWithDice(contest, dice).verdict;
