import * as fc from 'fast-check';
import { CATALOG } from '../../src/catalog/catalog';
import { ATTRIBUTES } from '../../src/core/character/attribute';
import { CATEGORIES } from '../../src/core/character/category';
import { COUNTER_KINDS, WEAPON_KINDS } from '../../src/core/character/gear';
import { COMBAT_ROLL_KINDS, SKILL_ROLL_KINDS } from '../../src/core/character/roll-request';
import { formatPartLabel, SKILL_KINDS, TIERS } from '../../src/core/character/skill';
import { createUniqueId, hashNameToId } from '../../src/core/id';
import { SWITCH_IDS } from '../../src/core/rules/switches';

export const SEEDED_RUNS = { seed: 10, numRuns: 100 };

const anyInteger = (min, max) => fc.integer({ min, max });
const anyArray = (item, maxLength = 3) => fc.array(item, { maxLength });
const anyRecord = (fields, options = {}) =>
  fc.record(fields, { noNullPrototype: true, ...options });
const anyOf = (items) => fc.constantFrom(...items);

const NAMES = ['', 'Prowl', 'Strike', 'Language: Elven', '__proto__', '<b>12</b>', '7'];
const anyText = fc.oneof(fc.string({ unit: 'binary', maxLength: 12 }), anyOf(NAMES));
/** Often matches the id of a generated item. */
const anyId = fc.oneof(anyText.map(hashNameToId), anyOf(NAMES.map(hashNameToId)));
const anyReference = fc.option(anyId);
const anyBoolean = fc.boolean();
const anyNumber = anyInteger(-999, 999);
const anyBonuses = anyArray(anyRecord({ to: anyText, amount: anyNumber }));
const anyCategories = fc.subarray(CATEGORIES, { maxLength: 3 });
const anyFormula = fc.oneof(anyText, anyOf(['1D6', '2D6x10+3 M.D.']));

function withUniqueId(item, preferredId, existingItems) {
  const uniqueItem = { ...item, id: createUniqueId(preferredId, existingItems) };
  existingItems.push(uniqueItem);
  return uniqueItem;
}

const anyUniquelyNamed = (item, maxLength) =>
  fc.uniqueArray(item, { maxLength, selector: ({ name }) => name });

/**
 * Items with unique names and ids. Some ids derive from the name, and the rest simulate a rename.
 */
const anyItems = (fields, maxLength, optionalFields = {}) =>
  anyUniquelyNamed(
    anyRecord(
      { name: anyText, id: fc.option(anyId, { freq: 2 }), ...fields, ...optionalFields },
      { requiredKeys: ['name', 'id', ...Object.keys(fields)] },
    ),
    maxLength,
  ).map((items) => {
    const existingItems = [];
    return items.map((item) =>
      withUniqueId(item, item.id ?? hashNameToId(item.name), existingItems),
    );
  });

const skillFields = {
  name: anyText,
  key: anyText,
  kind: anyOf(SKILL_KINDS),
  parts: anyUniquelyNamed(
    anyRecord(
      {
        name: anyText,
        total: fc.option(anyNumber),
        maybeCapped: anyBoolean,
        boughtThrough: fc.oneof(fc.constant(0), anyInteger(0, 99)),
        base: anyNumber,
        gain: anyInteger(0, 99),
        bonus: anyNumber,
        gainedIqBonus: anyInteger(-16, 16),
      },
      { requiredKeys: ['name', 'total', 'maybeCapped', 'boughtThrough', 'base', 'gain', 'bonus'] },
    ),
    3,
  ),
  classBonus: anyNumber,
  needsTotal: fc.constant(true),
  isForeign: fc.constant(true),
  learnedAt: anyInteger(1, 99),
  native: anyBoolean,
  extraSelections: anyInteger(0, 9),
  doubleCost: anyBoolean,
  weaponBonuses: anyBonuses,
  picks: anyArray(anyText),
  categories: anyCategories,
  attribute: anyOf(ATTRIBUTES),
  tier: anyOf(TIERS),
  grantedBonuses: anyBonuses,
  helpers: anyArray(anyText),
  droppedHelpers: anyArray(anyText),
  covers: anyArray(anyText),
  opposedBy: anyArray(anyText),
  perceptionOpposes: anyBoolean,
};

const anySkill = fc
  .tuple(anyOf(CATALOG), anyRecord(skillFields, { requiredKeys: [] }), anyBoolean)
  .map(([catalogEntry, changes, isChanged]) =>
    isChanged ? { ...catalogEntry, ...changes } : catalogEntry,
  );

const anySkills = (maxLength) =>
  anyUniquelyNamed(anySkill, maxLength).map((items) => {
    const [existingItems, existingParts] = [[], []];
    const distinct = items.filter((skill) => skill === items.find(({ key }) => key === skill.key));
    return distinct.map((skill) => ({
      ...withUniqueId(skill, hashNameToId(skill.key), existingItems),
      parts: skill.parts.map((part) =>
        withUniqueId(part, hashNameToId(formatPartLabel({ name: skill.key }, part)), existingParts),
      ),
    }));
  });

export const anySwitches = fc.subarray([...SWITCH_IDS]);

export const anyRules = anyRecord(
  {
    enabled: anySwitches,
    staticSkills: anyArray(anyText),
    commonSkills: anySkills(2),
    ownPicks: anyArray(anyText),
    rangedHitTarget: anyInteger(0, 20),
  },
  { requiredKeys: ['enabled', 'staticSkills', 'commonSkills', 'ownPicks'] },
);

const anyActionCount = anyInteger(0, 3);

