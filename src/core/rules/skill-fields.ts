import { canRetakeSkill } from '../advancement/level-up';
import type { Character } from '../character/character';
import { isProficiency, type Skill } from '../character/skill';
import { sumTerms } from '../rating/term';
import { getSpecializingTerms } from './specializing';
import { isRuleEnabled, type SwitchId } from './switches';

/** The skill fields that only optional rules read, each mapped to those rules. */
const RULES_BY_FIELD = {
  attribute: ['attributeBonuses', 'attributeChecks', 'countSuccesses'],
  tier: ['attributeBonuses', 'attributeChecks', 'tiers', 'categories'],
  helpers: ['synergies'],
  covers: ['synergies'],
} satisfies Partial<Record<keyof Skill, SwitchId[]>>;
type SkillField = keyof typeof RULES_BY_FIELD;

/** Returns the fields that at least one enabled rule reads. */
export const listRelevantSkillFields = (character: Character) =>
  (Object.keys(RULES_BY_FIELD) as SkillField[]).filter((field) =>
    RULES_BY_FIELD[field].some((id) => isRuleEnabled(character, id)),
  );

export type ExtraSelectionInfo = {
  benefit: { percent: number } | { selectionsPerPick: number };
  canCostDouble: boolean;
};

/** Returns the benefit of selecting `skill` again, or undefined if it can be selected only once. */
export function getExtraSelectionInfo(
  character: Character,
  skill: Skill,
): ExtraSelectionInfo | undefined {
  if (!canRetakeSkill(character, { ...skill, extraSelections: 0 })) return;
  if (isProficiency(skill))
    return { benefit: { selectionsPerPick: skill.doubleCost ? 2 : 1 }, canCostDouble: true };
  return {
    benefit: {
      percent: sumTerms(getSpecializingTerms(character, { ...skill, extraSelections: 1 })),
    },
    canCostDouble: isRuleEnabled(character, 'specializing'),
  };
}
