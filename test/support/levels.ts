import { applyLevelUp, createLevelDraft } from '../../src/core/advancement/level-up';
import { withRules } from '../../src/core/advancement/table-rules';
import { CATEGORIES } from '../../src/core/character/category';
import { hashNameToId } from '../../src/core/id';
import { getPartId, getRatingByRequest, makeCharacter } from './characters';

export const gainLevel = (character, choices = [], fields = {}) =>
  applyLevelUp(character, { ...createLevelDraft(character), choices, ...fields });

export const withSwitches = (character, enabled) =>
  withRules(character, { ...character.rules, enabled });

// Level choice factories. `name` is the name that the skill was created with.

export const makePointsChoice = (name, amount, part = '') => ({
  kind: 'points',
  partId: getPartId(name, part),
  amount,
});
export const makeSpecializeChoice = (name) => ({ kind: 'specialize', skillId: hashNameToId(name) });
export const makePickChoice = (name, kind) => ({
  kind: 'pick',
  skillId: hashNameToId(name),
  pick: kind,
});
export const makeBonusChoice = (name, kind, amount) => ({
  ...makePickChoice(name, kind),
  kind: 'bonus',
  amount,
});

const TRADE_IDS = {
  '+2 P.S.': 'ps',
  '+2 P.P.': 'pp',
  '+2 P.E.': 'pe',
  '+2 Spd': 'spd',
  '+10 S.D.C.': 'sdc',
};

/** Creates a category, trade or language selection from its display `name`. */
export function makeSelection(name) {
  if (CATEGORIES.includes(name)) return { kind: 'category', id: name };
  return TRADE_IDS[name]
    ? { kind: 'trade', id: TRADE_IDS[name] }
    : { kind: 'language', id: hashNameToId(name) };
}

export const makeSelectionChoice = (name) => ({
  kind: 'selection',
  selection: makeSelection(name),
});

/** By default, `classCount` earns exactly one selection for each of `names`. */
export const makeTraining = (names, fields = {}) => ({
  proposed: false,
  classCount: 5 * names.length,
  otherCount: 0,
  secondaryCount: 0,
  languageCount: 0,
  earned: 0,
  classSkills: [],
  selections: names.map(makeSelection),
  ...fields,
});

/** Uses the skill counts of example 9a, which earn four selections. */
export const makeExampleTraining = (...names) =>
  makeTraining(names, { classCount: 12, otherCount: 8, secondaryCount: 6, languageCount: 2 });

export const makeTrainedCharacter = (names, { enabled = [], ...fields } = {}) =>
  makeCharacter({ enabled: ['categories', ...enabled], training: makeTraining(names), ...fields });

export const getCategoryRatingById = (character, id, options = {}) =>
  getRatingByRequest(character, { kind: 'category', id, tier: 'Medium', ...options });

/** Returns `before` plus the picks that it was already owed and that `after` has made. */
export const withOwedPicks = (before, after) => ({
  ...before,
  skills: before.skills.map((skill, index) => {
    const extraPickCount = Math.floor(skill.extraSelections / (skill.doubleCost ? 2 : 1));
    const pickCount = before.level - skill.learnedAt + 1 + extraPickCount;
    return { ...skill, picks: after.skills[index].picks.slice(0, pickCount) };
  }),
});
