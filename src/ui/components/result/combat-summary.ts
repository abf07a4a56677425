import type { CounterChange } from '../../../core/combat/counter-change';
import { isolateName } from '../../../core/isolate-name';
import { formatSigned } from '../../../core/rating/term';
import type { Outcome } from '../../../core/roll/check';
import { type Formula, formatFormula } from '../../../core/roll/formula';
import type { RollResult, SingleRollSpec } from '../../../core/roll/roll';
import { joinTruthy, type RollSummary, summarizeCheck } from './summary';

export const NEUTRAL_SUMMARY_DEFAULTS = { suffix: '', shape: 'box', tone: 'neutral' } as const;

export const ensurePeriod = (text: string) => text.replace(/(?<![.?])$/, '.');

function formatDamage(
  formula: Formula,
  { faces, total, isDoubled }: NonNullable<RollResult['damage']>,
) {
  const dice = joinTruthy(' rolled ', formatFormula({ ...formula, unit: '' }), faces.join(', '));
  return {
    amount: joinTruthy(' ', `${total}`, formula.unit),
    dice: isDoubled ? `${dice}, doubled` : dice,
  };
}

export const formatShortfalls = (changes: CounterChange[]) =>
  joinTruthy(
    ', ',
    ...changes.map(({ name, shortfall }) => shortfall && `${isolateName(name)} ${shortfall} short`),
  );

/** Lists shortfalls first, because a narrow screen may truncate the rest. */
const formatCosts = (changes: CounterChange[]) =>
  joinTruthy(
    ', ',
    formatShortfalls(changes),
    ...changes.map(
      ({ name, before, after }) =>
        after !== before && `${isolateName(name)} ${formatSigned(after - before)}`,
    ),
  );

/** A tally has no maximum. */
const formatReading = (amount: number, max: number) => (max ? `${amount} of ${max}` : `${amount}`);

/** Summarizes a hit, healing or a rest. The last changed counter is the headline. */
function summarizeChanges(label: string, changes: CounterChange[]): RollSummary {
  const { name, after, max } = changes.at(-1) as CounterChange;
  const sentences = changes.map(
    ({ name, before, after, max, shortfall }) =>
      `${isolateName(name)}: ${after < before ? 'took' : 'restored'} ${Math.abs(after - before)}, now ${formatReading(after, max)}${shortfall ? `, and ${shortfall} ${max ? 'is left over' : 'short'}` : ''}.`,
  );
  const isLabelCounterName = changes.some((change) => change.name === label);
  return {
    ...NEUTRAL_SUMMARY_DEFAULTS,
    name: isLabelCounterName ? name : `${label}: ${name}`,
    die: `${after}`,
    verdict: formatReading(after, max),
    headline: isLabelCounterName && max ? `of ${max} left` : '',
    detail: formatCosts(changes),
    sentence: joinTruthy(' ', !isLabelCounterName && `${label}.`, ...sentences),
  };
}

function formatAttackVerdict({ isCritical, success, die }: Outcome, amount: string) {
  if (isCritical) return { verdict: `Critical! ${amount}` };
  if (success) return { verdict: amount, mark: 'tick' } as const;
  // A natural 1 is not an automatic miss, but players want to see it before the damage.
  if (die === 1) return { verdict: 'Natural 1', detail: `damage ${amount}` };
  // A unit such as M.D. already says that the amount is damage.
  return { verdict: `${amount}${amount.includes(' ') ? '' : ' damage'} on a hit` };
}

/** Summarizes a check, a damage roll, or both as an attack. */
function summarizeCheckAndDamage(
  { label, checks: [check], formula }: SingleRollSpec,
  { outcomes: [outcome], damage }: RollResult,
): RollSummary {
  const checkSummary = check && outcome && summarizeCheck(check, outcome);
  if (!formula || !damage)
    return (
      checkSummary ?? {
        ...NEUTRAL_SUMMARY_DEFAULTS,
        name: label,
        tone: 'magic',
        die: '✦',
        verdict: 'Used',
        detail: '',
        sentence: `${label}: used.`,
      }
    );
  const { amount, dice } = formatDamage(formula, damage);
  if (!checkSummary)
    return {
      ...NEUTRAL_SUMMARY_DEFAULTS,
      name: label,
      die: `${damage.total}`,
      verdict: amount,
      headline: label.endsWith(formula.unit) ? '' : formula.unit,
      detail: dice,
      sentence: `${label}: ${dice}. Total ${ensurePeriod(amount)}`,
    };
  if (outcome.success === false) return checkSummary;
  return {
    ...checkSummary,
    mark: undefined,
    headline: undefined,
    ...formatAttackVerdict(outcome, amount),
    faces: dice,
    sentence: `${checkSummary.sentence} Damage ${ensurePeriod(amount)} ${ensurePeriod(dice)}`,
  };
}

/** Summarizes one character's roll, including its costs. */
export function summarizeSingleRoll(
  spec: SingleRollSpec,
  roll: RollResult,
  changes: CounterChange[],
): RollSummary {
  if (!spec.isPower && !roll.outcomes.length && !roll.damage && changes.length)
    return summarizeChanges(spec.label, changes);
  const summary = summarizeCheckAndDamage(spec, roll);
  const saveText = spec.saveAgainst !== null && `Save ${spec.saveAgainst} or more`;
  const costsText = formatCosts(changes);
  // The weapon's name is in the line above, so shorten "Rifle shots" to "shots".
  const shortCostsText = costsText.replaceAll(spec.label.replace(/(: [^:]*)?$/, ' shots'), 'shots');
  const paid: RollSummary = {
    ...summary,
    verdict: saveText && !roll.outcomes.length && !roll.damage ? saveText : summary.verdict,
    // Shorten the detail when there are costs, because the dock then also shows an Undo button.
    detail: (costsText ? summary.detail.replace(' or more', '') : summary.detail) || costsText,
    footnote:
      summary.detail &&
      joinTruthy(' · ', (roll.outcomes.length || roll.damage) && saveText, shortCostsText),
    sentence: joinTruthy(
      ' ',
      summary.sentence,
      saveText && `${saveText}.`,
      costsText && `${costsText}.`,
    ),
  };
  if (!changes.some(({ shortfall }) => shortfall)) return paid;
  // What cannot be paid for still rolls, but must not pass for a normal attack.
  return {
    ...paid,
    verdict: 'Not enough left',
    headline: undefined,
    mark: 'cross',
    tone: 'bad',
    highlight: undefined,
    detail: paid.verdict,
    footnote: shortCostsText,
  };
}
