import { expect, test } from 'vitest';
import { searchCatalog } from '../../src/catalog/search';
import { filterByLabel } from '../../src/ui/components/filter-by-label';
import { filterOptionGroups, groupRollOptions } from '../../src/ui/screens/search/roll-search';
import { importSheet } from '../import/import-helpers';

test.each([
  ["wilk's", 'Wilk’s 320'],
  ['wilk’s', "Wilk's 320"],
  ['wilks', 'Wilk’s 320'],
  ['espanol', 'Language: Español'],
  ['español', 'Language: Espanol'],
  ['bjorn', 'Bjørn'],
  ['armour', 'Body armor'],
  ['armou', 'Body armor'],
  ['armor', 'Armour'],
  ['defense', 'Self-defence'],
  ['hp', 'Hit points'],
  ['H.P.', 'Hit points'],
  ['hit points', 'HP'],
  ['sdc', 'S.D.C.'],
  ['iq', 'I.Q.'],
  ['wp sword', 'W.P. Sword'],
  ['init', 'Initiative'],
  ['hf', 'Horror Factor'],
  ['ammo', 'Ammunition'],
  ['fireball', 'Fire Ball'],
  ['c12', 'C-12 rifle'],
  ['कुमार', 'राम कुमार'],
])('the query %j matches %j', (query, label) => {
  expect(filterByLabel([{ label }], query)).toHaveLength(1);
});

test.each([
  ['hp', 'Flash Pistol'],
  ['str', 'S.D.C.'],
  ['d%', 'Dodge'],
  ['कमर', 'राम कुमार'],
])('the query %j does not match %j', (query, label) => {
  expect(filterByLabel([{ label }], query)).toEqual([]);
});

test.each([
  ['armour', 'Field Armorer'],
  ['prówl', 'Prowl'],
  ['wp swo', 'W.P. Sword'],
])('the catalogue query %j finds %j', (query, name) => {
  expect(
    searchCatalog(query)
      .map((skill) => skill.name)
      .join(),
  ).toContain(name);
});

test.each([
  ['hp', 'Hit points'],
  ['sdc', 'S.D.C.'],
  ['mdc', 'Plastic'],
  ['ppe', 'P.P.E.'],
  ['isp', 'I.S.P.'],
  ['wp', 'Long sword'],
  ['init', 'Initiative'],
])('the roll search for %j finds %j', async (query, label) => {
  const { character } = await importSheet(
    'Level 2\nHP 20\nSDC 30\nPPE 9\nISP 8\nWP Sword +1 strike\nLong sword 2D6\nArmor: Plastic Man, 35 M.D.C.',
  );
  const options = filterOptionGroups(groupRollOptions(character), query).flatMap(
    (group) => group.options,
  );
  expect(options.map((option) => option.label).join()).toContain(label);
});
