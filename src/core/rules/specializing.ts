import type { Character } from '../character/character';
import type { Skill } from '../character/skill';
import { createNonZeroTerms, withRule } from '../rating/term';
import { getDomesticRepeatTerms } from './by-the-book';
import { isRuleEnabled } from './switches';

export const getSpecializingTerms = (character: Character, skill: Skill) =>
  isRuleEnabled(character, 'specializing')
    ? withRule(
        'specializing',
        createNonZeroTerms('Specializing', skill.extraSelections * (skill.doubleCost ? 5 : 10)),
      )
    : getDomesticRepeatTerms(skill);
