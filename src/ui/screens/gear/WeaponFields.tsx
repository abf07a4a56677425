import { WEAPON_KIND_NAMES } from '../../../catalog/standard-gear';
import { applyActiveForm } from '../../../core/character/forms';
import { type FireMode, WEAPON_KINDS, type Weapon } from '../../../core/character/gear';
import { createNameMatcher, updateGearItem, withAmmo } from '../../../core/character/gear-edits';
import { createFireMode } from '../../../core/character/gear-factories';
import { findGearOwnerId } from '../../../core/character/gear-owners';
import { isProficiency, sumBonusesTo, withBonus } from '../../../core/character/skill';
import { buildCombatRoll } from '../../../core/combat/combat-roll';
import {
  needsProficiencyChoice,
  toProficiencyPatch,
} from '../../../core/combat/proficiency-matching';
import { DEFAULT_FIRE_MODES } from '../../../core/combat/weapons';
import { createUniqueId, findById, updateById, withoutId } from '../../../core/id';
import { AddByName } from '../../controls/AddByName';
import { Button } from '../../controls/Button';
import { SegmentedControl, Select, Switch } from '../../controls/Choices';
import { NumberField } from '../../controls/Fields';
import { RemoveButton } from '../../controls/Lists';
import {
  AMOUNT_BOUNDS,
  COUNT_BOUNDS,
  createFieldRenderers,
  type GearFieldsProps,
} from './field-renderers';
import { UniqueNameField } from './GearEditorFrame';
import { listOwnerCounters } from './gear-owner';
import { ProficiencyQuestion } from './ProficiencyQuestion';

function FireModeFields({
  subject,
  formId,
  item: { id, fireModes },
  onChange,
}: GearFieldsProps<Weapon>) {
  const addFireMode = (fireMode: FireMode) =>
    onChange({
      fireModes: [...fireModes, { ...fireMode, id: createUniqueId(fireMode.id, fireModes) }],
    });
  const removeFireMode = (fireMode: FireMode) =>
    subject.edit(
      (previous) =>
        updateGearItem(previous, formId, 'weapons', id, {
          fireModes: withoutId(fireModes, fireMode.id),
        }),
      `${fireMode.name} was removed.`,
    );
  return (
    <>
      <h3>Ways to fire</h3>
      {fireModes.map((fireMode) => {
        const updateFireMode = (patch: Partial<FireMode>) =>
          onChange({ fireModes: updateById(fireModes, fireMode.id, patch) });
        const { renderNumberField, renderDiceField } = createFieldRenderers(
          fireMode,
          updateFireMode,
        );
        return (
          <fieldset key={fireMode.id} class="panel stack" aria-label={fireMode.name}>
            <div class="row bottom">
              <div class="grow">
                <UniqueNameField
                  label="Way"
                  item={fireMode}
                  siblings={fireModes}
                  onRename={(name) => updateFireMode({ name })}
                />
              </div>
              <RemoveButton name={fireMode.name} onClick={() => removeFireMode(fireMode)} />
            </div>
            <div class="pairs">
              {renderNumberField('bonus', 'Bonus')}
              {renderDiceField('damage', 'Dice', 'the same')}
              {renderNumberField('shots', 'Shots', COUNT_BOUNDS)}
              {renderNumberField('actions', 'Actions', COUNT_BOUNDS)}
            </div>
            <Switch
              label="Halves the W.P. bonus"
              isOn={fireMode.halvesProficiency}
              onChange={(halvesProficiency) => updateFireMode({ halvesProficiency })}
            />
          </fieldset>
        );
      })}
      <div class="row wrap">
        {DEFAULT_FIRE_MODES.map((fireMode) => (
          <Button
            key={fireMode.id}
            disabled={fireModes.some(createNameMatcher(fireMode.name))}
            onClick={() => addFireMode(fireMode)}
          >
            + {fireMode.name}
          </Button>
        ))}
      </div>
      <AddByName
        label="Another way"
        existingNames={fireModes.map(({ name }) => name)}
        onAdd={(name) => addFireMode(createFireMode(name))}
      />
    </>
  );
}

