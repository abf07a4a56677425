import { NO_ATTRIBUTES } from '../../src/core/character/character';
import { NO_GEAR } from '../../src/core/character/gear';
import {
  createChance,
  createCounter,
  createFireMode,
  createForm,
  createMove,
  createPower,
  createWeapon,
} from '../../src/core/character/gear-factories';
import {
  BLANK_PART,
  BLANK_SKILL,
  createSkillFromTemplate,
} from '../../src/core/character/skill-factories';
import { hashNameToId } from '../../src/core/id';

// Four combat-ready characters. This module does not depend on Vite, so browser tests can import it
// too.

const mapEntries = (valuesByName, create) =>
  Object.entries(valuesByName).map(([name, value]) => create(name, value));
const makeBonuses = (amounts) => mapEntries(amounts, (to, amount) => ({ to, amount }));
const makeMoves = (valuesByName, critical = 20) =>
  mapEntries(valuesByName, (name, bonus) =>
    createMove(name, {
      bonus,
      actions: ['Strike', 'Dodge', 'Disarm'].includes(name) ? 1 : 0,
      critical: name === 'Strike' ? critical : 20,
    }),
  );
const makeSave = (name, bonus, against = null) =>
  createMove(name, { kind: 'save', bonus, against });
const COUNTER_KIND_BY_NAME = {
  'Hit points': 'hitPoints',
  'S.D.C.': 'sdc',
  'P.P.E.': 'ppe',
  'I.S.P.': 'isp',
  Actions: 'actions',
};
const makeCounters = (valuesByName) =>
  mapEntries(valuesByName, (name, max) =>
    createCounter(name, { max, kind: COUNTER_KIND_BY_NAME[name] ?? 'mdc' }),
  );
const makeArmourCounters = (name, max, locations) => [
  createCounter(name, { kind: 'mdc', max }),
  ...mapEntries(locations, (location, max) =>
    createCounter(location, { kind: 'mdc', max, partOf: hashNameToId(name) }),
  ),
];
const makeAmmoCounters = (valuesByName) =>
  mapEntries(valuesByName, (name, max) => createCounter(`${name} shots`, { kind: 'ammo', max }));
const makeGun = (name, damage, range, fields = {}) =>
  createWeapon(name, {
    kind: 'ranged',
    damage,
    range,
    ammoId: hashNameToId(`${name} shots`),
    ...fields,
  });
const makeMeleeWeapon = (name, damage, fields = {}) =>
  createWeapon(name, { kind: 'melee', damage, ...fields });
const makeSpell = (name, cost, fields = {}) =>
  createPower(name, { cost, counterId: hashNameToId('P.P.E.'), ...fields });
const makeSkills = (totals) =>
  mapEntries(totals, (name, total) =>
    createSkillFromTemplate(name, { ...BLANK_SKILL, parts: [{ ...BLANK_PART, total }] }),
  );
const makeProficiency = (name, amounts) =>
  createSkillFromTemplate(name, {
    ...BLANK_SKILL,
    kind: 'proficiency',
    weaponBonuses: makeBonuses(amounts),
  });
const makeAttributes = (scores) => ({ ...NO_ATTRIBUTES, ...scores });

const CHARACTER_DEFAULTS = {
  editedAt: 0,
  attributes: NO_ATTRIBUTES,
  perception: 0,
  damageBonus: 0,
  notes: '',
  skills: [],
  rules: { enabled: [], staticSkills: [], commonSkills: [], ownPicks: [] },
  pins: [],
  levels: [],
  training: null,
  ...NO_GEAR,
  forms: [],
  formId: null,
  plainFormName: '',
};

