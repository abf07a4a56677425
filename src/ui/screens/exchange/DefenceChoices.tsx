import { useState } from 'preact/hooks';
import { parseFace } from '../../../core/roll/parse-faces';
import type { RollAction } from '../../../state/rolling';
import { DefenceButton } from '../../components/fight/DefenceButton';
import { closeDialog } from '../../controls/dialog-stack';
import { NumberField, TextField } from '../../controls/Fields';
import { dockModifierState } from '../../session';

const parseOwnDie = (text: string) => (text.trim() ? parseFace(text.trim(), 20) : null);

/** The dialog's rolls, with a modifier and a field for a die rolled by hand. A roll closes the dialog. */
export function useDefenceChoices(actions: RollAction[]) {
  const [dieText, setDieText] = useState('');
  const { amount } = dockModifierState.d20;
  const fields = (
    <div class="pairs">
      <NumberField
        label="Defence modifier"
        value={amount.value}
        onChange={(value) => (amount.value = value)}
      />
      <TextField
        label="Own d20"
        isNumeric
        placeholder="Rolled here"
        value={dieText}
        validate={(text) => (Number.isNaN(parseOwnDie(text)) ? 'A d20 reads 1 to 20.' : undefined)}
        onChange={setDieText}
      />
    </div>
  );
  const buttons = actions.map((action, index) => (
    <DefenceButton
      key={index}
      action={action}
      manualDie={parseOwnDie(dieText)}
      onRolled={closeDialog}
    />
  ));
  return { fields, buttons };
}
