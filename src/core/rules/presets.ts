import { xor } from 'es-toolkit';
import { SWITCH_DESCRIPTIONS, type SwitchDescription } from './switch-descriptions';
import { canSwitchApply, SWITCH_IDS, SWITCHES, type SwitchId } from './switches';

export const listSwitchesBySource = (source: string) =>
  SWITCH_IDS.filter((id) => SWITCH_DESCRIPTIONS[id].source === source);

const listPresetSwitches = (source: SwitchDescription['source']) =>
  listSwitchesBySource(source).filter((id) => !SWITCH_DESCRIPTIONS[id].isOption);

export const PRESETS = {
  book: { name: 'By the book', enabled: [] },
  monkey: {
    name: 'Skill Monkey',
    enabled: listPresetSwitches('monkey').filter((id) => id !== 'categories'),
  },
  monkeyCategories: { name: 'Skill Monkey, categories', enabled: listPresetSwitches('monkey') },
  optional: { name: 'Optional Skill Rules', enabled: listPresetSwitches('optional') },
} satisfies Record<string, { name: string; enabled: SwitchId[] }>;

export const findPreset = (enabled: SwitchId[]) =>
  Object.values(PRESETS).find((preset) => !xor<SwitchId>(preset.enabled, enabled).length);

/**
 * Returns why the switch `id` has no effect given the switches `enabled`, or undefined if it can apply.
 */
export function getNoEffectReason(enabled: SwitchId[], id: SwitchId): string | undefined {
  if (canSwitchApply(enabled, id)) return;
  const { needs, overriddenBy } = SWITCHES[id] as { needs: SwitchId; overriddenBy: SwitchId };
  if (enabled.includes(overriddenBy))
    return `No effect under ${SWITCH_DESCRIPTIONS[overriddenBy].name}.`;
  return (
    getNoEffectReason(enabled, needs) ?? `No effect without ${SWITCH_DESCRIPTIONS[needs].name}.`
  );
}
