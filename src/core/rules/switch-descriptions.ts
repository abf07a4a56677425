import type { SwitchId } from './switches';

/** Where the rules come from. Each has a heading on the rules screen. */
export const RULE_SOURCES = { monkey: 'Pimp My Skill Monkey', optional: 'Optional Skill Rules' };

export type SwitchDescription = {
  name: string;
  help: string;
  source: keyof typeof RULE_SOURCES;
  /** The rule's number in `source`, if it has one. */
  rule?: number;
  /** Marks a sub-option of the switch that it requires. Presets leave it disabled. */
  isOption?: true;
};

// biome-ignore format: a table reads best with one row to a line
export const SWITCH_DESCRIPTIONS: Record<SwitchId, SwitchDescription> = {
  noCaps: { name: 'No skill caps', help: 'Skills can pass 98%, which offsets penalties.', source: 'monkey', rule: 1 },
  countSuccesses: { name: 'Count successes', help: 'The tens die of a success says how well it went.', source: 'monkey', rule: 2 },
  mishap: { name: 'Mishap on 01', help: '01 succeeds, but something goes wrong.', source: 'monkey', rule: 2, isOption: true },
  atLeastOne: { name: 'At least one', help: '01 to 09 score one success, not none.', source: 'monkey', rule: 2, isOption: true },
  attributeBonuses: { name: 'Attribute bonuses', help: 'Each skill roll adds a whole attribute.', source: 'monkey', rule: 3 },
  percentilePerception: { name: 'Percentile perception', help: 'Perception rolls like a skill.', source: 'monkey', rule: 4 },
  attributeChecks: { name: 'Attribute checks', help: 'Roll an attribute x3, for untrained skills too.', source: 'monkey', rule: 5 },
  specializing: { name: 'Specializing', help: 'Each extra selection of a skill adds 10.', source: 'monkey', rule: 6 },
  weaponPicks: { name: 'Weapon proficiency picks', help: 'You pick each W.P.’s bonus at every level.', source: 'monkey', rule: 6 },
  synergies: { name: 'Skill synergies', help: 'A skill that helps adds a tenth of its rating.', source: 'monkey', rule: 7 },
  tiers: { name: 'Difficulty tiers', help: 'Skills start at 60, 45 or 30, and gain 5 a level.', source: 'monkey', rule: 8 },
  categories: { name: 'Skill categories', help: 'Train whole categories in place of skills.', source: 'monkey', rule: 9 },
  skillPoints: { name: 'Skill points', help: 'Skills grow by points that you spend at each level.', source: 'optional' },
  rollOver: { name: 'Roll over', help: 'Add your bonus to the die, and meet a difficulty.', source: 'optional' },
  useD20: { name: 'Use a d20', help: 'Roll over with a d20. The odds are a little better.', source: 'optional', isOption: true },
  opposed: { name: 'Opposed skills', help: 'In a contest the higher total wins.', source: 'optional' },
  staticSkills: { name: 'Static skills', help: 'Routine skills succeed without a roll.', source: 'optional' },
  commonSkills: { name: 'Common skills', help: 'Everyone has a few skills without listing them.', source: 'optional' },
  firstLevelCounts: { name: 'First level counts', help: 'A skill gains at its first level too.', source: 'optional' },
};
