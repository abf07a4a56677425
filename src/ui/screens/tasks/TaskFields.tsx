import { MAX_TASK_GOAL } from '../../../core/limits';
import { type Task, TIME_UNITS } from '../../../core/roll/task';

import { Select } from '../../controls/Choices';
import { NumberField, TextField } from '../../controls/Fields';

type Props = { task: Task; onChange: (task: Task) => void };

export const TaskFields = ({ task, onChange }: Props) => (
  <>
    <TextField label="Task" value={task.name} onChange={(name) => onChange({ ...task, name })} />
    <div class="fields">
      <NumberField
        label="Goal"
        min={1}
        max={MAX_TASK_GOAL}
        value={task.goal}
        onChange={(goal) => onChange({ ...task, goal })}
      />
      <NumberField
        label="Each check"
        min={1}
        value={task.time}
        onChange={(time) => onChange({ ...task, time })}
      />
      <Select
        label="Unit"
        options={TIME_UNITS}
        getLabel={(unit) => `${unit}s`}
        value={task.timeUnit}
        onChange={(timeUnit) => onChange({ ...task, timeUnit })}
      />
    </div>
  </>
);
