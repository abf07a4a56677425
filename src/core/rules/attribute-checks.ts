import type { Character } from '../character/character';
import type { Tier } from '../character/skill';
import { isRuleEnabled } from './switches';

export const DEFAULT_MULTIPLE = 3;
export const ATTRIBUTE_MULTIPLES = [5, 3, 2, 1];

/** Returns the attribute multiples at which an untrained skill can be rolled, the default first. */
export function getUntrainedMultiples(character: Character, tier: Tier | undefined) {
  if (tier === 'Hard') return [];
  return [
    ...(isRuleEnabled(character, 'attributeChecks') ? [DEFAULT_MULTIPLE] : []),
    ...(isRuleEnabled(character, 'attributeBonuses') ? [1] : []),
  ];
}
