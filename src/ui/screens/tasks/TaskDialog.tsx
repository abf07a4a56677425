import { compact, isEqual, uniqBy } from 'es-toolkit';
import { useState } from 'preact/hooks';
import { CATALOG } from '../../../catalog/catalog';
import { withRules } from '../../../core/advancement/table-rules';
import { type Character, getCharacterName } from '../../../core/character/character';
import { findById } from '../../../core/id';
import { buildSkillCheck } from '../../../core/rating/checks';
import {
  getTaskProgress,
  isTaskComplete,
  type Task,
  withWorkerRequest,
} from '../../../core/roll/task';
import { listTaskRolls, sumTimeByUnit, toTaskRequest } from '../../../core/roll/task-rolls';
import { getEffectiveSkills } from '../../../core/rules/common-skills';
import {
  deleteTask,
  findTaskWorker,
  listTasks,
  rollTaskCheck,
  saveTask,
} from '../../../state/tasks';
import { getRecord } from '../../../store/workspace';
import { app } from '../../app';
import { ManualDieField, parseManualDie } from '../../components/ManualDieField';
import { DialogResult } from '../../components/result/DialogResult';
import { formatCheckTarget, formatSuccesses } from '../../components/result/summary';
import { Button } from '../../controls/Button';
import { Meter } from '../../controls/Chart';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { NumberField } from '../../controls/Fields';
import { formatCount } from '../../controls/formatting';
import { AfterPaint } from '../../controls/incremental-render';
import { Disclosure, IncrementalList, ListItem } from '../../controls/Lists';
import type { ScreenProps } from '../../navigation';
import { consumeDockModifier, displayedEntry } from '../../session';
import { TaskFields } from './TaskFields';
import { TaskOddsPanel } from './TaskOddsPanel';
import { TaskWorkerFields } from './TaskWorkerFields';

export const formatTaskProgress = (task: Task) =>
  `${isTaskComplete(task) ? 'Done: ' : ''}${getTaskProgress(task)} of ${formatSuccesses(task.goal)}`;

const formatTimeSpent = (task: Task) =>
  sumTimeByUnit(task)
    .map(({ time, unit }) => formatCount(time, unit))
    .join(' and ');

function formatMissingWorker({ characterId }: Task) {
  const deleted = getRecord(app.store, 'characters', characterId)?.data;
  const cause = deleted
    ? `${getCharacterName(deleted)} was deleted.`
    : 'This task’s worker is no longer on this device.';
  return `${cause} Choose who goes on with the task.`;
}

const formatMissingRoll = (worker: Character, hasRolls: boolean) =>
  hasRolls
    ? `${getCharacterName(worker)} does not have this task’s skill. Choose another roll or another worker.`
    : 'A task needs a skill, and rules that count successes.';

/** Includes deleted workers' skills, because another worker may follow their requests. */
function listKnownSkills({ workers }: Task, character: Character) {
  const storedWorkers = workers.flatMap(
    ({ characterId }) => getRecord(app.store, 'characters', characterId)?.data ?? [],
  );
  return [...[...storedWorkers, character].flatMap(getEffectiveSkills), ...CATALOG];
}

/**
 * `ScreenProps` supplies the request whose options dialog opened this one. `unsavedTask` is shown
 * until the store has a task with `id`.
 */
type Props = ScreenProps['tasks'] & { id: string; unsavedTask?: Task };

