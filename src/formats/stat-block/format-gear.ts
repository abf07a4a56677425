import type { Character } from '../../core/character/character';
import type { Counter, FireMode, Gear, Move, Power, Weapon } from '../../core/character/gear';
import { formatSigned } from '../../core/rating/term';
import { parseFormula } from '../../core/roll/parse-formula';
import {
  appendAttributes,
  COUNTER_KIND_KEYWORDS,
  formatReference,
  getDefaultActionCost,
  getDefaultChanceKind,
  getDefaultCounterKind,
  listItemsInScope,
  listReplaceableItems,
  type NamedItem,
  NO_DICE_TEXT,
  quoteName,
  SAME_DICE_TEXT,
} from './notation';

/** A line's value, its parenthesized attributes, and any lines below it. */
type GearLineParts = [value: string, notes: unknown[], below?: string[]];

export const formatSection = (heading: string, lines: string[]) =>
  lines.length ? ['', heading, ...lines] : [];

const formatAttribute = (prefix: string, value?: string | number | null) =>
  value !== null && value !== undefined && `${prefix} ${value}`;
const formatActionCost = (actions: number, defaultActions = 1) =>
  actions !== defaultActions && `takes ${actions} action${actions === 1 ? '' : 's'}`;

const formatChance = (percent: number | null) => percent !== null && `chance ${percent}%`;

function formatDice(dice: string, emptyText = NO_DICE_TEXT) {
  if (!dice) return emptyText;
  return parseFormula(dice).ok && /^[\w(][\w.+\-*/() ]*(?<! )$/.test(dice) && !dice.includes(' (')
    ? dice
    : JSON.stringify(dice);
}

const formatMove = ({ name, bonus, against, critical, actions }: Move): GearLineParts => [
  formatSigned(bonus),
  [
    formatAttribute('needs', against),
    critical < 20 && `critical ${critical}-20`,
    formatActionCost(actions, getDefaultActionCost(name)),
  ],
];

const formatFireMode = (fireMode: FireMode, isChosen: boolean) =>
  appendAttributes(
    `- ${quoteName(fireMode.name)}: ${formatDice(fireMode.damage, SAME_DICE_TEXT)}`,
    [
      fireMode.bonus && `${formatSigned(fireMode.bonus)} to strike`,
      fireMode.halvesProficiency && 'half W.P.',
      fireMode.shots !== 1 && `fires ${fireMode.shots}`,
      formatActionCost(fireMode.actions),
      isChosen && 'chosen',
    ],
  );

const formatWeapon = (
  weapon: Weapon,
  skills: NamedItem[],
  counters: NamedItem[],
  weapons: NamedItem[],
): GearLineParts => [
  formatDice(weapon.damage),
  [
    weapon.kind ?? 'kind unknown',
    weapon.range !== null && `range ${weapon.range} ${weapon.rangeUnit}`,
    ...weapon.bonuses.map(({ to, amount }) => `${formatSigned(amount)} to ${quoteName(to)}`),
    formatAttribute('with', formatReference(skills, weapon.proficiencyId)),
    weapon.hasNoProficiency && 'no W.P.',
    weapon.includesProficiency && 'W.P. included',
    formatAttribute('ammunition', formatReference(counters, weapon.ammoId)),
    formatActionCost(weapon.actions),
    formatAttribute('paired with', formatReference(weapons, weapon.pairedId ?? null)),
    weapon.isAimed && 'aimed',
  ],
  weapon.fireModes.map((fireMode) => formatFireMode(fireMode, fireMode.id === weapon.fireModeId)),
];

function formatPower(power: Power, counters: NamedItem[]): GearLineParts {
  const counterReference = formatReference(counters, power.counterId);
  return [
    formatDice(power.dice),
    [
      (counterReference || power.cost !== 0) &&
        `costs ${power.cost ?? 'any'}${counterReference ? ` ${counterReference}` : ''}`,
      power.strike !== null && `${formatSigned(power.strike)} to strike`,
      formatChance(power.percent),
      formatAttribute('save against', power.saveAgainst),
      formatActionCost(power.actions),
      formatAttribute('effect', power.effect && JSON.stringify(power.effect)),
    ],
    (power.extraRolls ?? []).map(({ name, dice, percent }) =>
      appendAttributes(`- ${quoteName(name)}: ${formatDice(dice)}`, [formatChance(percent)]),
    ),
  ];
}

/** `max - spent` is not clamped, because the parser derives `spent` from it. */
function formatCounterValue({ kind, max, spent }: Counter) {
  const isMaxImplied = kind === 'tally' ? max === 0 : spent === 0;
  return isMaxImplied ? `${max - spent}` : `${max - spent}/${max}`;
}

const formatCounter = (counter: Counter, counters: NamedItem[]): GearLineParts => [
  formatCounterValue(counter),
  [
    counter.kind !== getDefaultCounterKind(counter.name) && COUNTER_KIND_KEYWORDS[counter.kind],
    formatAttribute('with A.R.', counter.armourRating),
    formatAttribute('part of', formatReference(counters, counter.partOf)),
  ],
];

/** Formats the gear sections of `character` itself or of one of its forms. */
export function formatGearLines(character: Character, gear: Gear) {
  const owners = [character, ...character.forms];
  const counters = listItemsInScope('counters', gear, owners);
  function formatList<Item extends NamedItem>(
    list: keyof Gear,
    items: Item[],
    formatItem: (item: Item) => GearLineParts,
  ) {
    const replaceableItems = listReplaceableItems(
      list,
      gear === character ? undefined : withMovesInOutputOrder(character),
    );
    return items.flatMap((item) => {
      const [value, attributes, childLines = []] = formatItem(item);
      // By default an item replaces the inherited item of the same name, so mark only the
      // exceptions.
      const sameNameItem = replaceableItems.find(({ name }) => name === item.name);
      const replacementAttribute =
        sameNameItem?.id !== item.id &&
        (formatAttribute('replaces', formatReference(replaceableItems, item.id)) ||
          (sameNameItem && 'separate'));
      return [
        appendAttributes(`${quoteName(item.name)}: ${value}`, [
          ...attributes,
          replacementAttribute,
        ]),
        ...childLines,
      ];
    });
  }
  const formatMoves = (kind: Move['kind']) =>
    formatList('moves', filterMovesByKind(gear, kind), formatMove);
  return [
    ...formatSection('Combat:', formatMoves('move')),
    ...formatSection('Saves:', formatMoves('save')),
    ...formatSection(
      'Weapons:',
      formatList('weapons', gear.weapons, (weapon) =>
        formatWeapon(weapon, character.skills, counters, listItemsInScope('weapons', gear, owners)),
      ),
    ),
    ...formatSection(
      'Powers:',
      formatList('powers', gear.powers, (power) => formatPower(power, counters)),
    ),
    ...formatSection(
      'Counters:',
      formatList('counters', gear.counters, (counter) => formatCounter(counter, counters)),
    ),
    ...formatSection(
      'Percentages:',
      formatList('chances', gear.chances, ({ name, kind, percent }) => [
        `${percent}%`,
        [kind !== getDefaultChanceKind(name) && kind],
      ]),
    ),
  ];
}

const filterMovesByKind = ({ moves }: Gear, targetKind: Move['kind']) =>
  moves.filter(({ kind }) => kind === targetKind);

/**
 * Orders moves before saves, as in the output, so that `#2` references resolve to the same item
 * when parsed.
 */
const withMovesInOutputOrder = (gear: Gear) => ({
  ...gear,
  moves: [...filterMovesByKind(gear, 'move'), ...filterMovesByKind(gear, 'save')],
});
