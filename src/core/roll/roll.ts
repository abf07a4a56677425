import type { Check, Outcome } from './check';
import type { Contest, Verdict } from './contest';
import type { Formula } from './formula';

/**
 * One character's roll: an optional check and an optional dice formula. Used for skills, attacks
 * and powers.
 */
export type SingleRollSpec = {
  kind: 'single';
  label: string;
  checks: [] | [Check];
  formula: Formula | null;
  /** Doubles the formula's total even if the check is not a critical. */
  isDoubled: boolean;
  /** The number that the target must meet to save. */
  saveAgainst: number | null;
  /** Distinguishes a power with no check or formula from a plain counter change. */
  isPower?: boolean;
};

/** Each check's `label` includes the member's name. */
export type PartyRollSpec = {
  kind: 'party';
  label: string;
  checks: Check[];
  rerollsTies?: boolean;
};

/** The input of `resolveRoll`: plain data, with no reference to a character or rules. */
export type RollSpec = SingleRollSpec | PartyRollSpec | Contest;

/** A resolved `RollSpec`. The log stores it as shown, so later rule changes do not alter it. */
export type RollResult = {
  spec: RollSpec;
  /** One for each of `spec.checks`, in order. */
  outcomes: Outcome[];
  /** Set for a contest: the verdict against its first opponent. */
  verdict?: Verdict;
  /** Set for a party roll: each check's rank, from 1. Ties share a rank. */
  ranks?: number[];
  /**
   * One array for each tie-break round: a die for each check, or null if the check was not tied.
   */
  rerolls?: (number | null)[][];
  /** Set if the spec has a formula. */
  damage?: { faces: number[]; total: number; isDoubled: boolean };
  /** True if the player typed at least one die instead of letting the app roll it. */
  isOwnDie?: boolean;
};

export const createSingleRollSpec = (
  label: string,
  fields: Partial<SingleRollSpec> = {},
): SingleRollSpec => ({
  kind: 'single',
  label,
  checks: [],
  formula: null,
  isDoubled: false,
  saveAgainst: null,
  ...fields,
});

/** Lists every face of a result, in the order in which `resolveRoll` calls `rollDie`. */
export const listRolledFaces = ({ outcomes, rerolls = [], damage }: RollResult) => [
  ...outcomes.map(({ die }) => die),
  ...rerolls.flat(),
  ...(damage?.faces ?? []),
];
