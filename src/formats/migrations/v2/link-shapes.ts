import { hashNameToId } from '../../../core/id';
import {
  defineList,
  defineLiteral,
  defineObject,
  defineText,
  FLAG_SHAPE,
  type LinkFields,
} from '../../link/shape';
import { V1_ATTRIBUTES } from '../v1/fields';
import { formatV1PartLabel } from '../v1/ids';
import { inferV1ActionCost, inferV1ChanceKind, inferV1CounterKind } from '../v1/migrate-gear';
import { inferV1SkillKind } from '../v1/migrate-skills';
import { findV2SkillDefaults, V2_SAVE_TARGETS } from './link-defaults';

// The field order and default values are part of link version 2. An item precedes any reference to
// it, so that the reference is encoded as a small index.

const deriveFromName = (getDefault: (name: string) => unknown) => (siblings: LinkFields) =>
  getDefault(`${siblings.name}`);

const NAME = defineText('');
const ID = defineText(deriveFromName(hashNameToId));
const REFERENCE = defineText(null);
const TEXT_LIST = defineList(defineText());
const DEFAULT_ZERO = defineLiteral(0);
const DEFAULT_NULL = defineLiteral(null);
const BONUSES = defineList(defineObject({ to: defineText('strike'), amount: DEFAULT_ZERO }));
const ATTRIBUTE_SCORES = defineObject(
  Object.fromEntries(V1_ATTRIBUTES.map((attribute) => [attribute, DEFAULT_NULL])),
);

const PART = defineObject({
  total: DEFAULT_NULL,
  maybeCapped: FLAG_SHAPE,
  name: NAME,
  base: defineLiteral(30),
  gain: defineLiteral(5),
  bonus: DEFAULT_ZERO,
  boughtThrough: DEFAULT_ZERO,
  id: defineText((part, skill) => hashNameToId(formatV1PartLabel(`${skill.key}`, `${part.name}`))),
});

const SKILL = defineObject(
  {
    key: defineText(''),
    parts: defineList(PART),
    classBonus: DEFAULT_ZERO,
    learnedAt: defineLiteral(1),
    native: FLAG_SHAPE,
    name: defineText(({ key }) => key),
    id: defineText(({ key }) => hashNameToId(`${key}`)),
    kind: defineText(({ key }) => inferV1SkillKind(`${key}`)),
    extraSelections: DEFAULT_ZERO,
    doubleCost: FLAG_SHAPE,
    weaponBonuses: BONUSES,
    picks: TEXT_LIST,
    categories: TEXT_LIST,
    attribute: defineText('iq'),
    tier: defineText('Medium'),
    gives: BONUSES,
    helpers: TEXT_LIST,
    droppedHelpers: TEXT_LIST,
    covers: TEXT_LIST,
    opposedBy: TEXT_LIST,
    perceptionOpposes: FLAG_SHAPE,
  },
  { keyField: 'key', getDefaults: findV2SkillDefaults },
);

const RULES = defineObject({
  on: TEXT_LIST,
  staticSkills: TEXT_LIST,
  commonSkills: defineList(SKILL),
  ownPicks: TEXT_LIST,
});

const MOVE = defineObject({
  name: NAME,
  bonus: DEFAULT_ZERO,
  kind: defineText(deriveFromName((moveName) => (V2_SAVE_TARGETS.has(moveName) ? 'save' : 'move'))),
  against: defineLiteral(deriveFromName((moveName) => V2_SAVE_TARGETS.get(moveName) ?? null)),
  critical: defineLiteral(20),
  actions: defineLiteral(deriveFromName(inferV1ActionCost)),
  id: ID,
});

const COUNTER = defineObject({
  name: NAME,
  max: DEFAULT_ZERO,
  spent: DEFAULT_ZERO,
  kind: defineText(deriveFromName(inferV1CounterKind)),
  armourRating: DEFAULT_NULL,
  partOf: REFERENCE,
  id: ID,
});

