import { withRules } from '../core/advancement/table-rules';
import type { Character } from '../core/character/character';
import { PERCEPTION_REQUEST } from '../core/character/roll-request';
import { listSkillPartOptions } from '../core/rating/skill-roll-options';
import { PRESETS } from '../core/rules/presets';

/** An invented character, as a player would type it. */
export const SAMPLE_SHEET = `Juno Varga
O.C.C.: Wilderness Scout
Level 2
IQ 13 ME 11 MA 12 PS 14 PP 18 PE 15 PB 10 Spd 21
Perception +3
Hit Points 28, S.D.C. 44, Attacks per melee: 5
Initiative +1, Strike +2, Parry +4, Dodge +4, Save vs Horror Factor +2
Prowl 30, Climbing 45/35, Detect Ambush 35, First Aid 50, Land Navigation 44, Pick Locks 35,
Radio: Basic 50, Swimming 55, Track & Trap Animals 25/35, Wilderness Survival 45, Camouflage 25,
Cook 40, Fishing 45, Detect Concealment 30, Carpentry 30, Barter 34, Disguise 30, Palming 25,
Streetwise 24, Intelligence 36, Language: American 91, Running, W.P. Knife, W.P. Energy Rifle
Weapons: Laser rifle (3D6 M.D.), Knife (1D6)`;

export const SAMPLE_NOTICE = 'Skill Monkey rules are on. Switch them under Menu, Rules.';

/** One W.P. pick for each of the sample's two levels. */
const PICKS: Record<string, string[]> = {
  'W.P. Knife': ['strike', 'parry'],
  'W.P. Energy Rifle': ['strike', 'range'],
};

/**
 * Adds the Skill Monkey preset, notes, W.P. picks and pins to the character parsed from
 * `SAMPLE_SHEET`.
 */
export function toSampleCharacter(parsed: Character): Character {
  const character = withRules(parsed, { ...parsed.rules, enabled: PRESETS.monkey.enabled });
  const prowlOptions = character.skills
    .filter(({ key }) => key === 'Prowl')
    .flatMap(listSkillPartOptions);
  return {
    ...character,
    notes: `${SAMPLE_NOTICE}\n\nOwes the ferryman 300 credits.`,
    skills: character.skills.map((skill) => ({ ...skill, picks: PICKS[skill.key] ?? [] })),
    pins: [PERCEPTION_REQUEST, ...prowlOptions.map(({ request }) => request)],
  };
}
