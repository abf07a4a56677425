import type { Character } from '../character/character';
import { createNonZeroTerms, type Term } from '../rating/term';
import { getAttributeTerm } from './attribute-bonuses';

export const DEFAULT_PERCEPTION_BASE = 40;

export const getPerceptionBonusTerms = (character: Character) =>
  createNonZeroTerms('Perception bonus × 5', 5 * character.perception);

export const getPerceptionTerms = (
  character: Character,
  base = DEFAULT_PERCEPTION_BASE,
): Term[] => [
  { label: 'The GM’s base', value: base, rule: 'percentilePerception' },
  getAttributeTerm(character, 'iq'),
  ...getPerceptionBonusTerms(character),
];
