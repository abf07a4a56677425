import { formatSigned } from '../../../core/rating/term';
import { getCheckBonus } from '../../../core/roll/check';
import { withModifier } from '../../../core/roll/modifiers';
import type { RollAction } from '../../../state/rolling';
import { Button } from '../../controls/Button';
import { getDockModifiers, performRoll } from '../../session';

type Props = {
  action: RollAction;
  caption?: string;
  manualDie?: number | null;
  onRolled?: () => void;
};

/** A d20 roll of an exchange's target, with its bonus under the dock's modifier. */
export function DefenceButton({ action, caption, manualDie = null, onRolled }: Props) {
  const check = action.buildSpec()?.checks[0];
  if (!check) return null;
  const modified = withModifier(check, getDockModifiers());
  function handleClick() {
    onRolled?.();
    performRoll(action, [manualDie]);
  }
  return (
    <Button
      class={modified.modifier ? 'modified' : ''}
      disabled={Number.isNaN(manualDie)}
      onClick={handleClick}
    >
      {caption ?? check.label} <b>{formatSigned(getCheckBonus(modified))}</b>
    </Button>
  );
}
