import { useState } from 'preact/hooks';
import { getRaiseAmount, withRaiseAmount } from '../../../core/advancement/level-offer';
import { listRaiseOptions, type RaiseOption } from '../../../core/advancement/raises';
import { isolateName } from '../../../core/isolate-name';
import { MAX_AMOUNT, MAX_NUMBER } from '../../../core/limits';
import { formatSigned } from '../../../core/rating/term';
import { parseFormula } from '../../../core/roll/parse-formula';
import { rollCounterGain } from '../../../state/level-drafts';
import { app } from '../../app';
import { validateFormulaInput } from '../../components/DiceDetails';
import { Button } from '../../controls/Button';
import { NumberField, TextField } from '../../controls/Fields';
import { Disclosure } from '../../controls/Lists';
import { Stepper } from '../../controls/Stepper';
import type { LevelUpSectionProps } from './section-props';
import './level-up.css';

function RolledGainRow({
  subject,
  offer: { draft },
  onDraftChange,
  stat,
}: LevelUpSectionProps & { stat: RaiseOption }) {
  const { target, name, kind, value } = stat;
  const [dice, setDice] = useState(kind === 'hitPoints' ? '1D6' : '');
  const formula = parseFormula(dice);
  const amount = getRaiseAmount(draft, target);
  const handleRoll = () => formula.ok && rollCounterGain(app, subject, stat, formula.value);
  return (
    <div class="panel gain">
      <b aria-live="polite">
        {isolateName(name)} <small>{amount ? `${value} → ${value + amount}` : value}</small>
      </b>
      <TextField
        label={`Dice for ${name}`}
        caption="Dice"
        value={dice}
        placeholder="if any"
        validate={validateFormulaInput}
        onChange={setDice}
        onEnter={handleRoll}
      />
      <Button aria-label={`Roll ${name}`} disabled={!formula.ok} onClick={handleRoll}>
        Roll
      </Button>
      <NumberField
        label={`${name} gained`}
        caption="Gained"
        min={0}
        max={Math.min(MAX_AMOUNT, MAX_AMOUNT - value)}
        value={amount}
        onChange={(nextAmount) => onDraftChange(withRaiseAmount(draft, target, nextAmount))}
      />
    </div>
  );
}

function FormGains({ formId, ...sectionProps }: LevelUpSectionProps & { formId: string | null }) {
  const { before, draft } = sectionProps.offer;
  const {
    rolled: rolledStats,
    stepped: steppedStats,
    unlisted: unlistedStats,
    bodies: bodyStats,
  } = listRaiseOptions(before, formId);
  const renderRolledGain = (stat: RaiseOption) => (
    <RolledGainRow key={stat.target.id} {...sectionProps} stat={stat} />
  );
  const gainLabels = [...steppedStats, ...unlistedStats, ...bodyStats].flatMap(
    ({ name, target }) =>
      getRaiseAmount(draft, target) ? `${name} ${formatSigned(getRaiseAmount(draft, target))}` : [],
  );
  const renderSteppedGain = ({ target, name, value }: RaiseOption) => {
    const amount = getRaiseAmount(draft, target);
    const formatValue = target.stat === 'counters' ? String : formatSigned;
    return (
      <Stepper
        key={target.stat + target.id}
        title={name}
        detail={formatValue(value) + (amount ? ` → ${formatValue(value + amount)}` : '')}
        value={amount}
        canIncrement={value + amount < MAX_NUMBER}
        onChange={(nextAmount) =>
          sectionProps.onDraftChange(withRaiseAmount(draft, target, nextAmount))
        }
      />
    );
  };
  const otherGains = (
    <>
      <div class="list">{steppedStats.map(renderSteppedGain)}</div>
      {unlistedStats.length > 0 && (
        <Disclosure title="Moves and saves not on your sheet yet">
          <div class="list">{unlistedStats.map(renderSteppedGain)}</div>
        </Disclosure>
      )}
      {bodyStats.map(renderRolledGain)}
    </>
  );
  const form = before.forms.find(({ id }) => id === formId);
  if (form && !(rolledStats.length + steppedStats.length + bodyStats.length)) return null;
  return (
    <>
      {!form && rolledStats.map(renderRolledGain)}
      <Disclosure title={form?.name ?? 'Actions, moves and damage'} detail={gainLabels.join(', ')}>
        {form && rolledStats.map(renderRolledGain)}
        {otherGains}
      </Disclosure>
    </>
  );
}

/**
 * Renders one section for the base character and one per form, because each form stores its own
 * totals.
 */
export const CombatGains = (sectionProps: LevelUpSectionProps) => (
  <>
    <h3>Combat</h3>
    {[null, ...sectionProps.offer.before.forms.map(({ id }) => id)].map((formId) => (
      <FormGains key={formId} {...sectionProps} formId={formId} />
    ))}
  </>
);
