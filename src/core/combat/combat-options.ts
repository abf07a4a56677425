import type { Character } from '../character/character';
import { isPinned } from '../character/character';
import { applyActiveForm } from '../character/forms';
import type { Counter, Move, Power, Weapon } from '../character/gear';
import type { RollOption, RollRequest } from '../character/roll-request';
import { STANDARD_MOVES } from '../character/standard-moves';
import { findById } from '../id';
import { sortByText } from '../lists';
import { getActiveCounters } from './counters';
import { listPoolCounters } from './effects';
import { listExtraWeaponUses } from './weapons';

const toRollOptions = (kind: RollRequest['kind'], items: { id: string; name: string }[]) =>
  items.map(({ id, name }): RollOption => ({ label: name, request: { kind, id } }));

/** Lists the weapon's options in order: strike, damage only, other uses, ammunition counter. */
function listWeaponOptions(character: Character, weapon: Weapon): RollOption[] {
  const { id, name, damage, fireModes, fireModeId, ammoId } = weapon;
  const hasDice = damage || findById(fireModes, fireModeId)?.damage;
  const uses = [
    'strike',
    ...(hasDice ? ['damage'] : []),
    ...(weapon.pairedId !== id && findById(character.weapons, weapon.pairedId) ? ['paired'] : []),
    ...listExtraWeaponUses(character, weapon),
  ];
  const ammoCounter = findById(character.counters, ammoId);
  return [
    ...uses.map(
      (use): RollOption => ({ label: `${name}: ${use}`, request: { kind: 'weapon', id, use } }),
    ),
    ...toRollOptions(
      'counter',
      ammoCounter ? [{ id: ammoCounter.id, name: `${name}: shots` }] : [],
    ),
  ];
}

const listPowerOptions = (power: Power): RollOption[] => [
  ...toRollOptions('power', [power]),
  ...(power.extraRolls ?? []).map(
    ({ id, name }): RollOption => ({
      label: `${power.name}: ${name}`,
      request: { kind: 'power', id: power.id, use: id },
    }),
  ),
];

/** The standard moves and saves that the sheet does not list. Anyone can roll them. */
export function listUnlistedMoveOptions(character: Character) {
  const { moves } = applyActiveForm(character);
  return toRollOptions(
    'move',
    STANDARD_MOVES.filter(({ id }) => !findById(moves, id)),
  );
}

/**
 * Groups the combat roll options of the active form. Pinned counters, moves and weapons sort first
 * in their groups.
 */
export function groupCombatOptions(baseCharacter: Character) {
  const character = applyActiveForm(baseCharacter);
  const hasPin = ({ request }: RollOption) => isPinned(character, request);
  const sortPinnedFirst = (options: RollOption[]) =>
    options.toSorted((a, b) => +hasPin(b) - +hasPin(a));
  const listMoveOptions = (moveKind: Move['kind']) =>
    toRollOptions(
      'move',
      character.moves.filter(({ kind }) => kind === moveKind),
    );

  const pools = listPoolCounters(character);
  const allWeapons = [baseCharacter, ...baseCharacter.forms].flatMap(({ weapons }) => weapons);
  const counters = getActiveCounters(character).filter(
    ({ id, kind }) =>
      !findById(pools, id) && (kind !== 'ammo' || !allWeapons.some(({ ammoId }) => ammoId === id)),
  );
  const isNestedLocation = ({ id, partOf }: Counter) =>
    findById(counters, partOf)?.partOf === null && !isPinned(character, { kind: 'counter', id });
  const topLevelCounters = counters.filter((counter) => !isNestedLocation(counter));
  const isActionCounter = ({ kind }: Counter) => kind === 'actions';

  return {
    counters: sortPinnedFirst(
      toRollOptions(
        'counter',
        topLevelCounters.toSorted((a, b) => +isActionCounter(a) - +isActionCounter(b)),
      ),
    ).map((button) => ({
      button,
      locations: toRollOptions(
        'counter',
        counters.filter(
          (location) => location.partOf === button.request.id && isNestedLocation(location),
        ),
      ),
    })),
    moves: sortPinnedFirst(listMoveOptions('move')),
    weapons: character.weapons
      .map((weapon) => ({ weapon, buttons: listWeaponOptions(character, weapon) }))
      .sort((a, b) => +b.buttons.some(hasPin) - +a.buttons.some(hasPin)),
    powers: sortByText(character.powers, ({ name }) => name).flatMap(listPowerOptions),
    saves: listMoveOptions('save'),
    chances: toRollOptions('chance', character.chances),
  };
}

export function listCombatOptions(character: Character) {
  const { counters, moves, weapons, powers, saves, chances } = groupCombatOptions(character);
  return [
    ...counters.flatMap(({ button, locations }) => [button, ...locations]),
    ...moves,
    ...weapons.flatMap(({ buttons }) => buttons),
    ...powers,
    ...saves,
    ...chances,
  ];
}