export const PILOT = {
  ...CHARACTER_DEFAULTS,
  id: 'pilot00001',
  name: 'Dana Kowalski',
  className: 'Pilot',
  level: 4,
  attributes: makeAttributes({ iq: 12, me: 14, ma: 11, ps: 19, pp: 18, pe: 16, pb: 10, spd: 21 }),
  perception: 1,
  damageBonus: 4,
  skills: makeSkills({ 'Weapon Systems': 65, 'First Aid': 60 }),
  moves: [
    ...makeMoves({
      Initiative: 1,
      Strike: 4,
      Parry: 7,
      Dodge: 7,
      'Roll with impact': 3,
      'Pull punch': 3,
    }),
    makeSave('Magic', 1, 12),
    makeSave('Lethal poison', 1, 14),
    makeSave('Horror Factor', 3),
  ],
  weapons: [
    makeGun('Laser Pistol', '1D6 M.D.', 1000, { bonuses: makeBonuses({ strike: 2 }) }),
    makeGun('Particle Beam Rifle', '2D4x10 M.D.', 1200),
    makeMeleeWeapon('Vibro-Knife', '1D6 M.D.'),
  ],
  counters: [
    ...makeCounters({ 'Body armor': 50, 'S.D.C.': 52, 'Hit points': 31, 'P.P.E.': 5, Actions: 6 }),
    ...makeAmmoCounters({ 'Laser Pistol': 20, 'Particle Beam Rifle': 8 }),
  ],
  chances: [createChance('Coma/death', { kind: 'bonus', percent: 4 })],
  plainFormName: 'On foot',
  forms: [
    createForm('Power armor', {
      moves: makeMoves({
        Initiative: 2,
        Strike: 6,
        Parry: 9,
        Dodge: 9,
        'Roll with impact': 6,
        'Pull punch': 7,
      }),
      weapons: [
        makeGun('Rail Gun', '3D6x10 M.D.', 11000, { bonuses: makeBonuses({ strike: 4 }) }),
        makeMeleeWeapon('Punch', '1D6 M.D.'),
        makeMeleeWeapon('Power Punch', '2D6 M.D.', { actions: 2 }),
      ],
      counters: [
        ...makeArmourCounters('Main body', 770, {
          Head: 290,
          'Left hand': 100,
          'Right hand': 100,
          'Left arm': 270,
          'Right arm': 270,
          'Left leg': 450,
          'Right leg': 450,
          Gun: 175,
          Compartment: 150,
        }),
        ...makeCounters({ Actions: 9 }),
        ...makeAmmoCounters({ 'Rail Gun': 1000 }),
      ],
    }),
  ],
};

export const JUICER = {
  ...CHARACTER_DEFAULTS,
  id: 'juicer0001',
  name: 'Rico Santos',
  className: 'Juicer',
  level: 4,
  attributes: makeAttributes({ iq: 10, me: 9, ma: 13, ps: 27, pp: 24, pe: 25, pb: 12, spd: 77 }),
  perception: 2,
  damageBonus: 16,
  skills: [
    ...makeSkills({ Prowl: 55, Swimming: 75 }),
    makeProficiency('W.P. Energy Rifle', { strike: 2 }),
    makeProficiency('W.P. Sword', { strike: 2, parry: 2 }),
  ],
  moves: [
    ...makeMoves(
      {
        Initiative: 6,
        Strike: 7,
        Parry: 10,
        Dodge: 10,
        'Auto-dodge': 7,
        'Roll with impact': 8,
        'Pull punch': 5,
        Disarm: 2,
      },
      19,
    ),
    makeSave('Toxins', 13, 14),
    makeSave('Magic', 5, 12),
    makeSave('Psionics', 4, 15),
    makeSave('Mind control', 6),
  ],
  weapons: [
    makeGun('Energy Rifle', '4D6 M.D.', 4000, {
      proficiencyId: hashNameToId('W.P. Energy Rifle'),
      fireModes: [
        createFireMode('aimed', { bonus: 2, actions: 2 }),
        createFireMode('ion', { damage: '3D6 M.D.' }),
      ],
    }),
    makeGun('Pulse Rifle', '3D6+2 M.D.', 2000, {
      proficiencyId: hashNameToId('W.P. Energy Rifle'),
      fireModes: [
        createFireMode('burst', { damage: '1D6x10 M.D.', shots: 3, halvesProficiency: true }),
      ],
    }),
    makeMeleeWeapon('Vibro-Sword', '2D6 M.D.', { proficiencyId: hashNameToId('W.P. Sword') }),
    makeGun('Grenade', '2D6 M.D.', null, { kind: 'thrown' }),
  ],
  counters: [
    ...makeArmourCounters('Plate armor', 80, {
      Helmet: 50,
      'Left arm': 30,
      'Right arm': 30,
      'Left leg': 45,
      'Right leg': 45,
    }),
    ...makeCounters({ 'S.D.C.': 342, 'Hit points': 68, Actions: 8 }),
    ...makeAmmoCounters({ 'Energy Rifle': 10, 'Pulse Rifle': 30, Grenade: 4 }),
  ],
  chances: [createChance('Coma/death', { kind: 'bonus', percent: 40 })],
};

