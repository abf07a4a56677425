import type { Character } from '../character/character';
import type { Skill } from '../character/skill';
import { countLevelsKnown } from './by-the-book';
import { isRuleEnabled } from './switches';

/** Returns how many times the per-level gain applies to `skill`. */
export const countGrowthSteps = (character: Character, skill: Skill) =>
  countLevelsKnown(character, skill) - (isRuleEnabled(character, 'firstLevelCounts') ? 0 : 1);
