import {
  COUNTER_KINDS,
  type Gear,
  type GearListName,
  WEAPON_KINDS,
} from '../../core/character/gear';
import {
  createChance,
  createCounter,
  createFireMode,
  createMove,
  createPower,
  createWeapon,
} from '../../core/character/gear-factories';
import { createUniqueId, hashNameToId } from '../../core/id';
import { MAX_LIST } from '../../core/limits';
import { parseFormula } from '../../core/roll/parse-formula';
import {
  ATTRIBUTES_SOURCE,
  COUNTER_KIND_KEYWORDS,
  extractSignedIntegers,
  getDefaultActionCost,
  getDefaultChanceKind,
  getDefaultCounterKind,
  type LineAttributes,
  listItemsInScope,
  listReplaceableItems,
  NAME_SOURCE,
  type NamedItem,
  NO_DICE_TEXT,
  parseLineAttributes,
  QUOTED_SOURCE,
  resolveReference,
  SAME_DICE_TEXT,
  unquoteName,
} from './notation';

const GEAR_LINE_PATTERN = new RegExp(
  `^(- )?(${NAME_SOURCE}): (${QUOTED_SOURCE}|[^";:]{1,120}?)${ATTRIBUTES_SOURCE}`,
  's',
);
const ACTIONS_PATTERN = /^takes (\d+) actions?$/;
const CHANCE_PATTERN = /^chance (\d+)%$/;
const STRIKE_BONUS_PATTERN = /^([+-]\d+) to strike$/;

/** Returns undefined if `value` is not a dice formula. */
function parseDiceValue(value: string) {
  if (value === NO_DICE_TEXT || value === SAME_DICE_TEXT) return '';
  return value[0] === '"' || parseFormula(value).ok ? unquoteName(value) : undefined;
}

const parseFireMode = (name: string, damage: string, attributes: LineAttributes) =>
  createFireMode(name, {
    damage,
    bonus: attributes.getNumber(STRIKE_BONUS_PATTERN) ?? 0,
    halvesProficiency: attributes.has('half W.P.'),
    shots: attributes.getNumber(/^fires (\d+)$/) ?? 1,
    actions: attributes.getNumber(ACTIONS_PATTERN) ?? 1,
  });

function parseWeapon(name: string, damage: string, attributes: LineAttributes) {
  const [range, unit] = attributes.matchAll(/^range (-?\d+) (ft|m)$/)[0] ?? [];
  const pairedId = attributes.matchFirst(/^paired with (.*)/s);
  return createWeapon(name, {
    damage,
    kind: WEAPON_KINDS.find(attributes.has) ?? null,
    range: range ? Number(range) : null,
    rangeUnit: unit === 'm' ? unit : 'ft',
    bonuses: attributes.getBonuses(/^([+-]\d+) to (.*)/s),
    actions: attributes.getNumber(ACTIONS_PATTERN) ?? 1,
    proficiencyId: attributes.matchFirst(/^with (.*)/s) ?? null,
    ammoId: attributes.matchFirst(/^ammunition (.*)/s) ?? null,
    fireModes: [],
    ...(attributes.has('no W.P.') && { hasNoProficiency: true }),
    ...(attributes.has('W.P. included') && { includesProficiency: true }),
    ...(pairedId && { pairedId }),
    ...(attributes.has('aimed') && { isAimed: true }),
  });
}

function parsePower(
  name: string,
  dice: string,
  attributes: LineAttributes,
  defaultActions: number,
) {
  const [cost = 0, counterId = null] = attributes.matchAll(/^costs (\d+|any)(?: (.*))?$/s)[0] ?? [];
  const effect = attributes.matchFirst(/^effect (.*)/s);
  return createPower(name, {
    ...(effect && { effect: unquoteName(effect) }),
    dice,
    counterId,
    cost: cost === 'any' ? null : Number(cost),
    actions: attributes.getNumber(ACTIONS_PATTERN) ?? defaultActions,
    strike: attributes.getNumber(STRIKE_BONUS_PATTERN),
    percent: attributes.getNumber(CHANCE_PATTERN),
    saveAgainst: attributes.getNumber(/^save against (\d+)$/),
  });
}

