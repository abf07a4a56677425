import { withRules } from '../core/advancement/table-rules';

import type { RollRequest } from '../core/character/roll-request';
import type { LogEntry } from '../core/roll/log-entry';
import { NO_MODIFIERS } from '../core/roll/modifiers';
import { findWorkerRequest, type Task, withWorkerRequest } from '../core/roll/task';
import { toTaskRequest } from '../core/roll/task-rolls';
import type { Action } from '../store/command';
import { computeDiff, listChangedPaths } from '../store/diff';
import { getData, listRecords } from '../store/workspace';
import type { App } from './app';
import { findSavedCharacter } from './characters';
import { dispatch } from './commands';
import type { CharacterHandle } from './editing';
import { createSkillAction, type RollAction } from './rolling';

export const listTasks = ({ store }: App) =>
  listRecords(store, 'tasks').flatMap(({ deleted, data }) => (deleted ? [] : data));

/** The action that stores `task`: all of it if it is new, and otherwise what differs. */
function createSaveAction(app: App, task: Task): Action[] {
  const stored = getData(app.store, 'tasks', task.id);
  if (!stored) return [{ type: 'saveTask', task }];
  const diff = computeDiff(stored, task);
  return diff ? [{ type: 'editTask', id: task.id, diff }] : [];
}

export function saveTask(app: App, task: Task) {
  const actions = createSaveAction(app, task);
  const paths = actions[0]?.type === 'editTask' && listChangedPaths(actions[0].diff);
  dispatch(app, actions, {
    label: 'edit of a task',
    groupId: paths ? `${task.id} ${paths.join()}` : undefined,
  });
}

export function deleteTask(app: App, { id, name }: Task) {
  dispatch(app, [{ type: 'deleteTask', id }], { label: `deleting ${name}` });
  app.showNotice({ text: `${name} was deleted.` });
}

/** Returns the character who makes the next check, or undefined if it was deleted or never saved. */
export function findTaskWorker(app: App, { characterId }: Task, subject: CharacterHandle) {
  if (characterId === subject.character.id && !subject.isDeleted) return subject.character;
  return findSavedCharacter(app, characterId) ?? getData(app.store, 'foes', characterId);
}

/** Rolls one check under the rules of `subject`. Again then repeats it as a plain roll, outside the task. */
export function rollTaskCheck(
  app: App,
  task: Task,
  subject: CharacterHandle,
  request: RollRequest,
  manualDie: number | null,
) {
  const findWorker = () => findTaskWorker(app, task, subject);
  const initialWorker = findWorker();
  if (!initialWorker) return;
  const skillAction = createSkillAction(
    {
      get character() {
        return withRules(findWorker() ?? initialWorker, subject.character.rules);
      },
    },
    toTaskRequest(request),
  );
  const repeatAction: RollAction = {
    get roller() {
      return skillAction.roller;
    },
    buildSpec: () => findWorker() && skillAction.buildSpec(),
  };
  const latest = getData(app.store, 'tasks', task.id) ?? task;
  const actions = createSaveAction(
    app,
    findWorkerRequest(latest) ? latest : withWorkerRequest(latest, request),
  );
  if (actions.length) dispatch(app, actions);
  function commit(rolled: LogEntry) {
    const entry = { ...rolled, taskId: task.id };
    dispatch(
      app,
      [
        { type: 'appendLogEntry', entry },
        { type: 'addTaskCheck', entry },
      ],
      { label: 'task check' },
    );
    return entry;
  }

  const modifiers = { ...NO_MODIFIERS, percent: task.modifier };
  return app.performRoll({ ...repeatAction, modifiers, commit, repeatAction }, [manualDie]);
}
