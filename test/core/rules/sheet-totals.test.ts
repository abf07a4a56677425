import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addSkill } from '../../../src/core/character/skill-edits';
import { getCheckTarget } from '../../../src/core/roll/check';
import { adjustSheetTotals } from '../../../src/core/rules/sheet-totals';
import { SEEDED_RUNS } from '../../support/arbitrary';
import {
  getCheckByName,
  getListedSkill,
  getRatingByName,
  makeCharacter,
  withSheetTotals,
} from '../../support/characters';

const createSkillWithTotals = (name, ...totals) => withSheetTotals(getListedSkill(name), ...totals);
const incrementLevel = (character) =>
  adjustSheetTotals(character, { ...character, level: character.level + 1 });

test('Sa: corrections in any order keep a total, and a level raises it', async () => {
  const corrections = [
    (character) => ({ ...character, level: 6 }),
    (character) => ({ ...character, attributes: { ...character.attributes, iq: 18 } }),
    (character) => addSkill(character, getListedSkill('Acrobatics')),
  ];
  const property = fc.property(fc.shuffledSubarray(corrections, { minLength: 3 }), (order) => {
    const character = order.reduce(
      (previous, applyCorrection) => applyCorrection(previous),
      makeCharacter({ skills: [createSkillWithTotals('Prowl', 70)] }),
    );
    expect([
      getRatingByName(character, 'Prowl'),
      getRatingByName(incrementLevel(character), 'Prowl'),
    ]).toEqual([70, 75]);
  });
  await fc.assert(property, SEEDED_RUNS);
});

test('Sb: each percentage keeps its own total', () => {
  const character = makeCharacter({ skills: [createSkillWithTotals('Climbing', 75, 70)] });
  expect(
    ['climb', 'rappel'].map((part) => getRatingByName(character, 'Climbing', { part })),
  ).toEqual([75, 70]);
});

test('Sc: 98 may have been capped', () => {
  const character = makeCharacter({ level: 12, skills: [createSkillWithTotals('Swimming', 98)] });
  expect([
    getCheckTarget(getCheckByName(character, 'Swimming')),
    getRatingByName(character, 'Swimming'),
  ]).toEqual([98, 105]);
  expect(getRatingByName({ ...character, level: 3 }, 'Swimming')).toBe(98);
  expect(getRatingByName(incrementLevel(character), 'Swimming')).toBe(110);
});

test('an extra selection adds on top of a total', () => {
  const skills = [{ ...createSkillWithTotals('Cook', 60), extraSelections: 1 }];
  const ratings = [[], ['specializing']].map((enabled) =>
    getRatingByName(makeCharacter({ enabled, skills }), 'Cook'),
  );
  expect(ratings).toEqual([70, 70]);
});

test('a total that grows to 98 was not capped', () => {
  const character = makeCharacter({ level: 12, skills: [createSkillWithTotals('Swimming', 93)] });
  expect(getRatingByName(incrementLevel(character), 'Swimming')).toBe(98);
});

test('a skill gained in play raises the totals of the skills that it grants a bonus', () => {
  const character = makeCharacter({ skills: [createSkillWithTotals('Prowl', 70)] });
  expect(
    getRatingByName(
      adjustSheetTotals(character, addSkill(character, getListedSkill('Acrobatics'))),
      'Prowl',
    ),
  ).toBe(75);
});