export const MAGE = {
  ...CHARACTER_DEFAULTS,
  id: 'mage000001',
  name: 'Ilsabet Crane',
  className: 'Mage',
  level: 5,
  attributes: makeAttributes({ iq: 17, me: 18, ma: 13, ps: 9, pp: 12, pe: 15, pb: 14, spd: 11 }),
  perception: 2,
  skills: makeSkills({ Research: 68, Prowl: 48 }),
  moves: [
    ...makeMoves({
      Initiative: 0,
      Strike: 1,
      Parry: 2,
      Dodge: 2,
      'Roll with impact': 2,
      'Pull punch': 2,
    }),
    makeSave('Magic', 2, 12),
    makeSave('Horror Factor', 4),
    makeSave('Psionics', 2, 12),
  ],
  weapons: [
    makeMeleeWeapon('Flaming Sword', '4D6 M.D.'),
    makeGun('Laser Pistol', '1D6 M.D.', 800),
    createWeapon('Staff', { damage: '2D4' }),
  ],
  powers: [
    makeSpell('Globe of Daylight', 2),
    makeSpell('See the Invisible', 4),
    makeSpell('Carpet of Adhesion', 10, { saveAgainst: 13 }),
    makeSpell('Fire Bolt', 7, { dice: '4D6 M.D.', strike: 4 }),
    makeSpell('Fire Ball', 10, { dice: '1D4 M.D. per level' }),
    makeSpell('Call Lightning', 15, { dice: '1D6 M.D. per level' }),
    makeSpell('Heal Wounds', 10, { dice: '3D6' }),
    makeSpell('Mind Block', 4, { counterId: hashNameToId('I.S.P.') }),
    makeSpell('Object Read', 6, { counterId: hashNameToId('I.S.P.'), percent: 66 }),
  ],
  counters: [
    ...makeCounters({
      'Light armor': 40,
      'S.D.C.': 18,
      'Hit points': 32,
      'P.P.E.': 164,
      'I.S.P.': 28,
      Actions: 5,
    }),
    ...makeAmmoCounters({ 'Laser Pistol': 20 }),
  ],
  chances: [createChance('Sense ley line', { percent: 50 })],
};

export const NIGHTBANE = {
  ...CHARACTER_DEFAULTS,
  id: 'nightbane1',
  name: 'Marcus Vale',
  className: 'Nightbane',
  level: 3,
  attributes: makeAttributes({ iq: 13, me: 15, ma: 12, ps: 12, pp: 13, pe: 11, pb: 11, spd: 14 }),
  perception: 1,
  skills: makeSkills({ Prowl: 40, Research: 60 }),
  moves: makeMoves({ Initiative: 0, Strike: 0, Parry: 2, Dodge: 2, 'Roll with impact': 2 }),
  weapons: [makeGun('Pistol', '3D6', 135), makeMeleeWeapon('Baseball bat', '2D4')],
  counters: [
    ...makeCounters({ 'S.D.C.': 36, 'Hit points': 22, 'P.P.E.': 118, Actions: 4 }),
    ...makeAmmoCounters({ Pistol: 15 }),
  ],
  plainFormName: 'Facade',
  forms: [
    createForm('Morphus', {
      attributes: makeAttributes({ ps: 26, pp: 19, pe: 21, pb: 4, spd: 30 }),
      perception: 3,
      damageBonus: 11,
      skillBonuses: makeBonuses({ Prowl: 15 }),
      moves: [
        ...makeMoves({ Initiative: 2, Strike: 6, Parry: 7, Dodge: 7, 'Roll with impact': 6 }),
        makeSave('Magic', 7, 12),
        makeSave('Psionics', 3, 15),
        makeSave('Horror Factor', 4),
      ],
      weapons: [makeMeleeWeapon('Claws', '3D6')],
      powers: [
        makeSpell('Shadow Blast', null, { dice: '1D4 per point', strike: 3 }),
        makeSpell('Shadow Shield', null),
        makeSpell('Doorway', 10),
      ],
      counters: makeCounters({ 'S.D.C.': 172, 'Hit points': 63, Actions: 6 }),
    }),
  ],
};
