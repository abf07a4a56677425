import type { Character } from '../character/character';
import { isCategoryRuleEnabled } from './skill-categories';
import { isRuleEnabled } from './switches';

/** Returns which features other than rolling the character's rules enable. */
export const getEnabledFeatures = (character: Character) => ({
  /** A long task accumulates successes, so it requires Count successes. */
  tasks: isRuleEnabled(character, 'countSuccesses'),
  categoryBuilder: isCategoryRuleEnabled(character),
  rollOverTable: isRuleEnabled(character, 'rollOver'),
});