const FIRE_MODE = defineObject({
  name: NAME,
  bonus: DEFAULT_ZERO,
  damage: defineText(''),
  shots: defineLiteral(1),
  actions: defineLiteral(1),
  halvesProficiency: FLAG_SHAPE,
  id: ID,
});

const WEAPON = defineObject({
  name: NAME,
  damage: defineText(''),
  proficiencyId: REFERENCE,
  kind: defineText('melee'),
  range: DEFAULT_NULL,
  bonuses: BONUSES,
  rangeUnit: defineText('ft'),
  actions: defineLiteral(1),
  ammoId: REFERENCE,
  ways: defineList(FIRE_MODE),
  wayId: REFERENCE,
  id: ID,
});

const POWER = defineObject({
  name: NAME,
  counterId: REFERENCE,
  cost: DEFAULT_ZERO,
  dice: defineText(''),
  actions: defineLiteral(1),
  saveAgainst: DEFAULT_NULL,
  strike: DEFAULT_NULL,
  percent: DEFAULT_NULL,
  id: ID,
});

const GEAR = {
  moves: defineList(MOVE),
  counters: defineList(COUNTER),
  weapons: defineList(WEAPON),
  powers: defineList(POWER),
  chances: defineList(
    defineObject({
      name: NAME,
      percent: DEFAULT_ZERO,
      kind: defineText(deriveFromName(inferV1ChanceKind)),
      id: ID,
    }),
  ),
};

const FORM = defineObject({
  name: NAME,
  attributes: ATTRIBUTE_SCORES,
  perception: DEFAULT_NULL,
  damageBonus: DEFAULT_NULL,
  skillBonuses: BONUSES,
  ...GEAR,
  id: ID,
});

const REQUEST = defineObject({
  id: defineText(''),
  kind: defineText('skill'),
  use: defineText(),
  tier: defineText(),
  task: defineText(),
  attribute: defineText(),
  multiple: defineLiteral(),
  helpers: defineLiteral(),
  base: defineLiteral(),
  against: defineLiteral(),
  mustRoll: defineLiteral(),
  wayId: defineText(),
  cost: defineLiteral(),
  isDoubled: defineLiteral(),
});

const SELECTION = defineObject({ id: defineText(''), kind: defineText('category') });

/**
 * The union of the fields of all choice kinds. Schema validation drops those that a kind does not
 * have.
 */
const CHOICE = defineObject({
  partId: defineText(),
  amount: defineLiteral(5),
  kind: defineText('points'),
  skillId: defineText(),
  pick: defineText(),
  selection: SELECTION,
  of: defineText(),
  id: defineText(),
  formId: REFERENCE,
});

const TRAINING = defineObject({
  proposed: FLAG_SHAPE,
  classCount: DEFAULT_ZERO,
  otherCount: DEFAULT_ZERO,
  secondaryCount: DEFAULT_ZERO,
  languageCount: DEFAULT_ZERO,
  earned: DEFAULT_ZERO,
  classSkills: defineList(
    defineObject(
      { key: defineText(''), categories: TEXT_LIST },
      { keyField: 'key', getDefaults: findV2SkillDefaults },
    ),
  ),
  selections: defineList(SELECTION),
});

const CHARACTER = defineObject({
  id: defineText(''),
  name: NAME,
  className: defineText(''),
  editedAt: DEFAULT_ZERO,
  level: defineLiteral(1),
  attributes: ATTRIBUTE_SCORES,
  perception: DEFAULT_ZERO,
  damageBonus: DEFAULT_ZERO,
  skills: defineList(SKILL),
  rules: RULES,
  ...GEAR,
  forms: defineList(FORM),
  formId: REFERENCE,
  plainFormName: defineText(''),
  pins: defineList(REQUEST),
  levels: defineList(
    defineObject({
      level: defineLiteral(1),
      usesPoints: FLAG_SHAPE,
      selectionsEarned: DEFAULT_ZERO,
      choices: defineList(CHOICE),
    }),
  ),
  training: TRAINING,
  notes: defineText(''),
});

export const V2_LINK_SHAPES = { character: CHARACTER, rules: RULES };
