import { formatSigned, sumTerms } from '../../core/rating/term';
import {
  type Check,
  getCheckBonus,
  getCheckTarget,
  getMinSuccessfulDie,
  getRequiredTotal,
  isAutomatic,
} from '../../core/roll/check';
import { SKILL_CAP } from '../../core/rules/by-the-book';
import { SWITCH_DESCRIPTIONS } from '../../core/rules/switch-descriptions';
import type { SwitchId } from '../../core/rules/switches';
import type { CharacterHandle } from '../../state/editing';
import { Button } from '../controls/Button';
import { Icon, INFO_ICON_PATH } from '../controls/Icon';
import { openScreen } from '../navigation';
import './terms.css';

/** An `isSum` row totals the rows above it. A row with a `rule` opens that rule's page. */
type TermRow = { label: string; value: string | number; isSum?: boolean; rule?: SwitchId };

/** Builds the rows that lead from the terms of `check` to its target number. */
function buildTermRows(check: Check): TermRow[] {
  const { method, sides, modifier } = check;
  if (method === 'static')
    return [{ label: 'A static skill', value: 'no roll', rule: 'staticSkills' }];
  const termRows = check.terms.map(
    (term): TermRow => ({ ...term, value: formatSigned(term.value) }),
  );
  const modifierRows = modifier ? [{ label: 'Modifier', value: formatSigned(modifier) }] : [];
  const isScaled = sides === 20 && method !== 'd20';
  const scaleSuffix = isScaled ? ', divided by 5' : '';
  const bonusRow: TermRow = {
    label: `Added to the die${scaleSuffix}`,
    value: formatSigned(getCheckBonus(check)),
    isSum: true,
    rule: method === 'opposed' ? 'opposed' : isScaled ? 'useD20' : undefined,
  };
  if (method === 'd20' && termRows.length === 1 && !modifier) return termRows;
  if (method === 'd20' || method === 'opposed') return [...termRows, ...modifierRows, bonusRow];
  const base = check.terms[0] ?? { label: 'Base', value: 0 };
  const createTargetRow = (text: string): TermRow => ({
    label: 'Needs',
    value: isAutomatic(check) ? 'no roll' : text,
    isSum: true,
  });
  if (method === 'over')
    return [
      ...termRows.slice(1),
      bonusRow,
      { label: 'Difficulty starts at', value: 100 },
      { ...base, value: formatSigned(-base.value) },
      ...(modifier
        ? [{ label: `Modifier of ${formatSigned(modifier)}`, value: formatSigned(-modifier) }]
        : []),
      {
        label: `Difficulty${scaleSuffix}`,
        value: getRequiredTotal(check) ?? 0,
        isSum: true,
        rule: 'rollOver',
      },
      createTargetRow(`${getMinSuccessfulDie(check)} or more`),
    ];
  const rating = sumTerms(check.terms);
  const capRow: TermRow = check.isUncapped
    ? { label: 'No skill caps', value: '99 and 00 still fail', rule: 'noCaps' }
    : { label: 'Capped at', value: SKILL_CAP };
  const successesRow: TermRow = {
    label: 'Successes',
    value: 'the tens digit',
    rule: 'countSuccesses',
  };
  const adjustmentRows = [
    ...(rating > SKILL_CAP && method === 'under' ? [capRow] : []),
    ...modifierRows,
  ];
  // Otherwise the rating would repeat the row above or below it.
  const hasSubtotal = termRows.length > 1 && adjustmentRows.length > 0;
  return [
    base,
    ...termRows.slice(1),
    ...(hasSubtotal ? [{ label: 'Rating', value: `${rating}%`, isSum: true }] : []),
    ...adjustmentRows,
    createTargetRow(`${getCheckTarget(check)} or less`),
    ...(check.countsSuccesses ? [successesRow] : []),
  ];
}

/** `subject` is the character whose numbers a rule's page shows. */
export function TermsTable({ check, subject }: { check: Check; subject?: CharacterHandle }) {
  const renderRuleButton = (label: string, id: SwitchId) => (
    <Button
      class="plain"
      aria-description={`About ${SWITCH_DESCRIPTIONS[id].name}`}
      onClick={() => openScreen('rulePage', { id, subject, rollLabel: check.label })}
    >
      {label}
      <Icon path={INFO_ICON_PATH} />
    </Button>
  );
  return (
    <div class="panel">
      <table class="terms">
        <tbody>
          {buildTermRows(check).map(({ label, value, isSum, rule }, index) => (
            <tr key={index} class={isSum ? 'sum' : ''}>
              <th scope="row">{rule ? renderRuleButton(label, rule) : label}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
