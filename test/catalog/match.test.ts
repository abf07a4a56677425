import { expect, test } from 'vitest';
import { CATALOG, findCatalogSkill } from '../../src/catalog/catalog';
import { findClosestSkillName } from '../../src/catalog/fuzzy-match';
import { matchSkill } from '../../src/catalog/match';
import { searchCatalog } from '../../src/catalog/search';
import { SKILL_ALIASES } from '../../src/catalog/spellings';

test('matchSkill finds every skill in lowercase and uppercase', () => {
  expect(CATALOG).not.toHaveLength(0);
  for (const { name } of CATALOG) {
    expect(matchSkill(name.toLowerCase())?.name).toBe(name);
    expect(matchSkill(name.toUpperCase())?.name).toBe(name);
  }
});

test('matchSkill resolves every alias to its skill', () => {
  expect(SKILL_ALIASES).not.toEqual({});
  for (const [name, spellings] of Object.entries(SKILL_ALIASES)) {
    expect(findCatalogSkill(name), name).toBeDefined();
    for (const spelling of spellings.split('|')) expect(matchSkill(spelling)?.name).toBe(name);
  }
});

test.each([
  ['FirstAid', 'First Aid'],
  ['basic math', 'Mathematics: Basic'],
  ['Pilot: Hovercraft', 'Hover Craft (Ground)'],
  ['wp knife', 'W.P. Knife'],
  ['H2H Expert', 'Hand to Hand: Expert'],
  ['language (spanish)', 'Language: Spanish'],
  ['Religion Lore', 'Lore: Religion'],
  ['Sign Language', 'Sign Language'],
])('matchSkill resolves %s to %s', (input, name) => expect(matchSkill(input)?.name).toBe(name));

test('a misspelling is found by findClosestSkillName but not by matchSkill', () => {
  expect(matchSkill('Pick Loks')).toBeUndefined();
  expect(findClosestSkillName('Pick Loks')).toBe('Pick Locks');
  expect(findClosestSkillName('Xeno-Plumbing')).toBeUndefined();
});

test('searchCatalog returns the best match first, and all skills for a blank query', () => {
  expect(searchCatalog(' ')).toEqual(CATALOG);
  expect(searchCatalog('prow')[0]?.name).toBe('Prowl');
  expect(searchCatalog('navigation')[0]?.name).toBe('Navigation');
  expect(searchCatalog('navigation').map(({ name }) => name)).toContain('Land Navigation');
  expect(searchCatalog('zzzz')).toEqual([]);
});
