import { expect, test } from 'vitest';
import { applySkillLineEntry, parseSkillLine } from '../../src/catalog/skill-line';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  withSheetTotals,
} from '../support/characters';
import { getErrorMessage } from '../support/error-message';

const applyLine = (line, character = makeCharacter()) =>
  parseSkillLine(character, line).reduce(applySkillLineEntry, character);
const listSkillTotals = ({ skills }) =>
  skills.map(({ name, parts }) => [name, ...parts.map((part) => part.total)]);
const parseFirstEntry = (line) => parseSkillLine(makeCharacter(), line)[0];

test.each([
  ['swim 65', [['Swimming', 65]]],
  ['Swimming: 65%', [['Swimming', 65]]],
  ['swim', [['Swimming', null]]],
  ['climbing 60/50', [['Climbing', 60, 50]]],
  ['climbing 60', [['Climbing', 60, 50]]],
  ['wp knife', [['W.P. Knife']]],
  ['language spanish 55', [['Language: Spanish', 55]]],
  ['wild surv 50', [['Wilderness Survival', 50]]],
  ['swim 65, wp knife,, swim 70', [['Swimming', 70], ['W.P. Knife']]],
  ['Boats: Motor, Race & Hydrofoil 60', [['Boats: Motor, Race & Hydrofoil', 60]]],
  [' , ', []],
])('parses and applies "%s"', (line, skills) =>
  expect(listSkillTotals(applyLine(line))).toEqual(skills),
);

test('updates the total of an existing skill, even after a rename, and keeps omitted totals', () => {
  const character = makeCharacter({
    skills: [withSheetTotals(getListedSkill('Climbing', { name: 'Scaling' }), 60, 55)],
  });
  for (const line of ['climbing 70', 'scaling 70', 'scal 70'])
    expect(listSkillTotals(applyLine(line, character))).toEqual([['Scaling', 70, 55]]);
  expect(applyLine('climbing', character)).toEqual(character);
});

test('under Skill points the entered total equals the rating', () => {
  const character = makeCharacter({ enabled: ['skillPoints'], level: 3 });
  expect(getRatingByName(applyLine('prowl 46', character), 'Prowl')).toBe(46);
});

test.each([
  ['pick 40', 'Pick Locks'],
  ['pick pokets 40', 'Pick Pockets'],
  ['lore dem 40', 'Lore: Demons & Monsters'],
])('returns choices and adds no skill for the ambiguous "%s"', (line, choice) => {
  expect(applyLine(line).skills).toEqual([]);
  expect(parseFirstEntry(line).choices.map(({ name }) => name)).toContain(choice);
});

test('offers a custom skill for an unknown name', () => {
  const entry = parseFirstEntry('yodelling 35');
  expect(entry.skill).toBeUndefined();
  expect(
    listSkillTotals(applySkillLineEntry(makeCharacter(), { ...entry, skill: entry.customSkill })),
  ).toEqual([['Yodelling', 35]]);
});

test.each([
  '65',
  'swim 1000',
  'swim 60/50',
  'wp knife 40',
  'swim +10',
  'swim -5',
  'swim 6.5',
  'swim 65 prowl 40',
])('returns an error for "%s"', (line) => {
  expect(getErrorMessage(parseFirstEntry(line))).toBeTruthy();
  expect(applyLine(line).skills).toEqual([]);
});
