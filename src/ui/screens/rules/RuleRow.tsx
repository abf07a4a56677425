import type { ComponentChildren } from 'preact';
import { SWITCH_DESCRIPTIONS } from '../../../core/rules/switch-descriptions';
import type { SwitchId } from '../../../core/rules/switches';
import type { RulesHandle } from '../../../state/table-rules';
import { Button } from '../../controls/Button';
import { Icon, INFO_ICON_PATH } from '../../controls/Icon';
import { openScreen } from '../../navigation';
import './rules.css';

type Props = { id: SwitchId; rulesHandle: RulesHandle; children: ComponentChildren };

/** A row of a list about the rule `id`, with the button that opens its page. */
export const RuleRow = ({ id, rulesHandle, children }: Props) => (
  <div class="rule-row">
    <Button
      class="plain"
      aria-label={`About ${SWITCH_DESCRIPTIONS[id].name}`}
      onClick={() => openScreen('rulePage', { id, rulesHandle })}
    >
      <Icon path={INFO_ICON_PATH} />
    </Button>
    {children}
  </div>
);
