import { expect, test } from 'vitest';
import {
  CATALOG,
  createCustomSkill,
  createFamilySkill,
  createNativeLanguage,
  findCatalogSkill,
} from '../../src/catalog/catalog';
import { matchesKey } from '../../src/core/character/skill';

const listSkillNames = (predicate) =>
  CATALOG.filter(predicate)
    .map(({ name }) => name)
    .sort();

const HARD_SKILLS = [
  'Cryptography',
  'Breaking/Taming Wild Horses',
  'Electrical Engineer',
  'Robot Electronics',
  'Forgery',
  'Impersonation',
  'Intelligence',
  'Undercover Ops',
  'Bioware Mechanics',
  'Mechanical Engineer',
  'Robot Mechanics',
  'Cybernetic Medicine',
  'Field Surgery',
  'Medical Doctor',
  'Veterinary Science',
  'Computer Hacking',
  'Chemistry: Analytical',
];

const EASY_SKILLS = [
  'Computer Operation',
  'Radio: Basic',
  'Basic Electronics',
  'Basic Mechanics',
  'Automotive Mechanics',
  'First Aid',
  // The article lists Brewing under Medical. The catalog's plain "Brewing" is Domestic.
  'Brewing: Medicinal',
  'Military Etiquette',
  'Swimming',
  'Climbing',
  'Automobile',
  // The article's Small Boat covers every boat skill except Ships.
  'Boats: Motor, Race & Hydrofoil',
  'Boats: Paddle Types/Canoe/Kayak',
  'Boats: Sail Types',
  'Motorcycles & Snowmobiles',
];

test('the Hard skills are those that Skill Monkey lists', () => {
  expect(listSkillNames(({ tier }) => tier === 'Hard')).toEqual([...HARD_SKILLS].sort());
});

test('the Easy skills are those that Skill Monkey lists, plus all Domestic skills', () => {
  const domestic = listSkillNames(({ categories }) => categories.includes('Domestic'));
  expect(domestic).toEqual(expect.arrayContaining(['Brewing', 'Cook', 'Sing']));
  expect(listSkillNames(({ tier }) => tier === 'Easy')).toEqual(
    [...EASY_SKILLS, ...domestic].sort(),
  );
});

test('every skill has a valid tier', () => {
  expect(listSkillNames(({ tier }) => !['Easy', 'Medium', 'Hard'].includes(tier))).toEqual([]);
});

test('every skill has a valid default attribute', () => {
  const attributes = ['iq', 'me', 'ma', 'ps', 'pp', 'pe', 'pb', 'spd'];
  expect(listSkillNames(({ attribute }) => !attributes.includes(attribute))).toEqual([]);
});

test.each(['helpers', 'covers', 'opposedBy', 'grantedBonuses'])(
  'every key pattern in %s matches a catalog skill',
  (field) => {
    const patterns = CATALOG.flatMap((entry) => entry[field].map((item) => item.to ?? item));
    expect(patterns).not.toEqual([]);
    expect(
      patterns.filter((pattern) => !CATALOG.some(({ key }) => matchesKey(pattern, key))),
    ).toEqual([]);
  },
);

test('no skill helps or covers itself', () => {
  expect(
    listSkillNames(({ name, helpers, covers }) => [...helpers, ...covers].includes(name)),
  ).toEqual([]);
});

test('contains the helper, cover and opposer relations that the articles name', () => {
  expect(findCatalogSkill('First Aid').helpers).toContain('Medical Doctor');
  expect(findCatalogSkill('Medical Doctor').helpers).not.toContain('First Aid');
  expect(findCatalogSkill('Medical Doctor').covers).toEqual(
    expect.arrayContaining(['Paramedic', 'First Aid']),
  );
  expect(findCatalogSkill('Concealment').opposedBy).toContain('Detect Concealment');
  expect(findCatalogSkill('Detect Ambush').opposedBy).toContain('Detect Ambush');
  expect(findCatalogSkill('Computer Hacking').opposedBy).toContain('Computer Programming');
});

test('sets perceptionOpposes on stealth skills but not on Electronic Countermeasures', () => {
  const opposedByPerception = listSkillNames(({ perceptionOpposes }) => perceptionOpposes);
  expect(opposedByPerception).toEqual(
    expect.arrayContaining(['Prowl', 'Pick Pockets', 'Concealment', 'Detect Ambush', 'Camouflage']),
  );
  expect(opposedByPerception).not.toContain('Electronic Countermeasures');
});

test('skill ids and part ids are unique', () => {
  const languages = [createFamilySkill('Language', 'Euro'), createNativeLanguage('Elven')];
  const skills = [...CATALOG, ...languages, createFamilySkill('Lore', 'Dragons')];
  for (const items of [skills, skills.flatMap(({ parts }) => parts)])
    expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
});

test.each([
  ['W.P. Rope', 'proficiency'],
  ['Hand to Hand: Basic', 'handToHand'],
  ['Language: Other', 'language'],
  ['Literacy: Other', 'literacy'],
  ['Sign Language', 'plain'],
])('%s has kind %s, as does a custom skill with the same prefix', (key, kind) => {
  expect(findCatalogSkill(key)).toMatchObject({ key, kind });
  expect(createCustomSkill(`${key} 2`)).toMatchObject({ key: `${key} 2`, kind });
});

test.each(['Pick Pockets', 'Palming'])('Seduction gives +5 to %s', (to) => {
  expect(findCatalogSkill('Seduction').grantedBonuses).toContainEqual({ to, amount: 5 });
});