const gearFields = {
  moves: anyItems(
    {
      kind: anyOf(['move', 'save']),
      bonus: anyNumber,
      against: fc.option(anyNumber),
      critical: anyInteger(2, 20),
      actions: anyActionCount,
    },
    3,
  ),
  weapons: anyItems(
    {
      kind: fc.option(anyOf(WEAPON_KINDS)),
      proficiencyId: anyReference,
      damage: anyFormula,
      range: fc.option(anyInteger(0, 9000)),
      rangeUnit: anyOf(['ft', 'm']),
      bonuses: anyBonuses,
      actions: anyActionCount,
      ammoId: anyReference,
      fireModes: anyItems(
        {
          bonus: anyNumber,
          halvesProficiency: anyBoolean,
          damage: anyFormula,
          shots: anyInteger(0, 40),
          actions: anyActionCount,
        },
        2,
      ),
      fireModeId: anyReference,
    },
    2,
    {
      isAimed: fc.constant(true),
      pairedId: anyId,
      hasNoProficiency: fc.constant(true),
      includesProficiency: fc.constant(true),
    },
  ),
  powers: anyItems(
    {
      counterId: anyReference,
      cost: fc.option(anyInteger(0, 500)),
      actions: anyActionCount,
      dice: anyFormula,
      strike: fc.option(anyNumber),
      percent: fc.option(anyInteger(0, 120)),
      saveAgainst: fc.option(anyInteger(0, 20)),
    },
    2,
    {
      effect: fc.oneof(
        anyText.filter(Boolean),
        fc.constant('10 M.D.C. per level; -2 saves (4 melees)'),
      ),
      extraRolls: anyItems({ dice: anyFormula, percent: fc.option(anyInteger(0, 120)) }, 2).filter(
        (rolls) => rolls.length > 0,
      ),
    },
  ),
  counters: anyItems(
    {
      kind: anyOf(COUNTER_KINDS),
      max: anyNumber,
      spent: anyNumber,
      armourRating: fc.option(anyInteger(0, 20)),
      partOf: anyReference,
    },
    3,
  ),
  chances: anyItems({ kind: anyOf(['chance', 'bonus']), percent: anyInteger(0, 120) }, 2),
};

const anyRequest = anyRecord(
  {
    kind: anyOf([...SKILL_ROLL_KINDS, ...COMBAT_ROLL_KINDS]),
    id: fc.oneof(anyId, anyText),
    tier: anyOf(TIERS),
    use: anyText,
    task: anyText,
    attribute: anyOf(ATTRIBUTES),
    multiple: anyNumber,
    helpers: anyArray(anyText),
    base: anyNumber,
    against: anyNumber,
    mustRoll: anyBoolean,
    fireModeId: anyId,
    cost: anyNumber,
    isDoubled: anyBoolean,
  },
  { requiredKeys: ['kind', 'id'] },
);

const anyVariant = (kind, fields) => anyRecord({ kind: fc.constant(kind), ...fields });

const anySelection = fc.oneof(
  anyVariant('category', { id: anyOf(CATEGORIES) }),
  anyVariant('trade', { id: anyOf(['ps', 'pp', 'pe', 'spd', 'sdc']) }),
  anyVariant('language', { id: anyId }),
);

const anyChoice = fc.oneof(
  anyVariant('points', { partId: anyId, amount: anyNumber }),
  anyVariant('specialize', { skillId: anyId }),
  anyVariant('pick', { skillId: anyId, pick: anyText }),
  anyVariant('bonus', { skillId: anyId, pick: anyText, amount: anyNumber }),
  anyVariant('selection', { selection: anySelection }),
  anyVariant('raise', {
    stat: anyOf(['moves', 'counters', 'damageBonus']),
    id: anyId,
    formId: anyReference,
    amount: anyNumber,
  }).chain((raise) => anyOf([raise, { ...raise, isNew: true }])),
);

const anyAttributes = anyRecord(
  Object.fromEntries(ATTRIBUTES.map((name) => [name, fc.option(anyInteger(0, 60))])),
);

/** Any character that the schema allows. Its references may be dangling. */
export const anyCharacter = anyRecord({
  id: anyText,
  name: anyText,
  className: anyText,
  editedAt: anyInteger(0, 2e12),
  lineage: fc.uniqueArray(anyRecord({ deviceId: anyText, count: anyInteger(1, 1e6) }), {
    maxLength: 3,
    selector: ({ deviceId }) => deviceId,
  }),
  level: anyInteger(1, 99),
  attributes: anyAttributes,
  perception: anyNumber,
  damageBonus: anyNumber,
  notes: anyText,
  skills: anySkills(12),
  rules: anyRules,
  pins: anyArray(anyRequest),
  levels: anyArray(
    anyRecord({
      level: anyInteger(1, 99),
      usesPoints: anyBoolean,
      selectionsEarned: anyInteger(0, 2),
      choices: anyArray(anyChoice),
    }),
  ),
  training: fc.option(
    anyRecord({
      proposed: anyBoolean,
      classCount: anyInteger(0, 40),
      otherCount: anyInteger(0, 40),
      secondaryCount: anyInteger(0, 40),
      languageCount: anyInteger(0, 4),
      earned: anyInteger(0, 9),
      classSkills: anyArray(anyRecord({ key: anyText, categories: anyCategories })),
      selections: anyArray(anySelection, 6),
    }),
  ),
  ...gearFields,
  forms: anyItems(
    {
      attributes: anyAttributes,
      perception: fc.option(anyNumber),
      damageBonus: fc.option(anyNumber),
      skillBonuses: anyBonuses,
      ...gearFields,
    },
    2,
  ),
  formId: anyReference,
  plainFormName: anyText,
});
