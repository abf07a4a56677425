import { findV1TableSkill, V1_SKILL_NAMES } from './skill-table';

// The key order, default values and dictionary are frozen as part of link version 1. An object
// gives each field's default. An array defaults to empty, and its one element is the item shape.

const BONUS_SHAPE = { name: '', amount: 0 };

export const V1_SKILL_SHAPE = {
  name: '',
  parts: [{ name: '', total: null, maybeCapped: false, base: 30, gain: 5, bonus: 0 }],
  classBonus: 0,
  learnedAt: 1,
  native: false,
  extraSelections: 0,
  doubleCost: false,
  weaponBonuses: [BONUS_SHAPE],
  picks: [''],
  categories: [''],
  attribute: 'iq',
  tier: 'Medium',
  gives: [BONUS_SHAPE],
  helpers: [''],
  droppedHelpers: [''],
  covers: [''],
  opposedBy: [''],
  perceptionOpposes: false,
};

export const V1_RULES_SHAPE = {
  on: [''],
  staticSkills: [''],
  commonSkills: [V1_SKILL_SHAPE],
  ownPicks: [''],
};

export const V1_CHARACTER_SHAPE = {
  id: '',
  name: '',
  className: '',
  level: 1,
  attributes: { iq: null, me: null, ma: null, ps: null, pp: null, pe: null, pb: null, spd: null },
  perception: 0,
  skills: [V1_SKILL_SHAPE],
  rules: V1_RULES_SHAPE,
  pins: [''],
  levels: [
    {
      level: 1,
      usesPoints: false,
      selectionsEarned: 0,
      choices: [{ kind: 'points', name: '', detail: '', amount: 5 }],
    },
  ],
  training: {
    proposed: false,
    classCount: 0,
    otherCount: 0,
    secondaryCount: 0,
    languageCount: 0,
    earned: 0,
    classSkills: [{ name: '', categories: [''] }],
    selections: [''],
  },
  d20s: [{ name: '', bonus: 0, isSave: false, against: null, critical: 20 }],
  weapons: [
    {
      name: '',
      proficiency: '',
      damage: '',
      range: null,
      rangeUnit: 'ft',
      use: 'melee',
      strikeBonus: 0,
    },
  ],
  dice: [{ name: '', formula: '' }],
  counters: [{ name: '', max: 0, spent: 0 }],
  flats: [{ name: '', percent: 0 }],
};

/** Strings that a link encodes as their index in this list. */
export const V1_LINK_DICTIONARY = [
  ...'noCaps countSuccesses mishap atLeastOne attributeBonuses percentilePerception attributeChecks specializing weaponPicks synergies tiers categories skillPoints rollOver useD20 opposed staticSkills commonSkills firstLevelCounts strike parry damage range pick ranged Initiative Strike Parry Dodge Disarm Entangle Drugs Insanity Magic Rituals Psionics S.D.C. M.D.C. Armour P.P.E. I.S.P. Actions Perception'.split(
    ' ',
  ),
  ...[
    'Roll with impact',
    'Pull punch',
    'Lethal poison',
    'Non-lethal poison',
    'Horror Factor',
    'Hit points',
  ],
  ...V1_SKILL_NAMES,
];

/**
 * A skill's defaults come from its row in the skill table, or else from its family's "Other" row.
 */
export const findV1SkillDefaults = (name: string) =>
  findV1TableSkill(name) ?? findV1TableSkill(`${name.split(':')[0]}: Other`);

export type V1LinkFields = Record<string, unknown>;

export const getV1ShapeDefaults = (shape: V1LinkFields): V1LinkFields =>
  Object.fromEntries(
    Object.entries(shape).map(([key, field]) => [key, Array.isArray(field) ? [] : field]),
  );
