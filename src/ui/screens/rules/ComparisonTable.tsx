import { useState } from 'preact/hooks';
import type { Character } from '../../../core/character/character';
import type { RollOption } from '../../../core/character/roll-request';
import { isProficiency } from '../../../core/character/skill';
import { compareWithBook, getRollValue, isWorse, traceRules } from '../../../core/rules/comparison';
import { SWITCH_DESCRIPTIONS } from '../../../core/rules/switch-descriptions';
import type { RulesHandle } from '../../../state/table-rules';
import { formatProficiencyBonuses } from '../../components/ProficiencyPicks';
import { formatRollValue } from '../../components/tile-differences';
import { Button } from '../../controls/Button';
import { IncrementalList, ListItem } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { ChangeRows } from './ChangeRows';
import './rules.css';

type Props = { character: Character; rulesHandle: RulesHandle };

function Reasons({ character, rulesHandle, option }: Props & { option: RollOption }) {
  const steps = traceRules(character, option.request);
  if (!steps.length) return <p class="muted">No house rule changes this number.</p>;
  return steps.map(({ id, before, after }) => (
    <div key={id}>
      <Button
        class="plain"
        aria-description={`About ${SWITCH_DESCRIPTIONS[id].name}`}
        onClick={() => openScreen('rulePage', { id, rulesHandle, rollLabel: option.label })}
      >
        <span class="grow">{SWITCH_DESCRIPTIONS[id].name} ›</span>
        <bdi dir="ltr">{`${formatRollValue(before) || 'none'} → ${formatRollValue(after) || 'none'}`}</bdi>
      </Button>
      {after.check && (
        <table class="terms">
          <tbody>
            {after.check.label !== option.label && (
              <tr>
                <th colSpan={2}>Rolled as {after.check.label}</th>
              </tr>
            )}
            <ChangeRows before={before.check} after={after.check} />
          </tbody>
        </table>
      )}
    </div>
  ));
}

function ComparisonRow(props: Props & { option: RollOption }) {
  const [isOpen, setOpen] = useState(false);
  const { book, table } = compareWithBook(props.character);
  const { label, request } = props.option;
  const [before, after] = [getRollValue(book, request), getRollValue(table, request)];
  const [beforeText, afterText] = [before, after].map((value) => formatRollValue(value) || 'none');
  const isLower = isWorse(before, after);
  if (beforeText === 'none' && afterText === 'none') return null;
  return (
    <div>
      <Button
        class="item compared"
        aria-description={`${beforeText} on the sheet, ${afterText} at this table${isLower ? ', worse' : ''}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <span>{label}</span> <span>{beforeText}</span>{' '}
        <span class={isLower ? 'lower' : beforeText === afterText ? '' : 'changed'}>
          {afterText}
        </span>
      </Button>
      {isOpen && (
        <div class="reasons">
          <Reasons {...props} />
        </div>
      )}
    </div>
  );
}

/** Every number of `character`, by the book and under its rules. */
export function ComparisonTable(props: Props) {
  const { book, table, options } = compareWithBook(props.character);
  return (
    <>
      <div class="compared column-titles">
        <span>Tap a row to see why</span>
        <span>Sheet</span>
        <span>Table</span>
      </div>
      <IncrementalList rows={options}>
        {(option) => (
          <ComparisonRow key={JSON.stringify(option.request)} {...props} option={option} />
        )}
      </IncrementalList>
      <div class="list">
        {table.skills.filter(isProficiency).flatMap((skill) => {
          const [before, after] = [book, table].map(
            (character) => formatProficiencyBonuses(character, skill) || 'no bonus',
          );
          return before === after ? (
            []
          ) : (
            <ListItem
              key={skill.id}
              title={skill.name}
              detail={`Sheet: ${before}. From picks: ${after}.`}
            />
          );
        })}
      </div>
    </>
  );
}
