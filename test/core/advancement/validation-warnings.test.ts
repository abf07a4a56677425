import { expect, test } from 'vitest';
import { createFamilySkill } from '../../../src/catalog/catalog';
import { getValidationWarnings } from '../../../src/core/advancement/validation-warnings';
import { removeSkill, updateSkill } from '../../../src/core/character/skill-edits';
import { hashNameToId } from '../../../src/core/id';
import { getProficiencyBonus } from '../../../src/core/rules/weapon-picks';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
} from '../../support/characters';
import {
  gainLevel,
  makePointsChoice,
  makeTrainedCharacter,
  makeTraining,
  withSwitches,
} from '../../support/levels';

const toMatchers = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const atLevel1 = makeCharacter({
  enabled: ['skillPoints'],
  iq: 10,
  skills: [makeSkill('Knots', 40)],
});
const atLevel2 = gainLevel(atLevel1, [makePointsChoice('Knots', 5)]);
const makeFighter = (level, picks) =>
  makeCharacter({
    enabled: ['weaponPicks'],
    level,
    skills: [getListedSkill('W.P. Sword', { picks })],
  });

test('returns no warnings for a validly levelled character, even after a skill is renamed', () => {
  expect(getValidationWarnings(atLevel2)).toEqual([]);
  expect(
    getValidationWarnings(updateSkill(atLevel2, hashNameToId('Knots'), { name: 'Ropes' })),
  ).toEqual([]);
});

test('lowering the level keeps its choices, which apply again when it is regained', () => {
  const lowered = { ...atLevel2, level: 1 };
  expect(getValidationWarnings(lowered)).toEqual(toMatchers(/level 2/));
  expect(getRatingByName(lowered, 'Knots')).toBe(40);
  expect(gainLevel(lowered)).toEqual(atLevel2);
});

test('warns of a skill whose learnedAt exceeds the level', () => {
  const character = makeCharacter({ skills: [makeSkill('Knots', 40, 5, { learnedAt: 3 })] });
  expect(getValidationWarnings(character)).toEqual(toMatchers(/Knots.*level 3/));
});

test('warns when spent points exceed the budget of a lowered I.Q.', () => {
  const character = { ...atLevel2, attributes: { ...atLevel2.attributes, iq: 1 } };
  expect(getValidationWarnings(character)).toEqual(toMatchers(/spent 5 points.*gives 3/));
  expect(getValidationWarnings(withSwitches(character, []))).toEqual([]);
});

test('returns no warnings for points spent on a removed skill', () => {
  const atLevel3 = gainLevel(atLevel2, [makePointsChoice('Knots', 5)]);
  expect(getValidationWarnings(removeSkill(atLevel3, hashNameToId('Knots')))).toEqual([]);
});

test('warns of points above a ceiling', () => {
  const character = { ...atLevel2, skills: [makeSkill('Knots', 40, 2)] };
  expect(getValidationWarnings(character)).toEqual(toMatchers(/Knots.*ceiling: 3/));
});

test('warns of more picks than levels', () => {
  const character = makeFighter(1, ['strike', 'parry']);
  expect(getValidationWarnings(character)).toEqual(toMatchers(/W.P. Sword.*more picks/));
  expect(getProficiencyBonus(character, character.skills[0], 'parry')).toBe(0);
});

test('warns of a pick kind that the rules no longer offer', () => {
  expect(getValidationWarnings(makeFighter(1, ['feint']))).toEqual(toMatchers(/feint/));
});

test('warns of more selections than were earned', () => {
  const character = makeTrainedCharacter([], {
    training: makeTraining(['Rogue', 'Pilot'], { classCount: 5 }),
  });
  expect(getValidationWarnings(character)).toEqual(toMatchers(/earned: 1/));
});

test('warns of a trade without Physical, but not of a selection in a removed language', () => {
  expect(getValidationWarnings(makeTrainedCharacter(['+2 P.S.']))).toEqual(toMatchers(/Physical/));
  expect(getValidationWarnings(makeTrainedCharacter(['Physical', '+2 P.S.']))).toEqual([]);
  const linguist = makeTrainedCharacter(['Language: Elven'], {
    skills: [createFamilySkill('Language', 'Elven')],
  });
  expect(getValidationWarnings(removeSkill(linguist, hashNameToId('Language: Elven')))).toEqual([]);
});
