import type { Character } from '../character/character';
import { formatPartLabel } from '../character/skill';
import { getEffectiveSkills } from '../rules/common-skills';
import { countSelections, isCategoryRuleEnabled, listSelections } from '../rules/skill-categories';
import { getEffectiveLevels } from '../rules/skill-points';
import { isRuleEnabled } from '../rules/switches';
import { countEarnedPicks, listPickKinds } from '../rules/weapon-picks';
import { getPointCapacity, getPointsPerLevel, sumSpentPoints } from './point-spending';
import { countRemainingSelections } from './training';

const KEPT_NOT_COUNTED = 'kept, but not counted';

function* getLevelWarnings(character: Character) {
  for (const { level } of character.levels) {
    if (level > character.level)
      yield `What was chosen at level ${level} is kept. Its points and selections are not counted.`;
  }
  for (const { name, learnedAt } of character.skills) {
    if (learnedAt > character.level)
      yield `${name} was learned at level ${learnedAt}. It counts as just learned.`;
  }
}

function* getPointWarnings(character: Character) {
  const skills = getEffectiveSkills(character);
  const budget = getPointsPerLevel(character);
  for (const gain of getEffectiveLevels(character)) {
    const spent = sumSpentPoints(gain);
    if (spent > budget)
      yield `Level ${gain.level} spent ${spent} points, and this I.Q. gives ${budget}. They still count.`;
  }
  for (const skill of skills) {
    for (const part of skill.parts) {
      const excess = -getPointCapacity(character, skill, part);
      if (excess > 0)
        yield `${formatPartLabel(skill, part)} has points above its ceiling: ${excess} ${KEPT_NOT_COUNTED}.`;
    }
  }
}

function* getPickWarnings(character: Character) {
  for (const skill of character.skills) {
    const excess = skill.picks.length - countEarnedPicks(character, skill);
    if (excess > 0)
      yield `${skill.name} has more picks than levels: the last ${excess} ${KEPT_NOT_COUNTED}.`;
    for (const pick of skill.picks) {
      if (!listPickKinds(character).includes(pick))
        yield `${skill.name} has a pick that the table no longer offers: ${pick}.`;
    }
  }
}

function* getSelectionWarnings(character: Character) {
  const excess = -countRemainingSelections(character);
  if (excess > 0) yield `Selections spent beyond those earned: ${excess}. They still count.`;
  const hasTrades = listSelections(character).some(({ kind }) => kind === 'trade');
  if (hasTrades && !countSelections(character, 'category', 'Physical'))
    yield `Without a selection in Physical, its trades are ${KEPT_NOT_COUNTED}.`;
}

/**
 * Returns a message for each inconsistency that an edit left in `character`. No data is removed.
 */
export const getValidationWarnings = (character: Character) => [
  ...new Set([
    ...getLevelWarnings(character),
    ...(isRuleEnabled(character, 'skillPoints') ? getPointWarnings(character) : []),
    ...(isRuleEnabled(character, 'weaponPicks') ? getPickWarnings(character) : []),
    ...(isCategoryRuleEnabled(character) ? getSelectionWarnings(character) : []),
  ]),
];
