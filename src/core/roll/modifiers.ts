import type { Check } from './check';
import type { RollSpec } from './roll';

/**
 * Modifiers are kept per scale, so that a percentile modifier never applies to a d20 roll, or the
 * reverse.
 */
export type ModifierScale = 'percent' | 'd20';
export type Modifiers = Record<ModifierScale, number>;

export const NO_MODIFIERS: Modifiers = { percent: 0, d20: 0 };

/** A Roll over check uses the `percent` scale even when its die is a d20. */
export const getModifierScale = ({ method }: Check): ModifierScale =>
  method === 'd20' ? 'd20' : 'percent';

export const withModifier = (check: Check, modifiers: Modifiers): Check => ({
  ...check,
  modifier: modifiers[getModifierScale(check)],
});

/** In a contest, only the first check belongs to the player. */
const getPlayerChecks = (spec: RollSpec) =>
  spec.kind === 'contest' ? spec.checks.slice(0, 1) : spec.checks;

/** Lists the modifier scales that `spec` uses. */
export const listModifierScales = (spec: RollSpec) => [
  ...new Set(getPlayerChecks(spec).map(getModifierScale)),
];

export function withModifiers(spec: RollSpec, modifiers: Modifiers): RollSpec {
  const playerChecks = getPlayerChecks(spec).map((check) => withModifier(check, modifiers));
  return {
    ...spec,
    checks: [...playerChecks, ...spec.checks.slice(playerChecks.length)],
  } as RollSpec;
}
