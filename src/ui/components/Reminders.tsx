import { countPendingPicks, hasPendingCategories } from '../../core/advancement/training';
import { isTaskComplete } from '../../core/roll/task';
import { getEnabledFeatures } from '../../core/rules/features';
import type { CharacterHandle } from '../../state/editing';
import { findLevelDraft } from '../../state/level-drafts';
import { listTasks } from '../../state/tasks';
import { app } from '../app';
import { formatCount } from '../controls/formatting';
import { ListItem } from '../controls/Lists';
import { openScreen } from '../navigation';

type Props = { subject: CharacterHandle };
type ReminderProps = Props & {
  title: string;
  screen: 'levelUp' | 'tasks' | 'proficiencies' | 'categories';
};

const Reminder = ({ subject, title, screen }: ReminderProps) => (
  <ListItem title={title} value="›" onClick={() => openScreen(screen, { subject })} />
);

export function PickReminder({ subject }: Props) {
  const pickCount = countPendingPicks(subject.character);
  if (!pickCount) return null;
  return (
    <Reminder
      subject={subject}
      title={`Choose ${formatCount(pickCount, 'W.P. pick')}`}
      screen="proficiencies"
    />
  );
}

/** Lists the player's pending choices, each linking to its screen. */
export function Reminders({ subject }: Props) {
  const { character } = subject;
  const activeTaskCount = getEnabledFeatures(character).tasks
    ? listTasks(app).filter((task) => !isTaskComplete(task)).length
    : 0;
  return (
    <div class="list reminders">
      {findLevelDraft(app, character) && (
        <Reminder subject={subject} title="Finish levelling up" screen="levelUp" />
      )}
      {activeTaskCount > 0 && (
        <Reminder
          subject={subject}
          title={`Continue ${formatCount(activeTaskCount, 'task')}`}
          screen="tasks"
        />
      )}
      <PickReminder subject={subject} />
      {hasPendingCategories(character) && (
        <Reminder subject={subject} title="Choose your categories" screen="categories" />
      )}
    </div>
  );
}
