import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../core/character/attribute';
import { type Character, getSkillName } from '../../../core/character/character';
import type { RollRequest } from '../../../core/character/roll-request';
import { TIERS } from '../../../core/character/skill';
import { getRollParameters, toCategoryRequest } from '../../../core/rating/roll-parameters';
import { formatCheckTarget } from '../../components/result/summary';
import { Button } from '../../controls/Button';
import { SegmentedControl, Select } from '../../controls/Choices';
import { NumberField, OptionalNumberField } from '../../controls/Fields';
import { AddSelect, ToggleGroup } from '../../controls/ToggleGroup';

type Props = {
  character: Character;
  request: RollRequest;
  onChange: (request: RollRequest) => void;
};

/** Inputs for the per-roll options that the enabled rules allow. */
export function RuleOptionFields({ character, request, onChange }: Props) {
  const options = getRollParameters(character, request);
  const {
    category,
    attribute,
    tier,
    alternativeCategories: categoriesInstead,
    multiple,
    helpers,
  } = options;
  const { numberToMeet, base, betterUntrainedRoll: higherDefault } = options;
  const isDefault = request.kind === 'default';
  const updateRequest = (patch: Partial<RollRequest>) => onChange({ ...request, ...patch });
  return (
    <>
      {isDefault && (
        <p class="muted">An untrained roll is for what anyone could try. That is the GM’s call.</p>
      )}
      {category && (
        <Select
          label="Category that suits the approach"
          options={category.choices}
          value={category.chosen}
          onChange={(id) => updateRequest({ id })}
        />
      )}
      {attribute && (
        <SegmentedControl
          label="Attribute"
          options={ATTRIBUTES}
          getLabel={(option) => ATTRIBUTE_NAMES[option]}
          value={attribute}
          onChange={(attribute) => updateRequest({ attribute })}
        />
      )}
      {tier && (
        <SegmentedControl
          label="Tier"
          options={TIERS}
          value={tier}
          onChange={(tier) => updateRequest({ tier })}
        />
      )}
      {categoriesInstead && (
        <AddSelect
          label="Roll a trained category instead"
          prompt="By a category…"
          names={categoriesInstead}
          onAdd={(trainedCategory) => onChange(toCategoryRequest(request, trainedCategory))}
        />
      )}
      {multiple && (
        <SegmentedControl
          label={isDefault ? 'Multiple' : 'Multiple, from easy to hard'}
          options={multiple.choices}
          getLabel={(option) => `× ${option}`}
          value={multiple.chosen}
          onChange={(multiple) => updateRequest({ multiple })}
        />
      )}
      {helpers && (
        <ToggleGroup
          label="Helpers"
          selected={helpers.chosen}
          primaryOptions={helpers.defaults}
          extraOptions={helpers.others}
          getLabel={category ? undefined : (key) => getSkillName(character, key)}
          onChange={(helpers) => updateRequest({ helpers })}
        />
      )}
      {numberToMeet !== undefined && (
        <>
          <SegmentedControl
            label="Number to meet"
            options={[4, 8, 14, 17]}
            value={numberToMeet}
            onChange={(targetNumber) => updateRequest({ against: targetNumber })}
          />
          <OptionalNumberField
            label="Another number"
            min={0}
            value={request.against ?? null}
            onChange={(targetNumber) => updateRequest({ against: targetNumber ?? undefined })}
          />
        </>
      )}
      {base !== undefined && (
        <>
          <SegmentedControl
            label="The GM’s base, from very hard to easy"
            options={[10, 25, 40, 60, 70]}
            value={base}
            onChange={(base) => updateRequest({ base })}
          />
          <NumberField
            label="Another base"
            min={0}
            value={base}
            onChange={(base) => updateRequest({ base })}
          />
        </>
      )}
      {higherDefault && (
        <Button onClick={() => onChange(higherDefault.request)}>
          Roll untrained, which is higher: {formatCheckTarget(higherDefault.check)}
        </Button>
      )}
    </>
  );
}
