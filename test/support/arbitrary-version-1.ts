import * as fc from 'fast-check';
import {
  V1_ATTRIBUTES,
  V1_CATEGORIES,
  V1_SWITCH_IDS,
  V1_TIERS,
} from '../../src/formats/migrations/v1/fields';
import { findV1TableSkill, V1_SKILL_NAMES } from '../../src/formats/migrations/v1/skill-table';

const anyInteger = (min, max) => fc.integer({ min, max });
const anyArray = (item, maxLength = 3) => fc.array(item, { maxLength });
const anyRecord = (fields, options) => fc.record(fields, { noNullPrototype: true, ...options });

const anyText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom(
    '',
    'Prowl',
    'prowl',
    'Strike',
    'Strike: parry',
    'Language: Elven',
    '__proto__',
    '<b>12</b>',
    '7',
  ),
);
const anyNumber = anyInteger(-999, 999);
const anyBonus = anyRecord({ name: anyText, amount: anyNumber });
const anyCategories = fc.subarray(V1_CATEGORIES, { maxLength: 3 });

const skillFields = {
  name: anyText,
  parts: anyArray(
    anyRecord({
      name: anyText,
      total: fc.option(anyNumber),
      maybeCapped: fc.boolean(),
      base: anyNumber,
      gain: anyInteger(0, 99),
      bonus: anyNumber,
    }),
    3,
  ),
  classBonus: anyNumber,
  learnedAt: anyInteger(1, 99),
  native: fc.boolean(),
  extraSelections: anyInteger(0, 9),
  doubleCost: fc.boolean(),
  weaponBonuses: anyArray(anyBonus),
  picks: anyArray(anyText),
  categories: anyCategories,
  attribute: fc.constantFrom(...V1_ATTRIBUTES),
  tier: fc.constantFrom(...V1_TIERS),
  gives: anyArray(anyBonus),
  helpers: anyArray(anyText),
  droppedHelpers: anyArray(anyText),
  covers: anyArray(anyText),
  opposedBy: anyArray(anyText),
  perceptionOpposes: fc.boolean(),
};

const anySkill = fc
  .tuple(
    fc.constantFrom(...V1_SKILL_NAMES.map(findV1TableSkill)),
    anyRecord(skillFields, { requiredKeys: [] }),
    fc.boolean(),
  )
  .map(([tableEntry, changes, isChanged]) =>
    isChanged ? { ...tableEntry, ...changes } : tableEntry,
  );

const anySwitches = fc.subarray([...V1_SWITCH_IDS]);

const anyRules = anyRecord({
  on: anySwitches,
  staticSkills: anyArray(anyText),
  commonSkills: anyArray(anySkill, 2),
  ownPicks: anyArray(anyText),
});

/** Any character that version 1 allowed, including items with duplicate names. */
export const anyVersion1Character = anyRecord({
  id: anyText,
  name: anyText,
  className: anyText,
  level: anyInteger(1, 99),
  attributes: anyRecord(
    Object.fromEntries(V1_ATTRIBUTES.map((name) => [name, fc.option(anyInteger(0, 60))])),
  ),
  perception: anyNumber,
  skills: anyArray(anySkill, 12),
  rules: anyRules,
  pins: anyArray(anyText),
  levels: anyArray(
    anyRecord({
      level: anyInteger(1, 99),
      usesPoints: fc.boolean(),
      selectionsEarned: anyInteger(0, 2),
      choices: anyArray(
        anyRecord({
          kind: fc.constantFrom('points', 'learn', 'specialize', 'pick', 'bonus', 'selection'),
          name: anyText,
          detail: anyText,
          amount: anyNumber,
        }),
      ),
    }),
  ),
  training: fc.option(
    anyRecord({
      proposed: fc.boolean(),
      classCount: anyInteger(0, 40),
      otherCount: anyInteger(0, 40),
      secondaryCount: anyInteger(0, 40),
      languageCount: anyInteger(0, 4),
      earned: anyInteger(0, 9),
      classSkills: anyArray(anyRecord({ name: anyText, categories: anyCategories })),
      selections: anyArray(fc.oneof(anyText, fc.constantFrom(...V1_CATEGORIES)), 6),
    }),
  ),
  d20s: anyArray(
    anyRecord({
      name: anyText,
      bonus: anyNumber,
      isSave: fc.boolean(),
      against: fc.option(anyNumber),
      critical: anyInteger(2, 20),
    }),
    3,
  ),
  weapons: anyArray(
    anyRecord({
      name: anyText,
      proficiency: anyText,
      damage: anyText,
      range: fc.option(anyInteger(0, 9000)),
      rangeUnit: fc.constantFrom('ft', 'm'),
      use: fc.constantFrom('melee', 'thrown', 'ranged'),
      strikeBonus: anyNumber,
    }),
    2,
  ),
  dice: anyArray(anyRecord({ name: anyText, formula: anyText }), 2),
  counters: anyArray(anyRecord({ name: anyText, max: anyNumber, spent: anyNumber }), 3),
  flats: anyArray(anyRecord({ name: anyText, percent: anyInteger(0, 120) }), 2),
});
