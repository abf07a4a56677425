import type { RollRequest } from '../character/roll-request';
import { type Check, isAutomatic } from './check';
import type { LogEntry } from './log-entry';
import { getModifierScale, type Modifiers } from './modifiers';

/** The die of an earlier roll. `face` is null if that roll was automatic, and so showed none. */
export type RolledDie = { face: number | null; sides: number; isOwnDie: boolean };

/** The roller's side of a contest, before an opponent is chosen. */
export type ContestStart = { request: RollRequest; modifiers: Modifiers; rolledDie?: RolledDie };

const PERCENT_PER_D20_POINT = 5;

/** Sets both scales, since Opposed skills moves d20 Perception to the percent scale. */
const toModifiers = (check: Check): Modifiers =>
  getModifierScale(check) === 'd20'
    ? { d20: check.modifier, percent: check.modifier * PERCENT_PER_D20_POINT }
    : { d20: Math.round(check.modifier / PERCENT_PER_D20_POINT) + 0, percent: check.modifier };

/** Returns undefined unless `entry` is a roll of the Skills tab outside a task, or a contest. */
export function getContestStart({ request, roll, taskId }: LogEntry): ContestStart | undefined {
  const [check] = roll.spec.checks;
  const [outcome] = roll.outcomes;
  if (!request || taskId || !check || !outcome) return;
  const isOwnDie = !!roll.isOwnDie;
  return {
    // An adjustment may have changed the number that d20 Perception must meet.
    request: check.against === null ? request : { ...request, against: check.against },
    modifiers: toModifiers(check),
    rolledDie: {
      face: isAutomatic(check) && !isOwnDie ? null : outcome.die,
      sides: check.sides,
      isOwnDie,
    },
  };
}

/** Returns the face that `check` keeps from `rolledDie`, or null if it needs a new die. */
export const getKeptFace = (check: Check, rolledDie?: RolledDie) =>
  rolledDie?.sides === check.sides ? rolledDie.face : null;
