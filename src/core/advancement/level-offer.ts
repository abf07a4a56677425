import { isEqual } from 'es-toolkit';
import type { Character } from '../character/character';
import { type CategorySelection, filterChoicesByKind, type LevelChoice } from '../character/levels';
import { type Bonus, isProficiency, type Skill } from '../character/skill';
import { hasSkillNamed } from '../character/skill-edits';
import { findById, withoutId } from '../id';
import { sortByText, withoutLast } from '../lists';
import { getSkillTerms } from '../rating/rating';
import { sumTerms } from '../rating/term';
import { isCategoryRuleEnabled } from '../rules/skill-categories';
import { isRuleEnabled } from '../rules/switches';
import { diffWeaponBonuses } from './in-play-gains';
import {
  applyLevelUp,
  canLearnSkill,
  canRetakeSkill,
  findLevelGain,
  getLevelUpError,
  type LevelDraft,
} from './level-up';
import {
  distributePoints,
  getPointsPerLevel,
  listPurchasableParts,
  sumSpentPoints,
} from './point-spending';
import { isSameTarget, type RaiseTarget } from './raises';
import { countRemainingSelections } from './training';

function buildPointsOffer(after: Character) {
  const gain = findLevelGain(after, after.level);
  const budget = getPointsPerLevel(after);
  const remainingPoints = budget - (gain ? sumSpentPoints(gain) : 0);
  // Unspent points count as lost only if some skill part could still take them.
  return {
    budget,
    left: remainingPoints,
    toLose: listPurchasableParts(after).length ? remainingPoints : 0,
  };
}

/**
 * Describes the next level with `draft` applied. `selections` and `points` are undefined if their
 * rule is disabled.
 */
export function buildLevelOffer(before: Character, draft: LevelDraft) {
  const after = applyLevelUp(before, draft);
  const wasChosen = !!findLevelGain(before, after.level);
  const choices = findLevelGain(after, after.level)?.choices ?? [];
  const proficiencies = after.skills.filter(isProficiency);
  const hasPicks = isRuleEnabled(before, 'weaponPicks');
  const selections = filterChoicesByKind(choices, 'selection').map(({ selection }) => selection);
  return {
    before,
    after,
    /** `draft` without the choices that the rules rejected. */
    draft: { ...draft, choices },
    /** True if this level is already in `levels`, so its recorded choices apply again. */
    wasChosen,
    skillsToTakeAgain: after.skills.filter((skill) => canRetakeSkill(after, skill)),
    proficienciesToPick: hasPicks ? proficiencies : [],
    proficienciesToType: hasPicks ? [] : proficiencies,
    selections: isCategoryRuleEnabled(before)
      ? { chosen: selections, left: countRemainingSelections(after) }
      : undefined,
    points:
      isRuleEnabled(before, 'skillPoints') && !wasChosen ? buildPointsOffer(after) : undefined,
    error: getLevelUpError(before, after),
  };
}

export type LevelOffer = ReturnType<typeof buildLevelOffer>;

export const withChoice = (draft: LevelDraft, choice: LevelChoice): LevelDraft => ({
  ...draft,
  choices: [...draft.choices, choice],
});

export const withoutChoice = (draft: LevelDraft, choice: LevelChoice): LevelDraft => ({
  ...draft,
  choices: withoutLast(draft.choices, (other) => isEqual(other, choice)),
});

export const toSelectionChoice = (selection: CategorySelection): LevelChoice => ({
  kind: 'selection',
  selection,
});

const replaceChoices = (
  draft: LevelDraft,
  shouldRemove: (choice: LevelChoice) => boolean,
  addedChoices: LevelChoice[],
): LevelDraft => ({
  ...draft,
  choices: [...draft.choices.filter((choice) => !shouldRemove(choice)), ...addedChoices],
});

/**
 * Returns `draft` unchanged if the character already has `skill` or cannot learn it individually.
 */
export function withNewSkill(before: Character, draft: LevelDraft, skill: Skill): LevelDraft {
  const isAllowed =
    canLearnSkill(before, skill) && !hasSkillNamed(applyLevelUp(before, draft), skill.name);
  return isAllowed ? { ...draft, newSkills: [...draft.newSkills, skill] } : draft;
}

/** Removes the new skill `id` from the draft, with every choice that refers to it. */
export const withoutNewSkill = ({ before, draft }: LevelOffer, id: string) =>
  buildLevelOffer(before, { ...draft, newSkills: withoutId(draft.newSkills, id) }).draft;

/**
 * Records `typedBonuses`, the W.P.'s totals at the new level, as differences from its current
 * bonuses.
 */
export function withTypedBonuses(
  { before, draft }: LevelOffer,
  skillId: string,
  typedBonuses: Bonus[],
) {
  const oldBonuses =
    (findById(before.skills, skillId) ?? findById(draft.newSkills, skillId))?.weaponBonuses ?? [];
  const gains = diffWeaponBonuses(skillId, oldBonuses, typedBonuses);
  return replaceChoices(
    draft,
    (choice) => choice.kind === 'bonus' && choice.skillId === skillId,
    gains,
  );
}

const createRaiseMatcher = (target: RaiseTarget) => (choice: LevelChoice) =>
  choice.kind === 'raise' && isSameTarget(choice, target);

export const getRaiseAmount = ({ choices }: LevelDraft, target: RaiseTarget) =>
  filterChoicesByKind(choices, 'raise').find(createRaiseMatcher(target))?.amount ?? 0;

export const withRaiseAmount = (draft: LevelDraft, target: RaiseTarget, amount: number) =>
  replaceChoices(
    draft,
    createRaiseMatcher(target),
    amount ? [{ kind: 'raise', ...target, amount }] : [],
  );

const getAllocatedPoints = ({ choices }: LevelDraft, partId: string) =>
  filterChoicesByKind(choices, 'points').find((choice) => choice.partId === partId)?.amount ?? 0;

export const withPoints = (draft: LevelDraft, partId: string, amount: number) =>
  replaceChoices(draft, (choice) => choice.kind === 'points' && choice.partId === partId, [
    { kind: 'points', partId, amount },
  ]);

export const withoutPoints = (draft: LevelDraft) =>
  replaceChoices(draft, ({ kind }) => kind === 'points', []);

/** Distributes the remaining points, keeping those already allocated. */
export const withDistributedPoints = ({ after, draft, points }: LevelOffer) =>
  filterChoicesByKind(distributePoints(after, points?.left ?? 0), 'points').reduce(
    (updatedDraft, { partId, amount }) =>
      withPoints(updatedDraft, partId, getAllocatedPoints(updatedDraft, partId) + amount),
    draft,
  );

/**
 * Lists each skill part that can take points, with its `rating` before this level's points, the
 * allocated `amount` and the `max` allowed.
 */
export function listPointOptions({ before, draft, points }: LevelOffer) {
  const characterWithoutPoints = applyLevelUp(before, withoutPoints(draft));
  return sortByText(listPurchasableParts(characterWithoutPoints), ({ label }) => label).map(
    ({ skill, part, label, room }) => {
      const amount = getAllocatedPoints(draft, part.id);
      const rating = sumTerms(getSkillTerms(characterWithoutPoints, skill, part));
      const max = Math.min(room, amount + (points?.left ?? 0));
      return { partId: part.id, label, rating, ceiling: rating + room, amount, max };
    },
  );
}
