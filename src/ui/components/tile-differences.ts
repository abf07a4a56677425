import type { Character } from '../../core/character/character';
import { applyActiveForm } from '../../core/character/forms';
import { formatSigned } from '../../core/rating/term';
import { formatFormula } from '../../core/roll/formula';
import { getRollValue, indexRollOptions, type RollValue } from '../../core/rules/comparison';
import type { Difference } from './differences';
import { formatCheckTarget, joinTruthy } from './result/summary';

/** Returns the text of a button, or an empty string if there is no such roll. */
export const formatRollValue = ({ check, formula, max }: RollValue) =>
  joinTruthy(
    ', ',
    check && formatCheckTarget(check),
    formula && formatFormula(formula),
    max?.toString(),
  );

function* generateValueChanges(previous: Character, next: Character) {
  const [previousOptions, nextOptions] = [indexRollOptions(previous), indexRollOptions(next)];
  const removedOptions = [...previousOptions].filter(([key]) => !nextOptions.has(key));
  for (const [key, { label, request }] of [...nextOptions, ...removedOptions]) {
    const before =
      (previousOptions.has(key) && formatRollValue(getRollValue(previous, request))) || 'none';
    const after = (nextOptions.has(key) && formatRollValue(getRollValue(next, request))) || 'none';
    if (before !== after) yield { key, label, before, after };
  }
  const [before, after] = [previous, next].map((character) =>
    formatSigned(applyActiveForm(character).damageBonus),
  );
  if (before !== after) yield { key: '', label: 'Damage bonus', before, after };
}

/** Lists the tile values that differ. Each form adds only the changes that are specific to it. */
export function diffTileValues(previous: Character, next: Character) {
  const changes: Difference[] = [];
  const baseChangeIds = new Set<string>();
  for (const form of [undefined, ...next.forms]) {
    const formId = form?.id ?? null;
    for (const { key, label, before, after } of generateValueChanges(
      { ...previous, formId },
      { ...next, formId },
    )) {
      const id = `${key} ${before} ${after}`;
      if (baseChangeIds.has(id)) continue;
      if (!form) baseChangeIds.add(id);
      changes.push({ label: form ? `${form.name}: ${label}` : label, before, after });
    }
  }
  return changes;
}
