import type { Character } from '../character/character';
import { getEffectTerms } from '../character/effect';
import { type FireMode, STRIKE_ID, type Weapon } from '../character/gear';
import { createFireMode } from '../character/gear-factories';
import { sumBonusesTo } from '../character/skill';
import { BLANK_SKILL } from '../character/skill-factories';
import { findById, hashNameToId } from '../id';
import { createNonZeroTerms, withRule } from '../rating/term';
import { buildD20Check, type Check, getCheckBonus } from '../roll/check';
import { NATURAL_20 } from '../roll/evaluate-check';
import { type Formula, isMegaDamage } from '../roll/formula';
import { isRuleEnabled } from '../rules/switches';
import { getProficiencyBonus, listPickKinds } from '../rules/weapon-picks';

const getWeaponProficiency = (character: Character, weapon: Weapon) =>
  findById(character.skills, weapon.proficiencyId) ?? BLANK_SKILL;

export const isAttack = (use: string) => use === 'strike' || use === 'throw';
const isMeleeOrThrown = ({ kind }: Weapon) => kind === 'melee' || kind === 'thrown';

/** Returns the combined bonus of `weapon` and its W.P. for `use`. */
const getWeaponBonus = (character: Character, weapon: Weapon, use: string) =>
  getProficiencyBonus(character, getWeaponProficiency(character, weapon), use) +
  sumBonusesTo(weapon.bonuses, use);

/**
 * `use` is `strike`, `parry` or another pick kind. The move of that name adds its bonus, except to
 * a ranged attack.
 */
export function buildWeaponCheck(
  character: Character,
  weapon: Weapon,
  use: string,
  fireMode?: FireMode,
): Check {
  const skill = getWeaponProficiency(character, weapon);
  const move =
    isAttack(use) && !isMeleeOrThrown(weapon)
      ? undefined
      : findById(character.moves, isAttack(use) ? STRIKE_ID : hashNameToId(use));
  const terms = [
    ...(move ? createNonZeroTerms(move.name, move.bonus) : []),
    ...withRule(
      isRuleEnabled(character, 'weaponPicks') ? 'weaponPicks' : undefined,
      createNonZeroTerms(
        skill.name,
        Math.floor(
          getProficiencyBonus(character, skill, use) / (fireMode?.halvesProficiency ? 2 : 1),
        ),
      ),
    ),
    ...createNonZeroTerms(
      weapon.name,
      sumBonusesTo(weapon.bonuses, use) +
        (use === 'throw' ? sumBonusesTo(weapon.bonuses, 'strike') : 0),
    ),
    ...(fireMode ? createNonZeroTerms(fireMode.name, fireMode.bonus) : []),
    ...(isAttack(use) || use === 'parry' ? getEffectTerms(character, 'combat') : []),
  ];
  return {
    ...buildD20Check(`${weapon.name}: ${use}`, terms, null),
    critical: move?.critical ?? NATURAL_20,
  };
}

/** `character.damageBonus` applies only to the S.D.C. damage of a melee or thrown weapon. */
export const getDamageBonus = (character: Character, weapon: Weapon, dice: Formula) =>
  getWeaponBonus(character, weapon, 'damage') +
  (isMeleeOrThrown(weapon) && !isMegaDamage(dice) ? character.damageBonus : 0);

function needsSeparateRoll(character: Character, weapon: Weapon, use: string) {
  if (['strike', 'damage', 'range'].includes(use)) return false;
  const hasBonus = getWeaponBonus(character, weapon, use) !== 0;
  if (use !== 'throw') return hasBonus;
  const getAttackBonus = (attack: string) =>
    getCheckBonus(buildWeaponCheck(character, weapon, attack));
  return (
    (hasBonus || weapon.kind === 'thrown') && getAttackBonus('throw') !== getAttackBonus('strike')
  );
}

/**
 * Lists the uses of `weapon`, besides strike and damage, whose bonus differs from the strike or the
 * plain move.
 */
export const listExtraWeaponUses = (character: Character, weapon: Weapon) =>
  listPickKinds(character).filter((use) => needsSeparateRoll(character, weapon, use));

/** A gun's default fire modes. The player supplies a burst's damage and adjusts its `shots`. */
export const DEFAULT_FIRE_MODES = [
  createFireMode('aimed', { bonus: 2, actions: 2 }),
  createFireMode('called', { actions: 2 }),
  createFireMode('burst', { halvesProficiency: true, shots: 3 }),
  createFireMode('wild', { bonus: -6 }),
];

/** Range bonuses are additive percentages and do not compound. */
export const getWeaponRange = (character: Character, weapon: Weapon) =>
  weapon.range === null
    ? null
    : Math.floor((weapon.range * (100 + getWeaponBonus(character, weapon, 'range'))) / 100);
