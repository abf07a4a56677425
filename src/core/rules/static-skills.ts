import type { Character } from '../character/character';
import { matchesKey } from '../character/skill';
import { isRuleEnabled } from './switches';

export const isStaticSkill = (character: Character, key: string) =>
  isRuleEnabled(character, 'staticSkills') &&
  character.rules.staticSkills.some((pattern) => matchesKey(pattern, key));
