import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG, createFamilySkill, createNativeLanguage } from '../../../src/catalog/catalog';
import { STANDARD_COUNTERS } from '../../../src/catalog/standard-gear';
import { applyLevelUp, createLevelDraft } from '../../../src/core/advancement/level-up';
import { distributePoints } from '../../../src/core/advancement/point-spending';
import { NO_ATTRIBUTES } from '../../../src/core/character/character';
import {
  createCounter,
  createForm,
  createPower,
  createWeapon,
} from '../../../src/core/character/gear-factories';
import { isProficiency } from '../../../src/core/character/skill';
import { withTotal } from '../../../src/core/character/skill-edits';
import { STANDARD_MOVES } from '../../../src/core/character/standard-moves';
import { findById, hashNameToId } from '../../../src/core/id';
import { computeDerivedRating } from '../../../src/core/rules/by-the-book';
import { PRESETS } from '../../../src/core/rules/presets';
import { createLink } from '../../../src/formats/link/create-link';
import { makeCharacter } from '../../support/characters';

const BASE_URL = 'https://someone.github.io/tens/';
const MOVES = ['Initiative', 'Strike', 'Parry', 'Dodge', 'Roll with impact', 'Pull punch'];
const SAVES = ['Magic', 'Psionics', 'Lethal poison', 'Insanity', 'Horror Factor'];
const COUNTERS = ['Hit points', 'S.D.C.', 'Armour', 'P.P.E.'];
const GUNS = ["Wilk's 320 Laser Pistol", 'NG-57 Ion Blaster', 'JA-11 Energy Rifle'];
const BLADES = ['Vibro-Knife', 'Neural Mace', 'Silver short sword'];

const createIntArbitrary = (min, max) => fc.integer({ min, max });
const createArrayArbitrary = (count, item) =>
  fc.array(item, { minLength: count, maxLength: count });
const createSubsetArbitrary = (count, items) =>
  fc.shuffledSubarray(items, { minLength: count, maxLength: count });
const isOrdinary = ({ name }) => !/^(W\.P\.|Language:|Literacy:)/.test(name);

const optionsArbitrary = fc.record({
  id: fc.stringMatching(/^[a-z0-9]{10}$/),
  name: fc.constantFrom('Wren Halloway', 'Sir Aldous Thorne', 'Marguerite "Mags" Okafor'),
  className: fc.constantFrom('Wilderness Scout', 'Rogue Scientist', 'Ley Line Walker'),
  level: createIntArbitrary(1, 10),
  scores: createArrayArbitrary(8, createIntArbitrary(7, 24)),
  ordinary: createSubsetArbitrary(33, CATALOG.filter(isOrdinary)),
  proficiencies: createSubsetArbitrary(4, CATALOG.filter(isProficiency)),
  tongues: createSubsetArbitrary(3, [
    'American',
    'Spanish',
    'Dragonese',
    'Gobblely',
    'Techno-Can',
    'Euro',
  ]),
  classBonuses: createArrayArbitrary(40, fc.constantFrom(0, 0, 5, 10, 10, 15, 20)),
  bonuses: createArrayArbitrary(11, createIntArbitrary(1, 7)),
  amounts: createArrayArbitrary(4, createIntArbitrary(10, 120)),
  gun: fc.constantFrom(...GUNS),
  blade: fc.constantFrom(...BLADES),
});

const copyStandardItem = (standardItems, name, fields) => ({
  ...findById(standardItems, hashNameToId(name)),
  ...fields,
});