export function WeaponFields(props: GearFieldsProps<Weapon>) {
  const { subject, formId, item: weapon, onChange } = props;
  const {
    renderNumberField,
    renderOptionalNumberField,
    renderDiceField,
    renderEnumSelect,
    renderReferenceSelect,
  } = createFieldRenderers(weapon, onChange);
  const { character } = subject;
  const counters = listOwnerCounters(props);
  const ammo = findById(counters, weapon.ammoId);
  const partners = applyActiveForm({ ...character, formId }).weapons.filter(
    ({ id }) => id !== weapon.id,
  );
  const proficiencies = character.skills.filter(
    (skill) => isProficiency(skill) || skill.id === weapon.proficiencyId,
  );
  const bonusTargets = new Set([
    'strike',
    'parry',
    'damage',
    ...(weapon.kind === 'thrown' ? ['throw'] : []),
    ...weapon.bonuses.map(({ to }) => to),
  ]);
  function setAmmoCapacity(max: number) {
    if (!ammo) return max && subject.edit((previous) => withAmmo(previous, formId, weapon.id, max));
    const ownerFormId = findGearOwnerId({ ...character, formId }, 'counters', ammo.id);
    subject.edit((previous) => updateGearItem(previous, ownerFormId, 'counters', ammo.id, { max }));
  }
  return (
    <>
      <SegmentedControl<Weapon['kind']>
        label={
          weapon.kind
            ? `Your Strike ${weapon.kind === 'ranged' ? 'does not add' : 'adds'} to it`
            : 'Which kind is it?'
        }
        options={WEAPON_KINDS}
        getLabel={(kind) => WEAPON_KIND_NAMES[kind ?? 'melee']}
        value={weapon.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <ProficiencyQuestion subject={subject} formId={formId} weapon={weapon} />
      <div class="pairs">
        {renderDiceField('damage', 'Damage')}
        {!needsProficiencyChoice(character, weapon) && (
          <Select
            label="W.P."
            options={[null, ...proficiencies.map(({ id }) => id)]}
            getLabel={(id) => findById(proficiencies, id)?.name ?? 'None'}
            value={weapon.proficiencyId}
            onChange={(id) => onChange(toProficiencyPatch(id))}
          />
        )}
        {[...bonusTargets].map((target) => (
          <NumberField
            key={target}
            label={`Own ${target} bonus`}
            value={sumBonusesTo(weapon.bonuses, target)}
            onChange={(amount) => onChange({ bonuses: withBonus(weapon.bonuses, target, amount) })}
          />
        ))}
        {renderNumberField('actions', 'Actions', COUNT_BOUNDS)}
        {renderOptionalNumberField('range', 'Range', AMOUNT_BOUNDS)}
        {renderEnumSelect('rangeUnit', 'Unit', { ft: 'ft', m: 'm' })}
        <NumberField
          label="Full load"
          {...AMOUNT_BOUNDS}
          placeholder="not counted"
          value={ammo?.max ?? 0}
          onChange={setAmmoCapacity}
        />
        {renderReferenceSelect(
          'ammoId',
          'Ammunition',
          counters.filter(
            (counter) => counter === ammo || ['ammo', 'ppe', 'isp', 'other'].includes(counter.kind),
          ),
        )}
        {partners.length > 0 && (
          <Select
            label="Paired with"
            options={[undefined, ...partners.map(({ id }) => id)]}
            getLabel={(id) => findById(partners, id)?.name ?? 'None'}
            value={findById(partners, weapon.pairedId)?.id}
            onChange={(pairedId) => onChange({ pairedId })}
          />
        )}
      </div>
      {findById(partners, weapon.pairedId) &&
        !buildCombatRoll(
          { ...character, formId },
          { kind: 'weapon', id: weapon.id, use: 'paired' },
        ) && (
          <p role="alert">
            These two cannot strike as a pair. Both need damage dice in the same unit: S.D.C. or
            M.D.
          </p>
        )}
      <FireModeFields {...props} />
    </>
  );
}
