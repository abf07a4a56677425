import type { Check } from '../../../core/roll/check';
import { getTaskProgress, type Task } from '../../../core/roll/task';
import { computeTaskOdds } from '../../../core/roll/task-odds';
import { BarChart, formatProbability } from '../../controls/Chart';
import { formatCount } from '../../controls/formatting';
import { Disclosure, IncrementalList, ListItem } from '../../controls/Lists';

const MAX_BARS = 9;

const formatDuration = (task: Task, checkCount: number) =>
  formatCount(Number((checkCount * task.time).toFixed(1)), task.timeUnit);

export function TaskOddsPanel({ task, check }: { task: Task; check: Check }) {
  const odds = computeTaskOdds(check, task.goal - getTaskProgress(task));
  if (!odds) return <p class="panel">Never: at this target no roll scores a success.</p>;
  const { completionChances, minChecks, mean: meanChecks } = odds;
  // The chart starts at the first check with a cumulative chance of at least 0.5%.
  const firstIndex = Math.max(
    0,
    completionChances.findIndex((chance) => chance >= 0.005),
  );
  const step = Math.ceil((completionChances.length - firstIndex) / MAX_BARS);
  const bars = completionChances
    .map((chance, index) => ({ label: `${index + 1}`, chance }))
    .filter((_, index) => index >= firstIndex && (index - firstIndex) % step === 0);
  return (
    <div class="panel stack">
      <p>
        <b>Expect {formatDuration(task, meanChecks)} more</b>: {meanChecks.toFixed(1)} checks on
        average, and {minChecks} at the fewest.
      </p>
      <BarChart title="Chance of being done by each check, in %" bars={bars} />
      <Disclosure title="The chance at every check">
        <IncrementalList rows={[...completionChances.entries()].slice(minChecks - 1)}>
          {([index, chance]) => (
            <ListItem
              key={index}
              title={formatCount(index + 1, 'check')}
              detail={formatDuration(task, index + 1)}
              value={formatProbability(chance)}
            />
          )}
        </IncrementalList>
      </Disclosure>
    </div>
  );
}
