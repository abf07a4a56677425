import { useState } from 'preact/hooks';
import type { Check } from '../../../core/roll/check';
import type { Contest } from '../../../core/roll/contest';
import { evaluateCheck } from '../../../core/roll/evaluate-check';
import { computeContestOdds } from '../../../core/roll/odds';
import { createSingleRollSpec, type RollResult } from '../../../core/roll/roll';
import type { Assumption, RuleExample } from '../../../core/rules/examples';
import { formatBonuses } from '../../components/ProficiencyPicks';
import { ResultCard } from '../../components/result/ResultCard';
import { summarizeLogEntry } from '../../components/result/summarize';
import {
  formatCheckTarget,
  formatDieFace,
  formatSuccesses,
  joinTruthy,
} from '../../components/result/summary';
import { Button } from '../../controls/Button';
import { formatProbability } from '../../controls/Chart';
import { session } from '../../session';
import { ChangeRows, TermRow } from './ChangeRows';

function describeAssumption(assumption: Assumption) {
  switch (assumption.kind) {
    case 'penalty':
      return `${assumption.level ? `At level ${assumption.level}, with` : 'With'} a penalty of ${-assumption.modifier}:`;
    case 'extraSelections':
      return `After ${assumption.count} extra selections of the skill:`;
    case 'helper':
      return `If the GM agrees that ${assumption.name} helps:`;
    case 'picks':
      return `The ${assumption.isProposed ? 'proposed ' : ''}picks of ${assumption.skillName} give ${formatBonuses(assumption.bonuses)}:`;
    case 'unspentPoints':
      return `Level ${assumption.level} gives ${assumption.points} points. If none goes to this skill:`;
  }
}

function describeDie(check: Check, die: number) {
  const { success, successes, isExact, isMishap } = evaluateCheck(check, die);
  if (!success) return 'failure';
  if (isMishap) return 'success, with a mishap';
  return successes === null
    ? 'success'
    : joinTruthy(', ', isExact && 'exact', formatSuccesses(successes));
}

function formatWinChance(contest: Contest) {
  const { wins, pairs } = computeContestOdds(contest);
  return `wins ${formatProbability(wins / pairs)}`;
}

function ExampleRows({ label, before, after, dice, contests }: RuleExample) {
  if (dice)
    return dice.map((die) => (
      <TermRow
        key={die}
        label={`A roll of ${formatDieFace(after, die)}`}
        value={describeDie(after, die)}
      />
    ));
  const [beforeText = '', afterText = ''] =
    contests?.map(formatWinChance) ??
    [before, after].map((check) => (check ? formatCheckTarget(check) : 'no roll'));
  return (
    <>
      <TermRow label={`${label}, without this rule`} value={beforeText} />
      {contests ? (
        <TermRow label="Each side adds to its die" value={formatCheckTarget(after)} />
      ) : (
        <ChangeRows before={before} after={after} />
      )}
      <TermRow label={`${after.label}, with it`} value={afterText} isSum />
    </>
  );
}

/** A trial roll is not logged, and costs nothing. */
export function WorkedExample({ example }: { example: RuleExample }) {
  const { label, after, assumption, dice, contests } = example;
  const [trial, setTrial] = useState<{ roll: RollResult; count: number }>();
  async function tryRoll() {
    const roll = await session.roller(
      contests?.[1] ?? createSingleRollSpec(label, { checks: [after] }),
    );
    setTrial((previous) => ({ roll, count: (previous?.count ?? 0) + 1 }));
  }
  const summary = trial && summarizeLogEntry({ roll: trial.roll });
  return (
    <div class="panel stack example">
      {assumption && <p class="muted">{describeAssumption(assumption)}</p>}
      {dice && <p class="muted">{`${label} is ${formatCheckTarget(after)}:`}</p>}
      {contests && <p class="muted">Against a rival who is just as good:</p>}
      <table class="terms">
        <tbody>
          <ExampleRows {...example} />
        </tbody>
      </table>
      <Button onClick={tryRoll}>Try a roll</Button>
      <div role="status" aria-label="Trial roll" class="bouncing">
        {summary && <ResultCard key={trial.count} summary={summary} />}
      </div>
    </div>
  );
}
