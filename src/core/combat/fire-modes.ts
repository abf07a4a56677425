import type { FireMode, Weapon } from '../character/gear';
import { findById, hashNameToId } from '../id';

const AIMED_ID = hashNameToId('aimed');

/** A setting, such as laser or ion, can be aimed. A burst or a wild shot has its own aim. */
const canBeAimed = ({ id, bonus, halvesProficiency }: FireMode) =>
  id !== AIMED_ID && !bonus && !halvesProficiency;

/** The fire mode `fireModeId`, together with the weapon's aimed mode while `isAimed` is set. */
export function resolveFireMode(
  { fireModes, isAimed }: Weapon,
  fireModeId: string | null,
): FireMode | undefined {
  const mode = findById(fireModes, fireModeId);
  const aimed = isAimed ? findById(fireModes, AIMED_ID) : undefined;
  if (!aimed || !mode) return mode ?? aimed;
  if (!canBeAimed(mode)) return mode;
  return {
    ...mode,
    name: `${mode.name}, ${aimed.name}`,
    bonus: aimed.bonus,
    actions: mode.actions + Math.max(0, aimed.actions - 1),
  };
}

export function isFireModeSelected({ fireModeId, isAimed }: Weapon, id: string | null) {
  if (id === AIMED_ID) return !!isAimed || fireModeId === AIMED_ID;
  return id === (fireModeId === AIMED_ID ? null : fireModeId);
}

/** The change for a tap on the fire mode `id`. Aimed is a toggle, which drops a mode that cannot be aimed. */
export function selectFireMode(
  weapon: Weapon,
  id: string | null,
): Pick<Weapon, 'fireModeId' | 'isAimed'> {
  const wasAimed = isFireModeSelected(weapon, AIMED_ID);
  const mode = findById(weapon.fireModes, id === AIMED_ID ? weapon.fireModeId : id);
  const isCompatible = !mode || canBeAimed(mode);
  if (id === AIMED_ID)
    return { fireModeId: isCompatible ? weapon.fireModeId : null, isAimed: !wasAimed };
  return { fireModeId: id, isAimed: wasAimed && isCompatible };
}
