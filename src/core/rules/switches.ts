/** How a switch depends on the others. Its display text is in `switch-descriptions.ts`. */
type SwitchDependencies = { needs?: string; overriddenBy?: string };

const SWITCH_TABLE = {
  noCaps: { overriddenBy: 'rollOver' },
  countSuccesses: { overriddenBy: 'rollOver' },
  mishap: { needs: 'countSuccesses' },
  atLeastOne: { needs: 'countSuccesses' },
  attributeBonuses: {},
  percentilePerception: {},
  attributeChecks: {},
  specializing: { overriddenBy: 'categories' },
  weaponPicks: {},
  synergies: {},
  tiers: { overriddenBy: 'categories' },
  categories: {},
  skillPoints: { overriddenBy: 'categories' },
  rollOver: {},
  useD20: { needs: 'rollOver' },
  opposed: { needs: 'rollOver' },
  staticSkills: {},
  commonSkills: {},
  firstLevelCounts: {},
} satisfies Record<string, SwitchDependencies>;

export type SwitchId = keyof typeof SWITCH_TABLE;
export const SWITCHES: Record<SwitchId, SwitchDependencies> = SWITCH_TABLE;
export const SWITCH_IDS = Object.keys(SWITCH_TABLE) as SwitchId[];

/** Whether the prerequisite of `id` is in effect and no switch in `enabled` overrides it. */
export function canSwitchApply(enabled: SwitchId[], id: SwitchId): boolean {
  const { needs, overriddenBy } = SWITCHES[id];
  return (
    (!needs || isSwitchEffective(enabled, needs as SwitchId)) &&
    !enabled.includes(overriddenBy as SwitchId)
  );
}

const isSwitchEffective = (enabled: SwitchId[], id: SwitchId) =>
  enabled.includes(id) && canSwitchApply(enabled, id);

/**
 * Whether the rule `id` is in effect: switched on, with its prerequisite met, and not overridden.
 */
export const isRuleEnabled = ({ rules }: { rules: { enabled: SwitchId[] } }, id: SwitchId) =>
  isSwitchEffective(rules.enabled, id);

export const hasHouseRules = (owner: { rules: { enabled: SwitchId[] } }) =>
  SWITCH_IDS.some((id) => isRuleEnabled(owner, id));
