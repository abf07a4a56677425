import { expect, test } from 'vitest';
import { listBasicSkillOffers } from '../../src/catalog/basic-skills';
import { addSkill } from '../../src/core/character/skill-edits';
import { listSkillRollOptions } from '../../src/core/rating/skill-roll-options';
import { getListedSkill, getRatingByName, makeCharacter } from '../support/characters';

const makeSkilledCharacter = (...names) =>
  makeCharacter({ level: 4, skills: names.map((name) => getListedSkill(name)) });

test.each([
  [['Acrobatics'], { 'Climbing (basic)': 40, 'Prowl (basic)': 30 }],
  [['Gymnastics'], { 'Climbing (basic)': 25, 'Prowl (basic)': 30 }],
  [['Gymnastics', 'Acrobatics', 'Prowl'], { 'Climbing (basic)': 40 }],
  [['Swimming'], {}],
])('%j offers %j, once', (names, expected) => {
  const before = makeSkilledCharacter(...names);
  const skills = listBasicSkillOffers(before).map(({ skill }) => skill);
  const after = skills.reduce(addSkill, before);
  expect(skills.map(({ name }) => [name, getRatingByName(after, name)])).toEqual(
    Object.entries(expected),
  );
  expect(listBasicSkillOffers(after)).toEqual([]);
});

test('the full skill takes the place of the basic one', () => {
  const before = makeSkilledCharacter('Gymnastics');
  const withBasic = listBasicSkillOffers(before)
    .map(({ skill }) => skill)
    .reduce(addSkill, before);
  const labels = listSkillRollOptions(addSkill(withBasic, getListedSkill('Prowl'))).map(
    ({ label }) => label,
  );
  expect(labels.filter((label) => /^(Prowl|Climbing)/.test(label))).toEqual([
    'Climbing (basic)',
    'Prowl',
  ]);
});
