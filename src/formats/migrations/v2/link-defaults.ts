import { V1_ATTRIBUTES, V1_CATEGORIES, V1_SWITCH_IDS, V1_TIERS } from '../v1/fields';
import { migrateSkills } from '../v1/migrate-skills';
import { findV1TableSkill, V1_SKILL_NAMES } from '../v1/skill-table';

// The dictionary and defaults of link version 2, which reuses the skill table of version 1.

const MOVE_NAMES = [
  'Initiative',
  'Strike',
  'Parry',
  'Dodge',
  'Roll with impact',
  'Pull punch',
  'Disarm',
  'Entangle',
];

/** The default target number of each save. */
export const V2_SAVE_TARGETS = new Map([
  ['Lethal poison', 14],
  ['Non-lethal poison', 16],
  ['Drugs', 15],
  ['Insanity', 12],
  ['Magic', 12],
  ['Rituals', 16],
  ['Psionics', 15],
  ['Horror Factor', null],
]);

/** Strings that a link encodes as their index in this list. */
export const V2_LINK_DICTIONARY: string[] = [
  ...V1_SWITCH_IDS,
  ...MOVE_NAMES,
  ...V2_SAVE_TARGETS.keys(),
  ...'Hit points|S.D.C.|M.D.C.|Armour|P.P.E.|I.S.P.|Ammunition|Actions'.split('|'),
  ...'Trust/intimidate|Charm/impress|Coma/death|Aimed|Burst|Main body'.split('|'),
  ...'strike parry damage entangle disarm throw range melee thrown ranged'.split(' '),
  ...'skill perception attribute default category move save weapon power chance counter'.split(' '),
  ...'specialize pick bonus selection raise trade language moves counters damageBonus'.split(' '),
  ...'hitPoints sdc armour mdc ppe isp actions ammo other'.split(' '),
  ...V1_ATTRIBUTES,
  ...V1_TIERS,
  ...V1_CATEGORIES,
  ...V1_SKILL_NAMES,
];

/**
 * A skill's defaults come from its row in the skill table, or else from its family's "Other" row.
 */
export function findV2SkillDefaults(key: string) {
  const row = findV1TableSkill(key) ?? findV1TableSkill(`${key.split(':')[0]}: Other`);
  return row && migrateSkills([{ ...row, name: key }])[0];
}
