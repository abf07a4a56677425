import { formatSigned, sumTerms } from '../../../core/rating/term';
import { type Check, getCheckBonus, getRequiredTotal } from '../../../core/roll/check';
import { diffTerms, type TermChange } from '../../../core/rules/comparison';
import '../../components/terms.css';

export const TermRow = ({
  label,
  value,
  isSum,
}: {
  label: string;
  value: string;
  isSum?: boolean;
}) => (
  <tr class={isSum ? 'sum' : ''}>
    <th scope="row">{label}</th>
    <td>{value}</td>
  </tr>
);

function describeTermChange({ label, before, after }: TermChange) {
  if (after === undefined) return `${label} no longer counts`;
  if (before === undefined) return label;
  return `${label}: ${after}, not ${before}`;
}

function listChangeRows(before: Check | undefined, after: Check): [label: string, value: string][] {
  if (after.method === 'static') return [['A static skill', 'no roll']];
  const isSameScale = before && (before.method === 'd20') === (after.method === 'd20');
  const rows = diffTerms(isSameScale ? before.terms : [], after.terms).map(
    (change): [string, string] => [
      describeTermChange(change),
      formatSigned((change.after ?? 0) - (change.before ?? 0)),
    ],
  );
  if (after.method === 'over')
    return [
      ...rows,
      [`Added to the d${after.sides}`, formatSigned(getCheckBonus(after))],
      ['Difficulty to meet', `${getRequiredTotal(after)}`],
    ];
  if (!rows.length && after.isUncapped)
    rows.push(['Rating, no longer held to 98', `${sumTerms(after.terms)}`]);
  return after.modifier ? [...rows, ['Penalty', formatSigned(after.modifier)]] : rows;
}

/** The table rows that lead from the check `before` to `after`. */
export const ChangeRows = ({ before, after }: { before?: Check; after: Check }) =>
  listChangeRows(before, after).map(([label, value], index) => (
    <TermRow key={index} label={label} value={value} />
  ));