function parseItem(
  heading: string,
  name: string,
  value: string,
  attributes: LineAttributes,
): [GearListName, NamedItem] | undefined {
  const dice = parseDiceValue(value);
  if (dice !== undefined) {
    if ([...WEAPON_KINDS, 'kind unknown'].some(attributes.has))
      return ['weapons', parseWeapon(name, dice, attributes)];
    // Format version 1 used the heading `Dice:`, whose rolls cost no action by default.
    if (/^(Powers|Dice)/.test(heading))
      return ['powers', parsePower(name, dice, attributes, Number(heading === 'Powers:'))];
  }
  if (!/^[+-]?\d+(?:%|\/-?\d+)?$/.test(value)) return;
  const [firstNumber = 0, secondNumber] = extractSignedIntegers(value);
  if (heading === 'Counters:') {
    const kind =
      COUNTER_KINDS.find((kind) => attributes.has(COUNTER_KIND_KEYWORDS[kind])) ??
      getDefaultCounterKind(name);
    const max = secondNumber ?? (kind === 'tally' ? 0 : firstNumber);
    return [
      'counters',
      createCounter(name, {
        kind,
        max,
        spent: max - firstNumber,
        armourRating: attributes.getNumber(/^with A\.R\. (\d+)$/),
        partOf: attributes.matchFirst(/^part of (.*)/s) ?? null,
      }),
    ];
  }
  if (heading === 'Percentages:') {
    const kind = (['chance', 'bonus'] as const).find(attributes.has) ?? getDefaultChanceKind(name);
    return ['chances', createChance(name, { kind, percent: firstNumber })];
  }
  if (heading === 'Combat:' || heading === 'Saves:')
    return [
      'moves',
      createMove(name, {
        kind: heading === 'Saves:' ? 'save' : 'move',
        bonus: firstNumber,
        against: attributes.getNumber(/^needs (-?\d+)$/),
        critical: attributes.getNumber(/^critical (\d+)-20$/) ?? 20,
        actions: attributes.getNumber(ACTIONS_PATTERN) ?? getDefaultActionCost(name),
      }),
    ];
}

function addFireMode(gear: Gear, name: string, dice: string, attributes: LineAttributes) {
  const weapon = gear.weapons.at(-1);
  if (!weapon || weapon.fireModes.length > MAX_LIST) return false;
  const id = createUniqueId(hashNameToId(name), weapon.fireModes);
  weapon.fireModes.push({ ...parseFireMode(name, dice, attributes), id });
  if (attributes.has('chosen')) weapon.fireModeId = id;
  return true;
}

function addExtraRoll(gear: Gear, name: string, dice: string, attributes: LineAttributes) {
  const power = gear.powers.at(-1);
  const rolls = power?.extraRolls ?? [];
  if (!power || rolls.length > MAX_LIST) return false;
  const id = createUniqueId(hashNameToId(name), rolls);
  power.extraRolls = [...rolls, { id, name, dice, percent: attributes.getNumber(CHANCE_PATTERN) }];
  return true;
}

/**
 * Parses `line` and adds its item to `gear`. Returns false if it cannot. For a form, `inherited` is
 * the character's gear. References remain names until `resolveGearReferences` runs.
 */
export function applyStatBlockGearLine(
  gear: Gear,
  heading: string,
  line: string,
  inherited?: Gear,
) {
  const [, dash, nameText, value, attributeText] = GEAR_LINE_PATTERN.exec(line) ?? [];
  if (!value) return false;
  const [name, attributes] = [unquoteName(nameText), parseLineAttributes(attributeText)];
  if (dash) {
    const dice = parseDiceValue(value);
    const addChild = { 'Weapons:': addFireMode, 'Powers:': addExtraRoll }[heading];
    return dice !== undefined && !!addChild?.(gear, name, dice, attributes);
  }
  const [list, item] = parseItem(heading, name, value, attributes) ?? [];
  if (!list || !item || gear[list].length > MAX_LIST) return false;
  const items: NamedItem[] = gear[list];
  const replaceableItems = listReplaceableItems(list, inherited);
  const replacedId = attributes.has('separate')
    ? null
    : resolveReference(
        replaceableItems,
        attributes.matchFirst(/^replaces (.*)/s) ?? JSON.stringify(name),
      );
  const id = createUniqueId(
    replacedId ?? createUniqueId(item.id, [...replaceableItems, ...items]),
    items,
  );
  items.push({ ...item, id });
  return true;
}

/** Replaces the names in the reference fields of `gear` with ids. */
export function resolveGearReferences(gear: Gear, skills: NamedItem[], owners: Gear[]) {
  const counters = listItemsInScope('counters', gear, owners);
  const weapons = listItemsInScope('weapons', gear, owners);
  const resolveCounter = (text: string | null) => resolveReference(counters, text ?? undefined);
  for (const weapon of gear.weapons) {
    weapon.proficiencyId = resolveReference(skills, weapon.proficiencyId ?? undefined);
    weapon.ammoId = resolveCounter(weapon.ammoId);
    if (weapon.pairedId) weapon.pairedId = resolveReference(weapons, weapon.pairedId) ?? undefined;
  }
  for (const power of gear.powers) power.counterId = resolveCounter(power.counterId);
  for (const counter of gear.counters) counter.partOf = resolveCounter(counter.partOf);
}
