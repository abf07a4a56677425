import { sum } from 'es-toolkit';
import { ATTRIBUTE_NAMES, type Attribute } from '../character/attribute';
import { CATEGORIES, type Category } from '../character/category';
import type { Character } from '../character/character';
import type { CategorySelection, Training } from '../character/levels';
import {
  isCombatSkill,
  isLanguage,
  isLanguageOrLiteracy,
  isLiteracy,
  isProficiency,
  type Skill,
} from '../character/skill';
import { findById } from '../id';
import { MAX_SKILLS } from '../limits';
import { countSelections, isCategoryRuleEnabled, listSelections } from '../rules/skill-categories';
import { getEffectiveLevels } from '../rules/skill-points';
import { isRuleEnabled } from '../rules/switches';
import { countUnspentPicks } from '../rules/weapon-picks';
import { findBestCover } from './category-cover';

const SKILLS_PER_SELECTION = 5;

/** The attribute and S.D.C. bonuses that an extra selection in Physical can be traded for. */
export const TRADE_SELECTIONS = (['ps', 'pp', 'pe', 'spd', 'sdc'] as const).map(
  (id): CategorySelection => ({ kind: 'trade', id }),
);

/** Whether `skill` is learned individually instead of through a category. */
export const isSingleSkill = (skill: Skill) => isLanguageOrLiteracy(skill) || isCombatSkill(skill);

export const toCategorySelection = (id: Category): CategorySelection => ({ kind: 'category', id });

export function getSelectionName(character: Character, { kind, id }: CategorySelection) {
  if (kind === 'trade')
    return id === 'sdc' ? '+10 S.D.C.' : `+2 ${ATTRIBUTE_NAMES[id as Attribute]}`;
  return kind === 'language' ? (findById(character.skills, id)?.name ?? '') : id;
}

export const countStartingSelections = ({
  classCount,
  otherCount,
  secondaryCount,
  languageCount,
}: Training) =>
  Math.max(
    0,
    Math.floor((classCount + otherCount + secondaryCount - languageCount) / SKILLS_PER_SELECTION),
  );

export const countEarnedSelections = (character: Character) =>
  (character.training
    ? countStartingSelections(character.training) + character.training.earned
    : 0) + sum(getEffectiveLevels(character).map((gain) => gain.selectionsEarned));

/**
 * Returns the selections spent on single skills: non-free languages, literacies, combat skills
 * learned after level 1, and extra selections in W.P.s.
 */
export function getSingleSkillCost(character: Character) {
  const { skills, training } = character;
  const proficiencies = isRuleEnabled(character, 'weaponPicks') ? skills.filter(isProficiency) : [];
  const languages = skills.filter(isLanguage);
  const startingLanguages = languages.filter(({ learnedAt }) => learnedAt === 1);
  const freeLanguageCount = Math.min(startingLanguages.length, training?.languageCount ?? 0);
  return (
    languages.length -
    freeLanguageCount +
    skills.filter((skill) => isLiteracy(skill) || (isCombatSkill(skill) && skill.learnedAt > 1))
      .length +
    sum(proficiencies.map((skill) => skill.extraSelections))
  );
}

export const countRemainingSelections = (character: Character) =>
  countEarnedSelections(character) -
  listSelections(character).length -
  getSingleSkillCost(character);

/** Whether `character` can spend one more selection of this `kind`. */
export const canSelect = (character: Character, { kind }: CategorySelection) =>
  countRemainingSelections(character) > 0 &&
  (kind !== 'trade' || countSelections(character, 'category', 'Physical') > 0);

/**
 * A skill list does not mark class skills, so infer them from `classBonus > 0`. If none has a
 * bonus, use all category skills.
 */
function inferClassSkills({ skills }: Character) {
  const categorySkills = skills.filter((skill) => !isSingleSkill(skill));
  const skillsWithClassBonus = categorySkills.filter((skill) => skill.classBonus > 0);
  return {
    categorySkills,
    classSkills: skillsWithClassBonus.length ? skillsWithClassBonus : categorySkills,
  };
}

/**
 * Proposes selections that cover the class skills first, then spends the rest on the categories
 * with the most skills per selection.
 */
export function proposeTraining(character: Character): Training {
  const startingSkills = character.skills.filter((skill) => skill.learnedAt === 1);
  const paidLevels = character.levels
    .filter((gain) => gain.selectionsEarned)
    .map(({ level }) => level);
  const laterLevels = character.skills
    .map((skill) => skill.learnedAt)
    .filter((level) => level > 1 && !paidLevels.includes(level));
  const { categorySkills, classSkills } = inferClassSkills(character);
  const training: Training = {
    proposed: true,
    classCount: startingSkills.length,
    otherCount: 0,
    secondaryCount: 0,
    languageCount: startingSkills.filter(isLanguage).length,
    earned: new Set(laterLevels).size,
    classSkills: classSkills.map(({ key, categories }) => ({ key, categories })),
    selections: [],
  };
  const remainingCount = Math.min(MAX_SKILLS, countRemainingSelections({ ...character, training }));
  const selections = findBestCover(classSkills, remainingCount);
  const getCategoryWeight = (category: Category) =>
    categorySkills.filter(({ categories }) => categories.includes(category)).length /
    (1 + selections.filter((selection) => selection === category).length);
  while (CATEGORIES.some(getCategoryWeight) && selections.length < remainingCount) {
    selections.push(
      CATEGORIES.reduce((best, next) =>
        getCategoryWeight(next) > getCategoryWeight(best) ? next : best,
      ),
    );
  }
  return { ...training, selections: selections.map(toCategorySelection) };
}

export const countPendingPicks = (character: Character) =>
  sum(character.skills.map((skill) => countUnspentPicks(character, skill)));

/** True if the training is still a proposal, earns no selections, or has unspent selections. */
export const hasPendingCategories = (character: Character) =>
  isCategoryRuleEnabled(character) &&
  (!!character.training?.proposed ||
    !countEarnedSelections(character) ||
    countRemainingSelections(character) > 0);
