import { err, ok, type Result } from '../result';
import type { DiceError } from './dice-error';
import type { Formula } from './formula';

/**
 * Parses a typed die face. `00` is 100. Returns NaN unless the face is an integer from 1 to
 * `sides`.
 */
export function parseFace(digits: string, sides: number) {
  const face = digits === '00' ? 100 : Number(digits);
  return /^\d+$/.test(digits) && face >= 1 && face <= sides ? face : Number.NaN;
}

/**
 * Parses one typed face for each die of the formula, in order. Blank `input` gives an empty list.
 */
export function parseFaces(input: string, { groups }: Formula): Result<number[], DiceError> {
  const tokens = input.split(/[\s,+]+/).filter(Boolean);
  const sidesPerDie = groups.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
  if (tokens.length && tokens.length !== sidesPerDie.length)
    return err({ code: 'wrongFaceCount', diceCount: sidesPerDie.length });
  const faces = tokens.map((token, index) => parseFace(token, sidesPerDie[index] as number));
  const invalidIndex = faces.findIndex(Number.isNaN);
  return invalidIndex < 0
    ? ok(faces)
    : err({
        code: 'invalidFace',
        dieIndex: invalidIndex,
        sides: sidesPerDie[invalidIndex] as number,
      });
}
