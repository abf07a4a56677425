import { compact, isUndefined, omitBy, partition } from 'es-toolkit';
import type { Character } from '../character/character';
import { dedupeRollOptions, type RollOption, type RollRequest } from '../character/roll-request';
import type { Skill } from '../character/skill';
import { sortByText } from '../lists';
import { buildSkillCheck } from '../rating/checks';
import { listSkillRollOptions } from '../rating/skill-roll-options';
import { findRequestedSkill, getEquivalentRolls } from '../rating/substitute-rolls';
import { sumTerms } from '../rating/term';
import { findWorkerRequest, type Task } from './task';

/** Sets `mustRoll`, because a task rolls static skills too. */
export const toTaskRequest = (request: RollRequest): RollRequest => ({
  ...request,
  mustRoll: true,
});

const isUntrainedRoll = ({ request }: RollOption) => request.kind === 'default';

/**
 * Returns the attribute and tier that the player chose for `request`. A substitute request also
 * holds its skill's usual ones, which are not overrides.
 */
function getOverrides(request: RollRequest, knownSkills: readonly Skill[]) {
  const skill = request.kind === 'skill' ? undefined : findRequestedSkill(request, knownSkills);
  const { attribute, tier } = request;
  return {
    attribute: attribute === skill?.attribute ? undefined : attribute,
    tier: tier === skill?.tier ? undefined : tier,
  };
}

/** Ignores the fields of `overrides` that are undefined. */
const withOverrides = (option: RollOption, overrides: Partial<RollRequest>): RollOption => ({
  ...option,
  request: { ...option.request, ...omitBy(overrides, isUndefined) },
});

/**
 * Lists the rolls with which `character` can attempt `request`, with its attribute and tier. An
 * untrained roll is listed only if it rates higher than the first trained one.
 */
function listEquivalentRolls(
  character: Character,
  request: RollRequest,
  knownSkills: readonly Skill[],
) {
  const overrides = getOverrides(request, knownSkills);
  const buildCheck = (option: RollOption) =>
    buildSkillCheck(character, toTaskRequest(option.request));
  const getRating = (option: RollOption) => sumTerms(buildCheck(option)?.terms ?? []);
  const options = getEquivalentRolls(character, request, knownSkills).map((option) =>
    withOverrides(option, overrides),
  );
  // For a character who has the skill, `getEquivalentRolls` omits a requested untrained roll.
  const requestedCheck = request.kind === 'default' && buildSkillCheck(character, request);
  if (requestedCheck && !options.some(isUntrainedRoll))
    options.push({ label: requestedCheck.label, request });
  const [untrained, trained] = partition(
    options.filter((option) => buildCheck(option)?.countsSuccesses),
    isUntrainedRoll,
  );
  const [firstTrained] = trained;
  return {
    trained,
    untrained: untrained.find(
      (option) => !firstTrained || getRating(option) > getRating(firstTrained),
    ),
  };
}

/**
 * Returns the `rolls` with which `character`, the worker of the next check, can count successes,
 * and as `chosen` the one to make. An untrained roll is `chosen` only if it was requested, and is
 * otherwise offered as `untrained`. `chosen` is undefined if the player has to choose.
 */
export function listTaskRolls(character: Character, task: Task, knownSkills: readonly Skill[]) {
  const firstRequest = task.workers[0]?.request;
  const ownRequest = findWorkerRequest(task);
  const request = ownRequest ?? firstRequest;
  const [own, first] = [request, firstRequest].map(
    (candidate) => candidate && listEquivalentRolls(character, candidate, knownSkills),
  );
  const attribute = request && getOverrides(request, knownSkills).attribute;
  const otherOptions = listSkillRollOptions(character)
    .filter((option) => buildSkillCheck(character, toTaskRequest(option.request))?.countsSuccesses)
    .map((option) => withOverrides(option, { attribute }));
  const equivalentOptions = [own, first].flatMap((found) =>
    found ? compact([...found.trained, found.untrained]) : [],
  );
  const rolls = sortByText(
    dedupeRollOptions([...equivalentOptions, ...otherOptions]),
    ({ label }) => label,
  );
  // Only a task that has not started defaults to an arbitrary roll.
  if (!own) return { rolls, chosen: task.checks.length ? undefined : rolls[0] };
  // Another worker's untrained request does not displace this character's skill.
  const prefersUntrained = request?.kind === 'default' && (ownRequest || !own.trained.length);
  const chosen = (prefersUntrained && own.untrained) || own.trained[0];
  return { rolls, chosen, untrained: own.untrained };
}

/** Sums the time recorded on each check, grouped by unit. */
export function sumTimeByUnit({ checks, timeUnit }: Task) {
  const timeByUnit = new Map(checks.length ? [] : [[timeUnit, 0]]);
  for (const check of checks)
    timeByUnit.set(check.timeUnit, (timeByUnit.get(check.timeUnit) ?? 0) + check.time);
  return [...timeByUnit].map(([unit, time]) => ({ time, unit }));
}
