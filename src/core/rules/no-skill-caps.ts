import { clamp } from 'es-toolkit';
import type { Character } from '../character/character';
import { SKILL_CAP } from './by-the-book';
import { isRuleEnabled } from './switches';

export const isCapped = (character: Character) =>
  !isRuleEnabled(character, 'noCaps') && !isRuleEnabled(character, 'rollOver');

/**
 * `rating` is not capped before `modifier` is added, but 01 always succeeds, and 99 and 00 always
 * fail.
 */
export const computeUncappedTarget = (rating: number, modifier: number) =>
  clamp(rating + modifier, 1, SKILL_CAP);
