type EvaluatedDie = { die: number; success: boolean | null; isExact: boolean };

/** The tens digit, and one more for an exact hit. */
export const countSuccesses = ({ die, success, isExact }: EvaluatedDie, atLeastOne: boolean) =>
  success ? Math.max(Math.floor(die / 10) + Number(isExact), Number(atLeastOne)) : 0;

/**
 * Returns the score by which two rolls are compared. It ignores At least one, which never changes
 * the winner.
 */
export const getContestScore = (evaluated: EvaluatedDie) => countSuccesses(evaluated, false);

export const MISHAP_DIE = 1;
