import { type Check, getRequiredTotal } from '../../core/roll/check';
import { computeCheckOdds } from '../../core/roll/odds';
import { BarChart, formatProbability, Meter } from '../controls/Chart';

export function OddsPanel({ check }: { check: Check }) {
  if (check.sides === 20 && check.method !== 'static' && getRequiredTotal(check) === null)
    return null;
  const { faces, successful, spread } = computeCheckOdds(check);
  const bars = [
    { label: 'fail', chance: 1 - successful / faces, isFailure: true },
    ...spread.map((count, successes) => ({ label: `${successes}`, chance: count / faces })),
  ];
  return (
    <div class="panel stack good">
      <p class="row odds">
        <span class="grow">Chance of success:</span> <b>{formatProbability(successful / faces)}</b>
      </p>
      {spread.length ? (
        <BarChart title="By number of successes, in %" bars={bars} />
      ) : (
        <Meter label="Chance of success" value={successful} max={faces} />
      )}
    </div>
  );
}