function createVeteran({ id, name, className, level, scores, ...options }) {
  const [iq, me, ma, ps, pp, pe, pb, spd] = scores;
  const [native, ...others] = options.tongues;
  const enabled = PRESETS.monkey.enabled;
  const baseCharacter = makeCharacter({
    id,
    name,
    className,
    level,
    enabled,
    iq,
    me,
    ma,
    ps,
    pp,
    pe,
    pb,
    spd,
  });
  // As on an imported sheet, every skill part has a total, and most totals include a class bonus.
  const withTotals = (skill, index) => ({
    ...skill,
    parts: skill.parts.map((part) =>
      withTotal(
        part,
        Math.min(
          98,
          computeDerivedRating(baseCharacter, skill, part) + options.classBonuses[index],
        ),
      ),
    ),
  });
  const buildWeapon = (name, index, damage, range, kind) => {
    const bonuses = index ? [{ to: 'strike', amount: index }] : [];
    return createWeapon(name, {
      proficiencyId: options.proficiencies[index].id,
      damage,
      range,
      kind,
      bonuses,
    });
  };
  return {
    ...baseCharacter,
    editedAt: 1_798_765_234_567,
    perception: 2,
    skills: [
      createNativeLanguage(native),
      ...others.map((language) => createFamilySkill('Language', language)),
      ...options.ordinary,
      ...options.proficiencies,
    ].map(withTotals),
    moves: [...MOVES, ...SAVES].map((name, index) =>
      copyStandardItem(STANDARD_MOVES, name, { bonus: options.bonuses[index] }),
    ),
    weapons: [
      buildWeapon(options.blade, 0, '1D6 M.D.', null, 'melee'),
      buildWeapon(options.gun, 1, '3D6+2 M.D.', 1600, 'ranged'),
    ],
    counters: COUNTERS.map((name, index) =>
      copyStandardItem(STANDARD_COUNTERS, name, { max: options.amounts[index] }),
    ),
  };
}

/** The lineage of a character that was created and then edited on one device. */
const LINEAGE = [
  { deviceId: 'k3x9q7mw2d', count: 1 },
  { deviceId: 'f8t4zb6hn1', count: 47 },
];

const VETERANS = (await fc.sample(fc.noBias(optionsArbitrary), { seed: 10, numRuns: 100 })).map(
  (options) => ({ ...createVeteran(options), lineage: LINEAGE }),
);

async function getMaxLinkLength(characters) {
  const links = await Promise.all(
    characters.map((character) => createLink(BASE_URL, { character })),
  );
  return Math.max(...links.map(({ value }) => value.length));
}

function levelUpWithPoints(before) {
  const choices = distributePoints(applyLevelUp(before, createLevelDraft(before)));
  return applyLevelUp(before, { ...createLevelDraft(before), choices });
}

test('a link for 40 skills with combat rolls and rules is at most 750 characters', async () => {
  expect(await getMaxLinkLength(VETERANS)).toBeLessThanOrEqual(750);
});

// biome-ignore format: a plain list
const POWERS = [
  'Ember Dart', 'Veil of Mist', 'Stone Skin', 'Mend Flesh', 'Far Sight', 'Thunder Step',
  'Binding Vines', 'Night Eyes', 'Wall of Thorns', 'Summon Hound', 'Frost Lance', 'Quiet Mind',
  'Borrowed Tongue', 'Ward the Door', 'Lightning Arc',
];

function withFormsAndPowers(baseCharacter) {
  const buildForm = (name, size) =>
    createForm(name, {
      attributes: { ...NO_ATTRIBUTES, ps: 20 + size, pp: 15 + size, spd: 11 * size },
      damageBonus: size,
      skillBonuses: [{ to: 'Prowl', amount: -5 * size }],
      moves: baseCharacter.moves.slice(0, 4).map((move) => ({ ...move, bonus: move.bonus + size })),
      weapons: [createWeapon(`${name} claws`, { kind: 'melee', damage: `${size}D6 M.D.` })],
      counters: [createCounter('Main body', { kind: 'mdc', max: 70 * size })],
    });
  const powers = POWERS.map((name, index) =>
    createPower(name, {
      counterId: hashNameToId('P.P.E.'),
      cost: 2 + ((index * 7) % 23),
      dice: index % 3 ? '' : `${1 + index / 3}D6 M.D.`,
      saveAgainst: index % 4 ? null : 12,
    }),
  );
  return { ...baseCharacter, powers, forms: [buildForm('Wolf', 3), buildForm('Power armour', 4)] };
}

test('a link that also has two forms and 15 powers is at most 1,300 characters', async () => {
  expect(await getMaxLinkLength(VETERANS.map(withFormsAndPowers))).toBeLessThanOrEqual(1300);
});

test('a link with four levels of skill points is at most 1,900 characters', async () => {
  const rules = { ...VETERANS[0].rules, enabled: [...PRESETS.monkey.enabled, 'skillPoints'] };
  const levelled = VETERANS.map((baseCharacter) =>
    [1, 2, 3, 4].reduce(levelUpWithPoints, { ...baseCharacter, rules }),
  );
  expect(levelled[0].levels[3].choices).not.toEqual([]);
  expect(await getMaxLinkLength(levelled)).toBeLessThanOrEqual(1900);
});
