import { sumTerms, type Term } from '../rating/term';

/**
 * Divides `value` by 5 for a d20. An integer over 5 never ends in .5, so rounding has no ties. `+
 * 0` turns -0 into 0.
 */
export const scaleToDie = (value: number, sides: number) =>
  sides === 20 ? Math.round(value / 5) + 0 : value;

export const computeRollOverBonus = (terms: Term[], sides: number) =>
  scaleToDie(sumTerms(terms.slice(1)), sides);

export const computeDifficulty = (terms: Term[], modifier: number, sides: number) =>
  scaleToDie(100 - sumTerms(terms.slice(0, 1)) - modifier, sides);
