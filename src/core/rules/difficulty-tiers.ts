import type { Tier } from '../character/skill';
import type { Term } from '../rating/term';

const TIER_BASES = { Easy: 60, Medium: 45, Hard: 30 };
export const TIER_GAIN = 5;

export const getTierBaseTerm = (tier: Tier): Term => ({
  label: `${tier} base`,
  value: TIER_BASES[tier],
});

/**
 * A positive sheet `remainder` is probably a class bonus and is kept. A negative one comes from
 * another edition's base.
 */
export const clampTieredRemainder = (remainder: number) => Math.max(0, remainder);
