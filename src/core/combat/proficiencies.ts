import type { Character } from '../character/character';
import type { Bonus, Skill } from '../character/skill';
import { isRuleEnabled } from '../rules/switches';
import { canPick, getProficiencyBonus, listPickKinds } from '../rules/weapon-picks';

/** Lists the bonus kinds that the rules offer, plus any others that the W.P. already has. */
const listBonusKinds = (character: Character, { picks, weaponBonuses }: Skill) => [
  ...new Set([...listPickKinds(character), ...picks, ...weaponBonuses.map(({ to }) => to)]),
];

const listAllBonuses = (character: Character, skill: Skill): Bonus[] =>
  listBonusKinds(character, skill).map((to) => ({
    to,
    amount: getProficiencyBonus(character, skill, to),
  }));

/** Lists the non-zero bonuses of the W.P. `skill` under the character's rules. */
export const listEffectiveBonuses = (character: Character, skill: Skill) =>
  listAllBonuses(character, skill).filter(({ amount }) => amount);

/**
 * Lists the bonuses that the player enters from the book. Returns undefined if `weaponPicks` is
 * enabled.
 */
export const listEditableBonuses = (character: Character, skill: Skill) =>
  isRuleEnabled(character, 'weaponPicks') ? undefined : listAllBonuses(character, skill);

/** Returns `skill.picks` with `kind` appended, or unchanged if the rules forbid that pick. */
export const appendPick = (character: Character, skill: Skill, kind: string) =>
  canPick(character, skill, kind) ? [...skill.picks, kind] : skill.picks;
