import { type Move, STRIKE_ID, type Weapon } from '../../core/character/gear';
import { createNameMatcher } from '../../core/character/gear-edits';
import { createFireMode, createWeapon } from '../../core/character/gear-factories';
import { type Bonus, isProficiency, type Skill, sumBonusesTo } from '../../core/character/skill';
import {
  ENERGY_WEAPON_PATTERN,
  findProficiencyForWeapon,
} from '../../core/combat/proficiency-matching';
import { DEFAULT_FIRE_MODES } from '../../core/combat/weapons';
import { findById, hashNameToId } from '../../core/id';
import type { ParsedWeapon } from '../parsed-sheet';
import {
  MELEE_WEAPON_PATTERN,
  RANGED_WEAPON_PATTERN,
  THROWN_WEAPON_PATTERN,
} from '../text/vocabulary';

const MODEL_NUMBER = /\p{L}-?\d|\d{2}/u;

export function inferWeaponKind({ name, range, shots, weaponKind }: ParsedWeapon): Weapon['kind'] {
  if (weaponKind) return weaponKind;
  if (RANGED_WEAPON_PATTERN.test(name) && !/\b(?:butt|whip)\b/i.test(name)) return 'ranged';
  if (THROWN_WEAPON_PATTERN.test(name)) return 'thrown';
  if (MELEE_WEAPON_PATTERN.test(name)) return shots && range ? null : 'melee';
  const isGun = shots ? range || MODEL_NUMBER.test(name) : range && MODEL_NUMBER.test(name);
  return isGun || (ENERGY_WEAPON_PATTERN.test(name) && (range || shots)) ? 'ranged' : null;
}

/**
 * A melee or thrown weapon's bonus of at least this value may be a total that includes the
 * wielder's bonuses.
 */
const MIN_TOTAL_BONUS = 3;

/**
 * If `sheetBonuses` look like totals, subtracts the move and W.P. bonuses to get the weapon's own.
 */
function subtractWielderBonuses(
  { bonuses: sheetBonuses = [], hasTotalBonuses }: ParsedWeapon,
  moves: Move[],
  skill?: Skill,
): Bonus[] {
  const rollBonuses = sheetBonuses.filter(({ to }) => to !== 'damage' && to !== 'range');
  const getMoveBonus = (to: string) =>
    findById(moves, to === 'throw' ? STRIKE_ID : hashNameToId(to))?.bonus ?? 0;
  const getWielderBonus = (to: string) =>
    getMoveBonus(to) + sumBonusesTo(skill?.weaponBonuses ?? [], to);
  const areTotals =
    rollBonuses.every(({ to, amount }) => amount >= getMoveBonus(to)) &&
    rollBonuses.some(({ to, amount }) => getMoveBonus(to) > 0 && amount >= MIN_TOTAL_BONUS);
  if (!areTotals && !hasTotalBonuses) return sheetBonuses;
  const getWeaponBonus = ({ to, amount }: Bonus) => amount - getWielderBonus(to);
  // The weapon's strike bonus also applies to a throw, so subtract it from the throw bonus.
  const strike = rollBonuses.filter(({ to }) => to === 'strike').map(getWeaponBonus)[0] ?? 0;
  return sheetBonuses.map((bonus) =>
    rollBonuses.includes(bonus)
      ? { to: bonus.to, amount: getWeaponBonus(bonus) - (bonus.to === 'throw' ? strike : 0) }
      : bonus,
  );
}

export type Wielder = { skills: Skill[]; moves: Move[]; damageBonus: number };

export function buildWeapon(field: ParsedWeapon, { skills, moves, damageBonus }: Wielder): Weapon {
  const { name, range = null, rangeUnit = 'ft', actions = 1, fireModes = [] } = field;
  const kind = inferWeaponKind(field);
  const isMeleeOrThrown = kind === 'melee' || kind === 'thrown';
  const skill = findProficiencyForWeapon(skills, { name, kind, damage: field.damage });
  // The roll adds `damageBonus`, so strip it from a formula that already includes it.
  const bonusSuffix = `+${damageBonus}`;
  const includesBonus = isMeleeOrThrown && field.damage.endsWith(bonusSuffix);
  const bonuses = subtractWielderBonuses(field, isMeleeOrThrown ? moves : [], skill);
  // `subtractWielderBonuses` returns `field.bonuses` itself unless they are totals.
  const includesProficiency =
    !skill &&
    skills.some(isProficiency) &&
    bonuses.some(({ amount }) => amount) &&
    bonuses !== field.bonuses;
  return createWeapon(name, {
    ...(includesProficiency && { includesProficiency }),
    kind,
    range,
    rangeUnit,
    actions,
    damage: includesBonus ? field.damage.slice(0, -bonusSuffix.length) : field.damage,
    bonuses: bonuses.filter(({ amount }) => amount),
    proficiencyId: skill?.id ?? null,
    fireModes: fireModes
      .filter((fireMode) => fireModes.find(createNameMatcher(fireMode.name)) === fireMode)
      .map((fireMode) => ({
        ...(DEFAULT_FIRE_MODES.find(createNameMatcher(fireMode.name)) ??
          createFireMode(fireMode.name)),
        ...Object.fromEntries(Object.entries(fireMode).filter(([, value]) => value !== undefined)),
      })),
  });
}