export function TaskDialog({ id, unsavedTask, subject, initialRequest, modifier = 0 }: Props) {
  const [dieText, setDieText] = useState('');
  const { character } = subject;
  const task = getRecord(app.store, 'tasks', id) ? findById(listTasks(app), id) : unsavedTask;
  if (!task) return <Dialog title="Task">This task is no longer there.</Dialog>;

  const savedWorker = findTaskWorker(app, task, subject);
  const worker = savedWorker && withRules(savedWorker, character.rules);
  const candidates = uniqBy(
    compact([!subject.isDeleted && character, ...app.savedCharacters.value, savedWorker]),
    (candidate) => candidate.id,
  );
  const {
    rolls = [],
    chosen,
    untrained,
  } = worker ? listTaskRolls(worker, task, listKnownSkills(task, character)) : {};
  const baseCheck = worker && chosen && buildSkillCheck(worker, toTaskRequest(chosen.request));
  const check = baseCheck && { ...baseCheck, modifier: task.modifier };
  const die = check ? parseManualDie(dieText, check) : null;
  const reassignedTask =
    initialRequest &&
    withWorkerRequest({ ...task, characterId: character.id, modifier }, initialRequest);
  const usesInitialRequest = isEqual(task, reassignedTask);
  const offeredCheck =
    initialRequest && !usesInitialRequest && buildSkillCheck(character, initialRequest);

  const handleChange = (edited: Task) => {
    if (!isEqual(edited, task)) saveTask(app, edited);
  };
  const handleRoll = () => {
    if (chosen) rollTaskCheck(app, task, subject, chosen.request, die);
    // The dock's modifier was copied into the task, so consume it.
    if (usesInitialRequest) consumeDockModifier('percent');
    setDieText('');
  };
  const handleDelete = () => {
    closeDialog();
    deleteTask(app, task);
  };
  const footer = (
    <Button
      class="primary"
      disabled={!check || isTaskComplete(task) || Number.isNaN(die)}
      onClick={handleRoll}
    >
      Roll {check && formatCheckTarget(check)}
    </Button>
  );

  return (
    <Dialog title={task.name || 'Task'} isTall footer={footer}>
      <div class="panel stack good">
        <b class="grow">
          {formatTaskProgress(task)}
          <small>
            {formatCount(task.checks.length, 'check')}, {formatTimeSpent(task)} spent
          </small>
        </b>
        <Meter label="Progress" value={getTaskProgress(task)} max={task.goal} />
      </div>
      <DialogResult isVisible={task.checks.at(-1)?.id === displayedEntry.value?.id} />
      {offeredCheck && reassignedTask && (
        <Button onClick={() => handleChange(reassignedTask)}>
          Go on with {getCharacterName(character)}’s {offeredCheck.label}
        </Button>
      )}
      {!check && !isTaskComplete(task) && (
        <div class="panel stack">
          <p role="status">
            {worker ? formatMissingRoll(worker, rolls.length > 0) : formatMissingWorker(task)}
          </p>
          {untrained && (
            <Button onClick={() => handleChange(withWorkerRequest(task, untrained.request))}>
              Use {untrained.label}
            </Button>
          )}
        </div>
      )}
      <div class="pairs">
        <TaskWorkerFields
          {...{ task, worker, candidates, rolls, chosen }}
          onChange={handleChange}
        />
        <NumberField
          label="Penalty or bonus"
          value={task.modifier}
          onChange={(modifier) => handleChange({ ...task, modifier })}
        />
        {check && (
          <div>
            <ManualDieField label="My own die" check={check} text={dieText} onChange={setDieText} />
          </div>
        )}
      </div>
      <AfterPaint
        render={() => (
          <>
            <TaskFields task={task} onChange={handleChange} />
            {check && !isTaskComplete(task) && <TaskOddsPanel task={task} check={check} />}
            <Disclosure title="The checks so far">
              <IncrementalList rows={task.checks.toReversed()}>
                {(taskCheck) => (
                  <ListItem
                    key={taskCheck.id}
                    title={
                      taskCheck.owner ? `${taskCheck.owner}: ${taskCheck.label}` : taskCheck.label
                    }
                    value={taskCheck.successes}
                  />
                )}
              </IncrementalList>
            </Disclosure>
            {task !== unsavedTask && (
              <Button class="danger" onClick={handleDelete}>
                Delete task
              </Button>
            )}
          </>
        )}
      />
    </Dialog>
  );
}
