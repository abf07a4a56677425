import * as v from 'valibot';
import type { Character } from '../character/character';
import {
  filterChoicesByKind,
  type LevelChoice,
  type LevelGain,
  LevelGainSchema,
} from '../character/levels';
import { removeDanglingReferences } from '../character/references';
import { isProficiency, type Skill, SkillSchema } from '../character/skill';
import { addSkill, updateSkill } from '../character/skill-edits';
import { linkProficiencies } from '../combat/proficiency-matching';
import { createListSchema } from '../field-schemas';
import { findById } from '../id';
import { MAX_LEVEL, MAX_LIST, MAX_SKILLS } from '../limits';
import { isCategoryRuleEnabled } from '../rules/skill-categories';
import { isRuleEnabled } from '../rules/switches';
import { canPick, increaseWeaponBonus } from '../rules/weapon-picks';
import { getPointsPerLevel, listPurchasableParts, toPointsChoice } from './point-spending';
import { toRecordedRaise, withRaise } from './raises';
import { applyRatingGains, applyRecordedGrowth, clampBoughtLevels } from './rating-gains';
import { canSelect, countRemainingSelections, isSingleSkill } from './training';

/** A level-up in progress. The character is unchanged until `applyLevelUp` applies it. */
export const LevelDraftSchema = v.object({
  level: LevelGainSchema.entries.level,
  selectionsEarned: LevelGainSchema.entries.selectionsEarned,
  choices: LevelGainSchema.entries.choices,
  newSkills: createListSchema(SkillSchema, MAX_SKILLS),
});

export type LevelDraft = v.InferOutput<typeof LevelDraftSchema>;

export const createLevelDraft = ({ level }: Character): LevelDraft => ({
  level: level + 1,
  selectionsEarned: 0,
  choices: [],
  newSkills: [],
});

export function canRetakeSkill(character: Character, skill: Skill) {
  if (skill.extraSelections >= MAX_LEVEL) return false;
  if (isProficiency(skill)) return isRuleEnabled(character, 'weaponPicks');
  if (isCategoryRuleEnabled(character) || !skill.parts.length) return false;
  return (
    isRuleEnabled(character, 'specializing') ||
    (skill.categories.includes('Domestic') && !skill.extraSelections)
  );
}

export const findLevelGain = (character: Character, level: number) =>
  character.levels.find((gain) => gain.level === level);

/**
 * Applies a `choice` that targets a skill. Returns undefined if the skill is missing or the rules
 * forbid the choice.
 */
function withSkillChoice(character: Character, choice: LevelChoice) {
  const skill = 'skillId' in choice ? findById(character.skills, choice.skillId) : undefined;
  if (!skill) return;
  const withSkillPatch = (patch: Partial<Skill>) => updateSkill(character, skill.id, patch);
  if (choice.kind === 'specialize' && canRetakeSkill(character, skill))
    return withSkillPatch({ extraSelections: skill.extraSelections + 1 });
  if (choice.kind === 'bonus' && !isRuleEnabled(character, 'weaponPicks'))
    return withSkillPatch({
      weaponBonuses: increaseWeaponBonus(skill, choice.pick, choice.amount),
    });
  if (choice.kind === 'pick' && canPick(character, skill, choice.pick))
    return withSkillPatch({ picks: [...skill.picks, choice.pick] });
}

/** Returns the `points` choices, each clamped to its part's ceiling and to the remaining budget. */
function clampPurchases(character: Character, choices: LevelChoice[]) {
  let remainingPoints = getPointsPerLevel(character);
  const requestedPoints = new Map(
    filterChoicesByKind(choices, 'points').map(({ partId, amount }) => [partId, amount]),
  );
  return listPurchasableParts(character).flatMap((purchasable) => {
    const amount = Math.max(
      0,
      Math.min(requestedPoints.get(purchasable.part.id) ?? 0, purchasable.room, remainingPoints),
    );
    remainingPoints -= amount;
    return amount ? toPointsChoice(purchasable, amount) : [];
  });
}

/** Sorts `specialize` choices first, because each extra selection grants a pick. */
const sortChoices = (choices: LevelChoice[]) =>
  choices.toSorted((a, b) => Number(b.kind === 'specialize') - Number(a.kind === 'specialize'));

/** Under Skill categories, only languages and combat skills are learned individually. */
export const canLearnSkill = (character: Character, skill: Skill) =>
  !isCategoryRuleEnabled(character) || isSingleSkill(skill);

/** Returns `before` advanced by one level. Choices in `draft` that the rules forbid are skipped. */
export function applyLevelUp(before: Character, draft: LevelDraft): Character {
  const level = before.level + 1;

  // `level` is already in `levels` if an edit lowered the level. Its recorded choices apply again.
  if (findLevelGain(before, level)) return applyRecordedGrowth(before, { ...before, level });

  let character = { ...clampBoughtLevels(before), level };

  for (const skill of draft.newSkills.slice(0, MAX_SKILLS - before.skills.length))
    character = addSkill(character, { ...skill, learnedAt: level, native: false });
  const appliedChoices: LevelChoice[] = [];
  for (const choice of sortChoices(draft.choices)) {
    const updated =
      choice.kind === 'raise' ? withRaise(character, choice) : withSkillChoice(character, choice);
    if (updated)
      appliedChoices.push(choice.kind === 'raise' ? toRecordedRaise(character, choice) : choice);
    character = updated ?? character;
  }

  const usesPoints = isRuleEnabled(before, 'skillPoints');
  const usesCategories = isCategoryRuleEnabled(before);
  const withLevelGain = (choices: LevelChoice[]) => {
    const gain: LevelGain = {
      level,
      usesPoints,
      selectionsEarned: usesCategories ? draft.selectionsEarned : 0,
      choices,
    };
    // `levels` reaches MAX_LIST only in hand-crafted data with duplicate levels.
    return { ...character, levels: [...character.levels, gain].slice(-MAX_LIST) };
  };
  for (const choice of usesCategories ? filterChoicesByKind(draft.choices, 'selection') : [])
    if (canSelect(withLevelGain(appliedChoices), choice.selection)) appliedChoices.push(choice);
  const purchases = usesPoints ? clampPurchases(withLevelGain(appliedChoices), draft.choices) : [];
  const after = applyRatingGains(before, withLevelGain([...appliedChoices, ...purchases]));
  return removeDanglingReferences(linkProficiencies(before, after));
}

/**
 * Returns the message that blocks the level-up from `before` to `after`, or undefined if it is
 * valid.
 */
export function getLevelUpError(before: Character, after: Character) {
  if (after.level > MAX_LEVEL) return `Level ${MAX_LEVEL} is the highest.`;
  const isOverspent =
    isCategoryRuleEnabled(before) &&
    countRemainingSelections(after) < Math.min(0, countRemainingSelections(before));
  if (isOverspent) return 'That is more selections than you have.';
}
