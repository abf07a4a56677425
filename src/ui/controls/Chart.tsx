import './chart.css';

/** Rounds `chance` to a whole percent, or gives one of the two texts where that would be a false 0 or 100. */
function roundToPercent(chance: number, nearZeroText: string, nearHundredText: string) {
  // A half rounds toward 50, so that a chance and its complement add up to 100.
  const percent = Math.round(chance * 100 + (chance > 0.5 ? -1e-9 : 1e-9));
  if (percent === 0 && chance > 0) return nearZeroText;
  return percent === 100 && chance < 1 ? nearHundredText : `${percent}`;
}

export const formatProbability = (chance: number) =>
  `${roundToPercent(chance, 'under 1', 'over 99')}%`;

export type ChartBar = { label: string; chance: number; isFailure?: boolean };

/** Each bar has its value above and its label below, so the chart is also readable as text. */
export function BarChart({ title, bars }: { title: string; bars: ChartBar[] }) {
  const maxChance = Math.max(...bars.map(({ chance }) => chance)) || 1;
  return (
    <figure class="chart">
      <figcaption class="muted">{title}</figcaption>
      <div
        role="img"
        aria-label={bars
          .map(({ label, chance }) => `${label}: ${formatProbability(chance)}`)
          .join(', ')}
      >
        {bars.map(({ label, chance, isFailure }) => (
          <span key={label} class={isFailure ? 'bad' : 'good'}>
            {roundToPercent(chance, '<1', '>99')}
            <i style={{ height: `${(chance / maxChance) * 56}px` }} />
            <b>{label}</b>
          </span>
        ))}
      </div>
    </figure>
  );
}

export const Meter = ({ label, value, max }: { label: string; value: number; max: number }) => (
  <progress aria-label={label} value={Math.max(0, value)} max={Math.max(1, max)} />
);
