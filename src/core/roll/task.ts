import { sum } from 'es-toolkit';
import * as v from 'valibot';
import { type RollRequest, RollRequestSchema } from '../character/roll-request';
import {
  CountSchema,
  createIntegerSchema,
  createListSchema,
  IntegerSchema,
  TextSchema,
  TimestampSchema,
} from '../field-schemas';
import { MAX_CHARACTERS, MAX_LOG_ENTRIES, MAX_TASK_GOAL } from '../limits';

export const TIME_UNITS = ['melee', 'minute', 'hour', 'day', 'week'] as const;

const durationFields = { time: createIntegerSchema(1), timeUnit: v.picklist(TIME_UNITS) };

export const TaskSchema = v.object({
  id: TextSchema,
  name: TextSchema,
  /** The time of the last edit or check. */
  editedAt: TimestampSchema,
  goal: createIntegerSchema(1, MAX_TASK_GOAL),
  /** The duration of the next check. */
  ...durationFields,
  /** The worker and modifier of the next check. */
  characterId: TextSchema,
  modifier: IntegerSchema,
  /** The request chosen for each worker. A worker who has none follows the first. */
  workers: createListSchema(
    v.object({ characterId: TextSchema, request: RollRequestSchema }),
    MAX_CHARACTERS,
  ),
  /** A check's `id` is its log entry's id, so that adjusting the roll can update the check. */
  checks: createListSchema(
    v.object({
      id: TextSchema,
      label: v.string(),
      owner: v.optional(v.string()),
      successes: CountSchema,
      ...durationFields,
    }),
    MAX_LOG_ENTRIES,
  ),
});

export type Task = v.InferOutput<typeof TaskSchema>;

export const getTaskProgress = (task: Task) => sum(task.checks.map(({ successes }) => successes));

export const isTaskComplete = (task: Task) => getTaskProgress(task) >= task.goal;

/** Returns the request chosen for the worker of the next check, if there is one. */
export const findWorkerRequest = ({ workers, characterId }: Task) =>
  workers.find((worker) => worker.characterId === characterId)?.request;

/** Sets the request of the next check's worker, and keeps those of the other workers. */
export function withWorkerRequest(task: Task, request: RollRequest): Task {
  const { characterId } = task;
  const workers = findWorkerRequest(task)
    ? task.workers.map((worker) =>
        worker.characterId === characterId ? { characterId, request } : worker,
      )
    : [...task.workers, { characterId, request }];
  return { ...task, workers };
}
