/** Why a dice formula, or the faces typed for one, could not be parsed. */
export type DiceError =
  /** `position` counts from 1. `excerpt` is empty at the end of the text. */
  | {
      code: 'diceSyntax';
      expected: 'term' | 'bracket' | 'operator';
      position: number;
      excerpt: string;
    }
  | { code: 'zeroDice'; excerpt: string }
  | { code: 'zeroMultiplier' | 'zeroCost' | 'tooManyDice' | 'tooManySides' | 'diceNumberTooLarge' }
  | { code: 'formulaTooLong' }
  | { code: 'wrongFaceCount'; diceCount: number }
  | { code: 'invalidFace'; dieIndex: number; sides: number };
