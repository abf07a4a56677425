import { isEqual } from 'es-toolkit';
import type { Character, Rules } from '../../core/character/character';
import { type DisplayField, listCharacterFields, listRuleFields } from './character-fields';

/**
 * `id` distinguishes two items with the same label. A list has a `summary` instead of `before` and
 * `after`.
 */
export type Difference = {
  id?: string;
  label: string;
  before?: string;
  after?: string;
  summary?: string;
};

/** Removes one occurrence from `names` for each entry in `others`. */
const subtractMultiset = (names: string[], others: string[]) =>
  others.reduce(
    (remaining, name) =>
      remaining.includes(name) ? remaining.toSpliced(remaining.indexOf(name), 1) : remaining,
    names,
  );

/** Describes the added and removed names, omitting those in both lists. */
function describeListChange(before: string[], after: string[]) {
  const formatClause = (verb: string, names: string[]) =>
    names.length ? `${verb} ${names.join(', ')}.` : '';
  const change = `${formatClause('Adds', subtractMultiset(after, before))} ${formatClause('Drops', subtractMultiset(before, after))}`;
  return change.trim() || (isEqual(before, after) ? 'Details change.' : 'The order changes.');
}

function diffFields(before: DisplayField[], after: DisplayField[]): Difference[] {
  const indexById = (fields: DisplayField[]) => new Map(fields.map((field) => [field.id, field]));
  const [beforeById, afterById] = [indexById(before), indexById(after)];
  return [...indexById([...before, ...after]).values()].flatMap<Difference>(
    ({ id, label: name, owner = '' }) => {
      const label = owner + name;
      const [beforeField, afterField] = [beforeById.get(id), afterById.get(id)];
      if (beforeField && afterField && isEqual({ ...beforeField, owner }, { ...afterField, owner }))
        return [];
      if (beforeField?.names && afterField?.names)
        return { id, label, summary: describeListChange(beforeField.names, afterField.names) };
      const formatField = (field?: DisplayField) =>
        field && field.label !== name ? `${field.label} ${field.text}` : field?.text || 'none';
      return {
        id,
        label,
        before: formatField(beforeField),
        after:
          formatField(beforeField) === formatField(afterField)
            ? 'other details'
            : formatField(afterField),
      };
    },
  );
}

export const diffCharacters = (before: Character, after: Character) =>
  diffFields(listCharacterFields(before), listCharacterFields(after));

export const diffRules = (before: Rules, after: Rules) =>
  diffFields(listRuleFields(before), listRuleFields(after));
