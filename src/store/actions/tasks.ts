import { findById, updateById } from '../../core/id';
import type { LogEntry } from '../../core/roll/log-entry';
import { isTaskComplete, type Task } from '../../core/roll/task';
import { applyDiff, type Diff } from '../diff';
import { replaceRecord } from '../revisions';
import { getData, getRecord, type Workspace } from '../workspace';

function updateTask(
  workspace: Workspace,
  id: string | null,
  update: (task: Task) => Task | undefined,
) {
  const task = id === null ? undefined : getData(workspace, 'tasks', id);
  const updated = task && update(task);
  if (updated) workspace.put('tasks', updated.id, { ...updated, editedAt: workspace.timestamp });
}

/** Adds `task`, or replaces the version that has its id. */
export function saveTask(workspace: Workspace, { task }: { task: Task }) {
  replaceRecord(workspace, 'tasks', task);
}

export function editTask(workspace: Workspace, { id, diff }: { id: string; diff: Diff }) {
  updateTask(workspace, id, (task) => applyDiff(task, diff));
}

export function deleteTask(workspace: Workspace, { id }: { id: string }) {
  const record = getRecord(workspace, 'tasks', id);
  if (record) workspace.put('tasks', id, record.data, true);
}

const getSuccesses = ({ roll }: LogEntry) => roll.outcomes[0]?.successes ?? 0;

/** Counts the roll of `entry` toward its task, unless that is already done. */
export function addTaskCheck(workspace: Workspace, { entry }: { entry: LogEntry }) {
  updateTask(workspace, entry.taskId, (task) => {
    const { checks, time, timeUnit } = task;
    const label = entry.roll.spec.checks[0]?.label ?? '';
    const check = {
      id: entry.id,
      time,
      timeUnit,
      label,
      owner: entry.rollerName,
      successes: getSuccesses(entry),
    };
    return isTaskComplete(task) ? undefined : { ...task, checks: [...checks, check] };
  });
}

/** Gives the check of an adjusted roll its new successes. */
export function adjustTaskCheck(workspace: Workspace, { entry }: { entry: LogEntry }) {
  updateTask(
    workspace,
    entry.taskId,
    (task) =>
      findById(task.checks, entry.id) && {
        ...task,
        checks: updateById(task.checks, entry.id, { successes: getSuccesses(entry) }),
      },
  );
}
