import type { Character, Rules } from '../character/character';
import { findByKey, type Skill } from '../character/skill';
import { isRuleEnabled, SWITCH_IDS, type SwitchId } from './switches';
import { listPickKinds } from './weapon-picks';

/** An editable list of skill keys in the character's rules. */
type EditableSkillList = {
  chosen: string[];
  offered: string[];
  toRulesPatch: (keys: string[]) => Partial<Rules>;
};

/** Returns the editable lists. Each is undefined unless its rule is enabled. */
export function getEditableRuleLists(character: Character, catalog: readonly Skill[]) {
  const { staticSkills, commonSkills, ownPicks } = character.rules;
  const knownSkills = [...commonSkills, ...catalog, ...character.skills].filter(
    ({ parts }) => parts.length,
  );
  const offered = [...new Set(knownSkills.map(({ key }) => key))];
  const staticList: EditableSkillList = {
    chosen: staticSkills,
    offered,
    toRulesPatch: (keys) => ({ staticSkills: keys }),
  };
  const commonList: EditableSkillList = {
    chosen: commonSkills.map(({ key }) => key),
    offered,
    toRulesPatch: (keys) => ({
      commonSkills: keys.flatMap((key) => findByKey(knownSkills, key) ?? []).map(toCommonSkill),
    }),
  };
  return {
    ownPicks: isRuleEnabled(character, 'weaponPicks')
      ? { chosen: ownPicks, taken: listPickKinds(character) }
      : undefined,
    staticSkills: isRuleEnabled(character, 'staticSkills') ? staticList : undefined,
    commonSkills: isRuleEnabled(character, 'commonSkills') ? commonList : undefined,
  };
}

/** Returns `enabled` with `id` set to `isOn`, in the order of `SWITCH_IDS`. */
export const setSwitch = (enabled: SwitchId[], id: SwitchId, isOn: boolean) =>
  SWITCH_IDS.filter((other) => (other === id ? isOn : enabled.includes(other)));

/** Resets `skill` to level 1 and clears its character-specific totals and bonuses. */
const toCommonSkill = (skill: Skill): Skill => ({
  ...skill,
  learnedAt: 1,
  classBonus: 0,
  extraSelections: 0,
  parts: skill.parts.map(({ gainedIqBonus, ...part }) => ({
    ...part,
    total: null,
    maybeCapped: false,
    boughtThrough: 0,
    bonus: 0,
  })),
});
