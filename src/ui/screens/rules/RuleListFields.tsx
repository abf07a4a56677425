import { CATALOG } from '../../../catalog/catalog';
import { type Character, getSkillName, type Rules } from '../../../core/character/character';
import { getEditableRuleLists } from '../../../core/rules/rule-lists';
import type { SwitchId } from '../../../core/rules/switches';
import { AddByName } from '../../controls/AddByName';
import { ToggleGroup } from '../../controls/ToggleGroup';

type Props = {
  character: Character;
  /** Shows the list of this rule alone. */
  only?: SwitchId;
  onChange: (patch: Partial<Rules>) => void;
};

export function RuleListFields({ character, only, onChange }: Props) {
  const isShown = (id: SwitchId) => !only || only === id;
  const { ownPicks, staticSkills, commonSkills } = getEditableRuleLists(character, CATALOG);
  const renderSkillList = (label: string, list: typeof staticSkills) =>
    list && (
      <ToggleGroup
        label={label}
        selected={list.chosen}
        extraOptions={list.offered}
        getLabel={(key) => getSkillName(character, key)}
        onChange={(keys) => onChange(list.toRulesPatch(keys))}
      />
    );
  return (
    <>
      {isShown('weaponPicks') && ownPicks && (
        <>
          <ToggleGroup
            label="The GM’s own kinds of W.P. pick"
            selected={ownPicks.chosen}
            onChange={(kinds) => onChange({ ownPicks: kinds })}
          />
          <AddByName
            label="A new kind of pick"
            existingNames={ownPicks.taken}
            onAdd={(kind) => onChange({ ownPicks: [...ownPicks.chosen, kind.toLowerCase()] })}
          />
        </>
      )}
      {isShown('staticSkills') && renderSkillList('The static skills', staticSkills)}
      {isShown('commonSkills') && renderSkillList('The common skills', commonSkills)}
    </>
  );
}
