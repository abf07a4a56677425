import { expect, test } from 'vitest';
import { createFamilySkill } from '../../../src/catalog/catalog';
import { getPointsPerLevel } from '../../../src/core/advancement/point-spending';
import { revertLevel } from '../../../src/core/advancement/revert-level';
import { getEffectiveSkills } from '../../../src/core/rules/common-skills';
import { countUnspentPicks, getProficiencyBonus } from '../../../src/core/rules/weapon-picks';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
  withSheetTotals,
} from '../../support/characters';
import {
  gainLevel,
  makeBonusChoice,
  makePickChoice,
  makePointsChoice,
  makeSpecializeChoice,
  withSwitches,
} from '../../support/levels';

const makeCharacterWithSkill = (enabled, fields) =>
  makeCharacter({ enabled, skills: [makeSkill('A', 50, 0, fields)] });

test('a known skill is not added again, and is kept when the level is reverted', () => {
  const character = makeCharacterWithSkill([]);
  const after = gainLevel(character, [], { newSkills: [makeSkill('A', 10)] });
  expect([after.skills, revertLevel(after)]).toEqual([character.skills, character]);
});

test('learning a language keeps the common native language', () => {
  const newSkills = [createFamilySkill('Language', 'Gobblely')];
  const character = gainLevel(makeCharacter({ enabled: ['commonSkills'] }), [], { newSkills });
  expect(getEffectiveSkills(character).map(({ name }) => name)).toContain(
    'Language: Native Tongue',
  );
});

test('specializing has no limit', () => {
  expect(
    getRatingByName(
      gainLevel(makeCharacterWithSkill(['specializing']), Array(9).fill(makeSpecializeChoice('A'))),
      'A',
    ),
  ).toBe(140);
});

test('by the book, only a Domestic skill can be retaken, once, for +10', () => {
  const specializeTwice = [makeSpecializeChoice('A'), makeSpecializeChoice('A')];
  const cook = gainLevel(
    gainLevel(makeCharacterWithSkill([], { categories: ['Domestic'] }), specializeTwice),
    specializeTwice,
  );
  expect([cook.skills[0].extraSelections, getRatingByName(cook, 'A')]).toEqual([1, 60]);
  expect(
    gainLevel(makeCharacterWithSkill([], { categories: ['Rogue'] }), specializeTwice).skills[0]
      .extraSelections,
  ).toBe(0);
});

test.each(['Domestic', 'Rogue'])(
  'retaking a %s skill with a typed total adds 10 plus level growth',
  (category) => {
    const skills = [withSheetTotals(makeSkill('A', 40, 5, { categories: [category] }), 70)];
    expect(
      getRatingByName(
        gainLevel(makeCharacter({ enabled: ['specializing'], skills }), [
          makeSpecializeChoice('A'),
        ]),
        'A',
      ),
    ).toBe(85);
  },
);

test('Skill categories replaces specializing', () => {
  const character = withSwitches(makeCharacterWithSkill([], { categories: ['Domestic'] }), [
    'specializing',
    'categories',
  ]);
  expect(gainLevel(character, [makeSpecializeChoice('A')]).skills[0].extraSelections).toBe(0);
});

const SWORD = 'W.P. Sword';
const makeFighter = (level, fields) =>
  makeCharacter({ enabled: ['weaponPicks'], level, skills: [getListedSkill(SWORD, fields)] });
const makePicks = (...kinds) => kinds.map((kind) => makePickChoice(SWORD, kind));
const getBonus = (character, kind) => getProficiencyBonus(character, character.skills[0], kind);
const getPicks = (character) => character.skills[0].picks;

test('a character created at level 6 is owed six picks', () => {
  const character = makeFighter(6);
  expect(
    [character, withSwitches(character, [])].map((variant) =>
      countUnspentPicks(variant, character.skills[0]),
    ),
  ).toEqual([6, 0]);
});

test('a level grants one pick, and an extra selection grants a second', () => {
  const character = makeFighter(1, { picks: ['strike'] });
  const requestedPicks = makePicks('parry', 'disarm', 'throw');
  expect(getPicks(gainLevel(character, requestedPicks))).toEqual(['strike', 'parry']);
  expect(getPicks(gainLevel(character, [...requestedPicks, makeSpecializeChoice(SWORD)]))).toEqual([
    'strike',
    'parry',
    'disarm',
  ]);
});

test('a custom pick kind is allowed only if it is in rules.ownPicks', () => {
  const character = makeFighter(1);
  expect(getPicks(gainLevel(character, makePicks('feint')))).toEqual([]);
  const allowed = { ...character, rules: { ...character.rules, ownPicks: ['feint'] } };
  expect(getBonus(gainLevel(allowed, makePicks('feint')), 'feint')).toBe(1);
});

test('without weaponPicks, a level applies typed bonuses and ignores picks', () => {
  const character = withSwitches(
    makeFighter(1, { weaponBonuses: [{ to: 'strike', amount: 1 }] }),
    [],
  );
  const after = gainLevel(character, [makeBonusChoice(SWORD, 'strike', 2), ...makePicks('parry')]);
  expect([getBonus(after, 'strike'), getPicks(after)]).toEqual([3, []]);
});

const makeStudent = (fields) =>
  makeCharacter({ enabled: ['skillPoints'], iq: 11, skills: [makeSkill('A', 40)], ...fields });
const MAX_POINTS_CHOICES = [makePointsChoice('A', 99)];

test('points are bought separately for each part of a two-part skill', () => {
  const character = gainLevel(makeStudent({ skills: [getListedSkill('Climbing')] }), [
    makePointsChoice('Climbing', 4, 'rappel'),
  ]);
  expect(
    ['climb', 'rappel'].map((part) => getRatingByName(character, 'Climbing', { part })),
  ).toEqual([40, 34]);
});

test('a null I.Q. gives the points of I.Q. 10', () => {
  expect(getPointsPerLevel(makeStudent({ iq: null }))).toBe(30);
});

test('points not spent at a level are lost', () => {
  expect(
    getRatingByName(gainLevel(gainLevel(makeStudent({ iq: 3 })), MAX_POINTS_CHOICES), 'A'),
  ).toBe(49);
});

test('a skill takes no points at the level where it is learned', () => {
  const character = gainLevel(makeStudent({ skills: [] }), MAX_POINTS_CHOICES, {
    newSkills: [makeSkill('A', 40)],
  });
  expect(
    [character, gainLevel(character, MAX_POINTS_CHOICES)].map((variant) =>
      getRatingByName(variant, 'A'),
    ),
  ).toEqual([40, 45]);
});

test('Ruling: the first level’s growth is kept under First level counts', () => {
  expect(
    getRatingByName(gainLevel(makeStudent({ enabled: ['skillPoints', 'firstLevelCounts'] })), 'A'),
  ).toBe(45);
});
