import { CATALOG } from '../../../catalog/catalog';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../core/character/attribute';
import { CATEGORIES } from '../../../core/character/category';
import { type Character, getSkillName } from '../../../core/character/character';
import { type Skill, TIERS } from '../../../core/character/skill';
import { getGrantedBonuses } from '../../../core/rules/by-the-book';
import { listRelevantSkillFields } from '../../../core/rules/skill-fields';
import { BonusListEditor } from '../../components/BonusListEditor';
import { SegmentedControl, Switch } from '../../controls/Choices';
import { ToggleGroup } from '../../controls/ToggleGroup';

type Props = { character: Character; skill: Skill; onChange: (patch: Partial<Skill>) => void };

function HelperToggles({ character, skill, onChange, skillKeys }: Props & { skillKeys: string[] }) {
  const bonusSourceKeys = getGrantedBonuses(character.skills, skill).map(
    ({ source }) => source.key,
  );
  const selectedKeys = [...new Set([...skill.helpers, ...bonusSourceKeys])].filter(
    (key) => !skill.droppedHelpers.includes(key),
  );
  const handleChange = (keys: string[]) =>
    onChange({
      helpers: keys.filter((key) => !bonusSourceKeys.includes(key)),
      droppedHelpers: bonusSourceKeys.filter((key) => !keys.includes(key)),
    });
  return (
    <ToggleGroup
      label="Helped by"
      getLabel={(key) => getSkillName(character, key)}
      primaryOptions={bonusSourceKeys}
      selected={selectedKeys}
      extraOptions={skillKeys}
      onChange={handleChange}
    />
  );
}

/**
 * Inputs for the skill properties that optional rules and contests read. A rule's input is shown
 * only while that rule is enabled.
 */
export function SkillRelationFields(props: Props) {
  const { character, skill, onChange } = props;
  const skillKeys = [...new Set([...character.skills, ...CATALOG].map(({ key }) => key))];
  const relevantFields = listRelevantSkillFields(character);
  const getLabel = (key: string) => getSkillName(character, key);
  return (
    <>
      {relevantFields.includes('attribute') && (
        <SegmentedControl
          label="Usual attribute"
          options={ATTRIBUTES}
          getLabel={(id) => ATTRIBUTE_NAMES[id]}
          value={skill.attribute}
          onChange={(attribute) => onChange({ attribute })}
        />
      )}
      {relevantFields.includes('tier') && (
        <SegmentedControl
          label="Tier"
          options={TIERS}
          value={skill.tier}
          onChange={(tier) => onChange({ tier })}
        />
      )}
      <ToggleGroup
        label="Categories"
        selected={skill.categories}
        extraOptions={CATEGORIES}
        onChange={(categories) => onChange({ categories })}
      />
      <BonusListEditor
        label="Bonuses to other skills"
        bonuses={skill.grantedBonuses}
        skillKeys={skillKeys}
        getLabel={getLabel}
        onChange={(grantedBonuses) => onChange({ grantedBonuses })}
      />
      {relevantFields.includes('helpers') && <HelperToggles {...props} skillKeys={skillKeys} />}
      {relevantFields.includes('covers') && (
        <ToggleGroup
          label="Covers"
          getLabel={getLabel}
          selected={skill.covers}
          extraOptions={skillKeys}
          onChange={(covers) => onChange({ covers })}
        />
      )}
      <ToggleGroup
        label="Opposed by"
        getLabel={getLabel}
        selected={skill.opposedBy}
        extraOptions={skillKeys}
        onChange={(opposedBy) => onChange({ opposedBy })}
      />
      <div class="list">
        <Switch
          label="Perception can oppose it"
          isOn={skill.perceptionOpposes}
          onChange={(perceptionOpposes) => onChange({ perceptionOpposes })}
        />
      </div>
    </>
  );
}
