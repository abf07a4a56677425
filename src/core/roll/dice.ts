/** Returns a face from 1 to `sides`. */
export type RollDie = (sides: number) => number;

const UINT32_RANGE = 2 ** 32;

/**
 * Creates a uniform die roller from `getRandomUint32`, using rejection sampling to avoid modulo
 * bias.
 */
export const createFairRoller =
  (getRandomUint32: () => number): RollDie =>
  (sides) => {
    for (;;) {
      const value = getRandomUint32();
      if (value < UINT32_RANGE - (UINT32_RANGE % sides)) return (value % sides) + 1;
    }
  };

/**
 * Creates a roller that returns `faces` in order, and calls `rollDie` for a null or missing entry.
 */
export function createPresetRoller(faces: (number | null)[], rollDie: RollDie): RollDie {
  let nextIndex = 0;
  return (sides) => faces[nextIndex++] ?? rollDie(sides);
}
