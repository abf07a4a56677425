import type { Character } from '../character/character';
import type { Weapon } from '../character/gear';
import { isProficiency, type Skill, sumBonusesTo } from '../character/skill';
import { findById } from '../id';

export const ENERGY_WEAPON_PATTERN = /laser|\bion\b|plasma|pulse|energy|blaster|particle/i;

/** Attacks with the body, which take no W.P. A hyphenated name such as "Vibro-claws" is a weapon. */
const UNARMED_PATTERN =
  /(?<!-)\b(?:punch|kick|bite|claw|talon|tail|horn|fist|elbow|knee|stomp|head ?butt|body (?:flip|block)|unarmed)s?\b/i;

/** Weapon name patterns by W.P. key, for weapons whose name does not contain the W.P.'s name. */
const WEAPON_PATTERN_BY_KEY = new Map(
  Object.entries({
    'W.P. Archery': /\b(?:cross|long|short)?bow\b/i,
    'W.P. Axe': /axe\b|hatchet|tomahawk/i,
    'W.P. Blunt': /(?:\bmace|\bclub|hammer|cudgel|\bbaton|\bbat)s?\b/i,
    'W.P. Chain': /flail|nunchaku/i,
    'W.P. Handguns': /pistol|revolver/i,
    'W.P. Heavy M.D. Weapons': /rail ?gun|boom gun|cannon|launcher/i,
    'W.P. Knife': /dagger|knife|knives/i,
    'W.P. Pole Arm': /halberd|glaive|pole ?arm/i,
    'W.P. Spear': /javelin|\blances?\b/i,
    'W.P. Staff': /staff\b/i,
    'W.P. Submachine-Gun': /sub-?machine|\bsmg\b/i,
    'W.P. Sword': /sword|sab(?:er|re)|katana|claymore|rapier|scimitar|cutlass/i,
  }),
);

type WeaponDescription = Pick<Weapon, 'name' | 'kind' | 'damage'>;

const listSingularWords = (name: string) =>
  (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/s$/, ''));

/** Lists the W.P.s among `skills` that the weapon's name suggests. */
function listMatchingProficiencies(skills: Skill[], { name, kind, damage }: WeaponDescription) {
  const isEnergy = kind === 'ranged' && (/m\.?d/i.test(damage) || ENERGY_WEAPON_PATTERN.test(name));
  const words = listSingularWords(name);
  if (words.includes('blaster') && !words.includes('rifle')) words.push('pistol');
  return skills.filter(isProficiency).filter(({ key, name: skillName }) => {
    // A laser rifle and a hunting rifle take different W.P.s.
    if (
      isEnergy ? /^W\.P\. (?:Handguns|Rifles)/.test(key) : /^W\.P\. (?:Energy|Heavy M\.D)/.test(key)
    )
      return false;
    const lastWord = listSingularWords(skillName).at(-1) ?? '';
    return (
      WEAPON_PATTERN_BY_KEY.get(key)?.test(name) ||
      (!/^(?:weapon|gun)$/.test(lastWord) && words.includes(lastWord))
    );
  });
}

/** Returns undefined unless exactly one W.P. matches `weapon`. */
export function findProficiencyForWeapon(skills: Skill[], weapon: WeaponDescription) {
  const matches = listMatchingProficiencies(skills, weapon);
  return matches.length === 1 ? matches[0] : undefined;
}

/** Whether the player has yet to choose a W.P., or none, for `weapon`. */
export const needsProficiencyChoice = ({ skills }: Character, weapon: Weapon) =>
  !weapon.proficiencyId &&
  !weapon.hasNoProficiency &&
  skills.some(isProficiency) &&
  (!UNARMED_PATTERN.test(weapon.name) || listMatchingProficiencies(skills, weapon).length > 0);

/** Returns the weapon fields that record the player's choice of `proficiencyId`. */
export const toProficiencyPatch = (proficiencyId: string | null) => ({
  proficiencyId,
  hasNoProficiency: proficiencyId === null || undefined,
});

/** Takes the bonuses of `skill` out of a sheet's totals, so that linking it to `weapon` keeps those totals. */
function splitSheetTotals(weapon: Weapon, skill?: Skill): Weapon {
  const { includesProficiency, ...linked } = weapon;
  if (!includesProficiency) return weapon;
  const listed = skill?.weaponBonuses ?? [];
  // A weapon's strike bonus also applies to a throw.
  const getShare = (to: string) =>
    sumBonusesTo(listed, to) - (to === 'throw' ? sumBonusesTo(listed, 'strike') : 0);
  const bonuses = weapon.bonuses
    .map(({ to, amount }) => ({
      to,
      amount: to === 'damage' || to === 'range' ? amount : amount - getShare(to),
    }))
    .filter(({ amount }) => amount);
  return { ...linked, bonuses };
}

/**
 * Links each weapon without a W.P. to its only match, if `before` lacks the weapon or that W.P. If
 * the player chose none, a new match only reopens the question.
 */
export function linkProficiencies(before: Character, after: Character): Character {
  const oldWeapons = [before, ...before.forms].flatMap(({ weapons }) => weapons);
  const newProficiencies = after.skills.filter(
    (skill) => isProficiency(skill) && !findById(before.skills, skill.id),
  );
  function linkWeapon(weapon: Weapon): Weapon {
    if (weapon.proficiencyId)
      return splitSheetTotals(weapon, findById(before.skills, weapon.proficiencyId));
    const { hasNoProficiency, ...undecidedWeapon } = weapon;
    const hasNewMatch = listMatchingProficiencies(newProficiencies, weapon).length > 0;
    if (hasNoProficiency) return hasNewMatch ? undecidedWeapon : weapon;
    if (!hasNewMatch && findById(oldWeapons, weapon.id)) return weapon;
    return { ...weapon, proficiencyId: findProficiencyForWeapon(after.skills, weapon)?.id ?? null };
  }
  return {
    ...after,
    weapons: after.weapons.map(linkWeapon),
    forms: after.forms.map((form) => ({ ...form, weapons: form.weapons.map(linkWeapon) })),
  };
}
