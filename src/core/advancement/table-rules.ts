import { isEqual } from 'es-toolkit';
import type { Character, Rules } from '../character/character';
import { isCategoryRuleEnabled } from '../rules/skill-categories';
import { proposeTraining } from './training';

/**
 * Replaces `character.rules`. Enabling Skill categories proposes a `training`; disabling it drops
 * the proposal if re-enabling would reproduce it.
 */
export function withRules(character: Character, rules: Rules): Character {
  const updated = { ...character, rules };
  const { training } = character;
  if (isCategoryRuleEnabled(updated))
    return training ? updated : { ...updated, training: proposeTraining(updated) };
  const isReproducible =
    isCategoryRuleEnabled(character) &&
    training?.proposed &&
    isEqual(training, proposeTraining(character));
  return isReproducible ? { ...updated, training: null } : updated;
}

/** Like `withRules`, but returns `character` itself if its rules are equal, so that memoized results stay valid. */
export const ensureRules = (character: Character, rules: Rules) =>
  isEqual(character.rules, rules) ? character : withRules(character, rules);

export const applyTableRules = (party: Character[], rules?: Rules | null) =>
  rules ? party.map((member) => ensureRules(member, rules)) : party;

/**
 * Recomputes a proposed `training` when `skills` change, until the player edits the training or
 * gains a level.
 */
export function syncProposedTraining(before: Character, after: Character): Character {
  const shouldRecompute =
    isCategoryRuleEnabled(after) &&
    after.training?.proposed &&
    !after.levels.length &&
    !isEqual(before.skills, after.skills);
  return shouldRecompute ? { ...after, training: proposeTraining(after) } : after;
}
