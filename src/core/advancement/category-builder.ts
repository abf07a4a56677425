import { isEqual } from 'es-toolkit';
import type { Character } from '../character/character';
import type { CategorySelection, LevelChoice, Training } from '../character/levels';
import { findByKey, type Skill } from '../character/skill';
import { addSkill, removeSkill } from '../character/skill-edits';
import { withoutLast } from '../lists';
import { listSelections } from '../rules/skill-categories';
import { getEffectiveLevels } from '../rules/skill-points';
import { findBestCover, listUncoveredSkills } from './category-cover';
import { toSelectionChoice } from './level-offer';
import { canRevertLevel, revertLevel } from './revert-level';
import { withoutSelection } from './selections';
import {
  canSelect,
  countRemainingSelections,
  countStartingSelections,
  isSingleSkill,
  proposeTraining,
  toCategorySelection,
} from './training';

type TrainedCharacter = Character & { training: Training };

/** Returns `character` with a proposed `training` if it has none. */
export const ensureTraining = (character: Character): TrainedCharacter => ({
  ...character,
  training: character.training ?? proposeTraining(character),
});

const withTraining = (
  character: TrainedCharacter,
  fields: Partial<Training>,
): TrainedCharacter => ({
  ...character,
  training: { ...character.training, ...fields, proposed: false },
});

/**
 * Computes the best category cover of `classSkills`, limited to the starting selections left after
 * paying for single skills.
 */
function computeCover(character: TrainedCharacter) {
  const { training } = character;
  const affordableCount = countRemainingSelections(withTraining(character, { selections: [] }));
  return findBestCover(
    training.classSkills,
    Math.min(countStartingSelections(training), affordableCount),
  );
}

export function withBestCover(character: Character) {
  const before = ensureTraining(character);
  return withTraining(before, { selections: computeCover(before).map(toCategorySelection) });
}

/**
 * Recomputes the cover for `after` only if `before` had the computed cover, so manual selections
 * are kept.
 */
const syncCover = (before: TrainedCharacter, after: Character) =>
  isEqual(before.training.selections, computeCover(before).map(toCategorySelection))
    ? withBestCover(after)
    : after;

/** Updates the class's skill counts or `classSkills`. */
export function updateClassTraining(
  character: Character,
  fields: Partial<Omit<Training, 'selections' | 'proposed'>>,
) {
  const before = ensureTraining(character);
  return syncCover(before, withTraining(before, fields));
}

/** Applies `update` and recomputes the cover, unless `training.proposed` is set. */
function updateSingleSkills(character: Character, update: (character: Character) => Character) {
  const before = ensureTraining(character);
  return before.training.proposed ? update(character) : syncCover(before, update(character));
}

/**
 * Adds a single skill (language, literacy or combat) to `character.skills`, and any other to
 * `training.classSkills`.
 */
export function addClassSkill(character: Character, skill: Skill) {
  if (isSingleSkill(skill))
    return updateSingleSkills(character, (current) => addSkill(current, skill));
  const { classSkills } = ensureTraining(character).training;
  const { key, categories } = skill;
  if (findByKey(classSkills, key)) return character;
  return updateClassTraining(character, { classSkills: [...classSkills, { key, categories }] });
}

export const removeClassSkill = (character: Character, key: string) =>
  updateClassTraining(character, {
    classSkills: ensureTraining(character).training.classSkills.filter(
      (skill) => skill.key !== key,
    ),
  });

export const removeSingleSkill = (character: Character, id: string) =>
  updateSingleSkills(character, (current) => removeSkill(current, id));

/**
 * Returns the level that earned the next unspent selection, or undefined while a starting selection
 * is unspent.
 */
function findPayingLevel(character: Character): number | undefined {
  if (!canRevertLevel(character)) return;
  const previousLevelCharacter = revertLevel(character);
  return countRemainingSelections(previousLevelCharacter) > 0
    ? findPayingLevel(previousLevelCharacter)
    : character.level;
}

function updateLevelChoices(
  character: TrainedCharacter,
  level: number,
  update: (choices: LevelChoice[]) => LevelChoice[],
) {
  const levels = character.levels.map((gain) =>
    gain.level === level ? { ...gain, choices: update(gain.choices) } : gain,
  );
  return withTraining({ ...character, levels }, {});
}

/**
 * Returns `character` unchanged if the rules forbid `selection`. A selection earned at a level is
 * recorded in that level's `choices`, so that `revertLevel` removes it.
 */
export function addSelection(character: Character, selection: CategorySelection) {
  const before = ensureTraining(character);
  if (!canSelect(before, selection)) return character;
  const level = findPayingLevel(before);
  if (level)
    return updateLevelChoices(before, level, (choices) => [
      ...choices,
      toSelectionChoice(selection),
    ]);
  return withTraining(before, { selections: [...before.training.selections, selection] });
}

/** Removes the most recent occurrence of `selection`. */
export function removeSelection(character: Character, selection: CategorySelection) {
  const before = ensureTraining(character);
  const isMatch = (choice: LevelChoice) => isEqual(choice, toSelectionChoice(selection));
  const gain = getEffectiveLevels(before).findLast(({ choices }) => choices.some(isMatch));
  if (gain)
    return updateLevelChoices(before, gain.level, (choices) => withoutLast(choices, isMatch));
  return withTraining(before, {
    selections: withoutSelection(before.training.selections, selection),
  });
}

/**
 * Returns the class skills that no selected category covers, and whether the best cover would leave
 * fewer.
 */
export function getCategoryCoverage(character: TrainedCharacter) {
  const { classSkills } = character.training;
  const categories = listSelections(character).flatMap(({ kind, id }) =>
    kind === 'category' ? id : [],
  );
  const missing = listUncoveredSkills(classSkills, categories);
  const canImprove =
    missing.length > 0 &&
    missing.length > listUncoveredSkills(classSkills, computeCover(character)).length;
  return { missing, canImprove };
}

/**
 * Whether `proposeTraining` would return something new. A stored proposal can predate edits to
 * `skills`.
 */
export const canProposeTraining = (character: TrainedCharacter) =>
  !character.skills.every(isSingleSkill) &&
  !(character.training.proposed && isEqual(character.training, proposeTraining(character)));

export const withProposedTraining = (character: Character): Character => ({
  ...character,
  training: proposeTraining(character),
});
