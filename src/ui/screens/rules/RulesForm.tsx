import {
  findPreset,
  getNoEffectReason,
  listSwitchesBySource,
  PRESETS,
} from '../../../core/rules/presets';
import { setSwitch } from '../../../core/rules/rule-lists';
import { RULE_SOURCES, SWITCH_DESCRIPTIONS } from '../../../core/rules/switch-descriptions';
import type { RulesHandle } from '../../../state/table-rules';
import { Button } from '../../controls/Button';
import { Switch } from '../../controls/Choices';
import { IncrementalList } from '../../controls/Lists';
import { RuleRow } from './RuleRow';

const SWITCH_SECTIONS = Object.entries(RULE_SOURCES).map(
  ([source, title]) => [`From “${title}”`, listSwitchesBySource(source)] as const,
);

/** The presets, and a switch for each rule. */
export function RulesForm({ handle }: { handle: RulesHandle }) {
  const {
    rules: { enabled },
    update,
  } = handle;
  const preset = findPreset(enabled);
  return (
    <>
      <div class="pairs">
        {Object.values(PRESETS).map((option) => (
          <Button
            key={option.name}
            aria-pressed={option === preset}
            onClick={() => update?.({ enabled: option.enabled })}
          >
            {option.name}
          </Button>
        ))}
      </div>
      {SWITCH_SECTIONS.map(([title, switchIds], index) => (
        <section class="stack" key={title}>
          <h3>{title}</h3>
          <IncrementalList rows={switchIds} initialRowCount={index ? 0 : 8}>
            {(id) => (
              <RuleRow key={id} id={id} rulesHandle={handle}>
                <Switch
                  label={SWITCH_DESCRIPTIONS[id].name}
                  help={SWITCH_DESCRIPTIONS[id].help}
                  note={getNoEffectReason(enabled, id)}
                  isOn={enabled.includes(id)}
                  onChange={(isOn) => update?.({ enabled: setSwitch(enabled, id, isOn) })}
                />
              </RuleRow>
            )}
          </IncrementalList>
        </section>
      ))}
    </>
  );
}
