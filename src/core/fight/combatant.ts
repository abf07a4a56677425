import type { Character } from '../character/character';
import { STRIKE_ID } from '../character/gear';
import type { RollOption } from '../character/roll-request';
import { groupCombatOptions } from '../combat/combat-options';
import { restoreCounters } from '../combat/costs';
import { removeAllEffects } from '../combat/effects';
import { MAX_NAME_LENGTH } from '../limits';

/** Returns the strike of the pinned weapon, else of the first weapon, else the Strike move. */
export function findMainAttack(character: Character): RollOption | undefined {
  const { weapons, moves } = groupCombatOptions(character);
  const [firstWeapon] = weapons;
  const strike = firstWeapon?.buttons[0];
  return strike
    ? { ...strike, label: firstWeapon.weapon.name }
    : moves.find(({ request }) => request.id === STRIKE_ID);
}

/**
 * Creates a fully restored copy of `template` for each of `ids`, numbered after the highest suffix
 * in `existingNames`. A single foe with an unused name gets no number.
 */
export function createFoes(
  template: Character,
  ids: string[],
  existingNames: string[],
): Character[] {
  const baseName = (template.name || 'Foe').slice(0, MAX_NAME_LENGTH - 4);
  const suffixes = existingNames.map((name) =>
    name === baseName
      ? 1
      : (name.startsWith(`${baseName} `) && Number(name.slice(baseName.length))) || 0,
  );
  const maxSuffix = Math.max(0, ...suffixes);
  const restored = restoreCounters(removeAllEffects(template));
  return ids.map((id, index) => ({
    ...restored,
    id,
    name: maxSuffix || ids.length > 1 ? `${baseName} ${maxSuffix + index + 1}` : baseName,
  }));
}
