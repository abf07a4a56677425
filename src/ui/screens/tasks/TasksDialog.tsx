import { useState } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import type { Task } from '../../../core/roll/task';
import { createRandomId } from '../../../platform/random-id';
import { findTaskWorker, listTasks } from '../../../state/tasks';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { openDialog } from '../../controls/dialog-stack';
import { EmptyState, ListItem } from '../../controls/Lists';
import type { ScreenProps } from '../../navigation';
import { formatTaskProgress, TaskDialog } from './TaskDialog';
import { TaskRevisionList } from './TaskRevisionList';

type Props = ScreenProps['tasks'];

const createTask = ({ subject, initialRequest, modifier = 0 }: Props): Task => ({
  id: createRandomId(),
  name: 'Task',
  editedAt: 0,
  goal: 20,
  time: 1,
  timeUnit: 'day',
  characterId: subject.character.id,
  workers: initialRequest ? [{ characterId: subject.character.id, request: initialRequest }] : [],
  modifier,
  checks: [],
});

function TaskListDialog(props: Props) {
  const openTask = ({ id }: Task) => openDialog(<TaskDialog {...props} id={id} />);
  function formatWorker(task: Task) {
    const worker = findTaskWorker(app, task, props.subject);
    return worker ? getCharacterName(worker) : 'its worker is gone';
  }
  function openNewTask() {
    const task = createTask(props);
    openDialog(<TaskDialog {...props} id={task.id} unsavedTask={task} />);
  }
  const footer = (
    <Button class="primary" onClick={openNewTask}>
      New task
    </Button>
  );
  return (
    <Dialog title="Tasks" footer={footer}>
      {!listTasks(app).length && (
        <EmptyState>
          A long job, such as a repair: each check adds its successes toward a goal.
        </EmptyState>
      )}
      <div class="list">
        {listTasks(app).map((task) => (
          <ListItem
            key={task.id}
            title={task.name}
            detail={`${formatTaskProgress(task)} · ${formatWorker(task)}`}
            onClick={() => openTask(task)}
          />
        ))}
      </div>
      <TaskRevisionList />
    </Dialog>
  );
}

/**
 * Shows the task list. If opened from a roll's options while no task exists, shows a new task
 * instead. A new task is saved by its first roll or edit.
 */
export function TasksDialog(props: Props) {
  const [unsavedTask] = useState(() =>
    props.initialRequest && !listTasks(app).length ? createTask(props) : undefined,
  );
  return unsavedTask ? (
    <TaskDialog {...props} id={unsavedTask.id} unsavedTask={unsavedTask} />
  ) : (
    <TaskListDialog {...props} />
  );
}
