import { useMemo } from 'preact/hooks';
import { BLANK_CHARACTER } from '../../../catalog/blank-character';
import { ensureRules } from '../../../core/advancement/table-rules';
import { type Character, getCharacterName } from '../../../core/character/character';
import { buildRuleExample } from '../../../core/rules/examples';
import { getNoEffectReason } from '../../../core/rules/presets';
import { setSwitch } from '../../../core/rules/rule-lists';
import { RULE_SOURCES, SWITCH_DESCRIPTIONS } from '../../../core/rules/switch-descriptions';
import type { SwitchId } from '../../../core/rules/switches';
import { createRulesHandle } from '../../../state/table-rules';
import { app } from '../../app';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { AfterPaint } from '../../controls/incremental-render';
import { ListItem } from '../../controls/Lists';
import type { ScreenProps } from '../../navigation';
import { ComparisonTable } from './ComparisonTable';
import { getSample } from './example-sample';
import { RuleListFields } from './RuleListFields';
import { RulesNotice } from './RulesNotice';
import { RULE_EXPLANATIONS } from './rule-explanations';
import { WorkedExample } from './WorkedExample';
import './rules.css';

function useRuleExample(character: Character | undefined, id: SwitchId, rollLabel?: string) {
  return useMemo(
    () => character && buildRuleExample(character, id, rollLabel),
    [character, id, rollLabel],
  );
}

export function RulePageDialog({ id, subject, rulesHandle, rollLabel }: ScreenProps['rulePage']) {
  const handle = useMemo(
    () => rulesHandle ?? createRulesHandle(app, subject ? 'character' : 'everyone', subject),
    [],
  );
  const { rules, members, update } = handle;
  const member = members[0]?.character;
  const character = useMemo(() => member && ensureRules(member, rules), [member, rules]);
  const ownExample = useRuleExample(character, id, rollLabel);
  // The sample may lack what the table's own lists name, so its example uses the default rules.
  const sample = ownExample ? undefined : getSample(BLANK_CHARACTER.rules);
  const example = useRuleExample(sample, id) ?? ownExample;
  const { name, source, rule } = SWITCH_DESCRIPTIONS[id];
  const { what, why } = RULE_EXPLANATIONS[id];
  const isOn = rules.enabled.includes(id);
  const noEffectReason = getNoEffectReason(rules.enabled, id);
  return (
    <Dialog title={name} isTall notice={update && <RulesNotice handle={handle} />}>
      <div class="list">
        {update ? (
          <Switch
            label={name}
            caption={isOn ? 'This rule is on' : 'This rule is off'}
            help={
              members[1]
                ? `For ${members.length} characters.`
                : member && `For ${getCharacterName(member)}.`
            }
            note={noEffectReason}
            isOn={isOn}
            onChange={(nextIsOn) => update({ enabled: setSwitch(rules.enabled, id, nextIsOn) })}
          />
        ) : (
          <ListItem
            title={isOn ? 'On in these rules' : 'Off in these rules'}
            detail={noEffectReason}
          />
        )}
        <div class="stack explanation">
          <p>{what}</p>
          <p>
            <b>Why:</b> {why}
          </p>
          <small class="muted">
            From “{RULE_SOURCES[source]}”{rule && `, rule ${rule}`}
          </small>
        </div>
      </div>
      {example && (
        <>
          <h3>
            For {getCharacterName((sample ?? character) as Character)}
            {sample && ', the sample'}
          </h3>
          <WorkedExample example={example} />
        </>
      )}
      <AfterPaint
        render={() => (
          <>
            {update && (
              <RuleListFields
                character={character ?? { ...BLANK_CHARACTER, rules }}
                only={id}
                onChange={update}
              />
            )}
            {character && <h3>Your sheet, and this table</h3>}
            {character && <ComparisonTable character={character} rulesHandle={handle} />}
          </>
        )}
      />
    </Dialog>
  );
}
