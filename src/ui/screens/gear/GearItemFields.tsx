import type { Chance, Counter, Move, Power } from '../../../core/character/gear';
import { COUNTER_KINDS } from '../../../core/character/gear';
import { convertCounter, getRemainingAmount } from '../../../core/combat/counters';
import { parseEffectClauses } from '../../../core/combat/parse-effect';
import { Select, Switch } from '../../controls/Choices';
import { NumberField, TextField } from '../../controls/Fields';
import { formatError } from '../../error-messages';
import { ExtraRollFields } from './ExtraRollFields';
import {
  AMOUNT_BOUNDS,
  COUNT_BOUNDS,
  createFieldRenderers,
  type GearFieldsProps,
} from './field-renderers';
import { listOwnerCounters } from './gear-owner';

const COUNTER_KIND_LABELS: Record<Counter['kind'], string> = {
  hitPoints: 'Hit points',
  sdc: 'S.D.C.',
  armour: 'S.D.C. armour',
  mdc: 'M.D.C.',
  ppe: 'P.P.E.',
  isp: 'I.S.P.',
  actions: 'Actions',
  ammo: 'Ammunition',
  other: 'Other',
  tally: 'Tally, such as gold',
};

export function MoveFields({ item, onChange }: GearFieldsProps<Move>) {
  const { renderNumberField, renderOptionalNumberField, renderEnumSelect } = createFieldRenderers(
    item,
    onChange,
  );
  return (
    <div class="pairs">
      {renderNumberField('bonus', 'Your bonus')}
      {renderEnumSelect('kind', 'Kind', { move: 'Move', save: 'Save' })}
      {renderOptionalNumberField('against', 'Number to meet', { min: 0, placeholder: 'GM says' })}
      {renderNumberField('critical', 'Critical from', { min: 2, max: 20 })}
      {renderNumberField('actions', 'Actions', COUNT_BOUNDS)}
    </div>
  );
}

export function PowerFields({ item, onChange, ...owner }: GearFieldsProps<Power>) {
  const { renderNumberField, renderOptionalNumberField, renderDiceField, renderReferenceSelect } =
    createFieldRenderers(item, onChange);
  const hasVariableCost = item.cost === null;
  return (
    <>
      {renderDiceField('dice', 'Dice', '1D6 per level')}
      <div class="pairs">
        {renderReferenceSelect('counterId', 'Paid from', listOwnerCounters(owner))}
        {!hasVariableCost &&
          createFieldRenderers<{ cost: number }>(
            { cost: item.cost ?? 0 },
            onChange,
          ).renderNumberField('cost', 'Cost', AMOUNT_BOUNDS)}
        {renderOptionalNumberField('strike', 'Strike bonus')}
        {renderNumberField('actions', 'Actions', COUNT_BOUNDS)}
        {renderOptionalNumberField('percent', 'Percentage', COUNT_BOUNDS)}
        {renderOptionalNumberField('saveAgainst', 'Victim saves on', COUNT_BOUNDS)}
      </div>
      <div class="list">
        <Switch
          label="Choose the cost when casting"
          help="Its dice can then be “1D6 per point”."
          isOn={hasVariableCost}
          onChange={(isOn) => onChange({ cost: isOn ? null : 0 })}
        />
      </div>
      <TextField
        label="Effect on the caster"
        placeholder="10 M.D.C. per level, 4 melees"
        value={item.effect ?? ''}
        validate={(text) => {
          const effect = parseEffectClauses(item.name, text, 1);
          return effect.ok ? undefined : formatError(effect.error);
        }}
        onChange={(effect) => onChange({ effect: effect.trim() || undefined })}
      />
      <ExtraRollFields item={item} onChange={onChange} />
    </>
  );
}

export function CounterFields({ item, onChange, ...owner }: GearFieldsProps<Counter>) {
  const { renderNumberField, renderOptionalNumberField, renderReferenceSelect } =
    createFieldRenderers(item, onChange);
  const canHaveLocations = ({ kind }: Counter) => kind === 'mdc' || kind === 'armour';
  const counters = listOwnerCounters(owner);
  const parentCandidates = counters.filter(
    (other) =>
      other.id === item.partOf ||
      (canHaveLocations(other) && !other.partOf && other.id !== item.id),
  );
  const hasLocations = counters.some(({ partOf }) => partOf === item.id);
  return (
    <div class="pairs">
      <Select
        label="Kind"
        options={COUNTER_KINDS}
        getLabel={(kind) => COUNTER_KIND_LABELS[kind]}
        value={item.kind}
        onChange={(kind) => onChange(convertCounter(item, kind))}
      />
      {item.kind === 'tally' ? (
        <NumberField
          label="Amount"
          {...AMOUNT_BOUNDS}
          value={getRemainingAmount(item)}
          onChange={(amount) => onChange({ spent: 0 - amount })}
        />
      ) : (
        <>
          {renderNumberField('max', 'Maximum', AMOUNT_BOUNDS)}
          <NumberField
            label="Left"
            {...AMOUNT_BOUNDS}
            min={item.kind === 'hitPoints' ? -AMOUNT_BOUNDS.max : 0}
            value={getRemainingAmount(item)}
            onChange={(amount) => onChange({ spent: item.max - amount })}
          />
          {renderOptionalNumberField(
            'armourRating',
            item.kind === 'sdc' || item.kind === 'hitPoints' ? 'Natural A.R.' : 'A.R.',
            COUNT_BOUNDS,
          )}
        </>
      )}
      {!hasLocations &&
        parentCandidates.length > 0 &&
        renderReferenceSelect('partOf', 'Its main body', parentCandidates)}
    </div>
  );
}

export function ChanceFields({ item, onChange }: GearFieldsProps<Chance>) {
  const { renderNumberField, renderEnumSelect } = createFieldRenderers(item, onChange);
  return (
    <div class="pairs">
      {renderNumberField('percent', 'Percentage', COUNT_BOUNDS)}
      {renderEnumSelect('kind', 'Kind', { chance: 'A chance', bonus: 'A bonus to a chance' })}
    </div>
  );
}
