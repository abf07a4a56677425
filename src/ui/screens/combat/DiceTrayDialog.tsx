import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { parseFaces } from '../../../core/roll/parse-faces';
import { parseFormula } from '../../../core/roll/parse-formula';
import { createCombatAction } from '../../../state/combat';
import type { CharacterHandle } from '../../../state/editing';
import { DiceRange, validateFormulaInput } from '../../components/DiceDetails';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { TextField } from '../../controls/Fields';
import { performRoll } from '../../session';
import { ManualDiceField } from './ManualDiceField';
import './combat.css';

const DICE_PRESETS = ['1D4', '1D6', '2D6', '3D6', '1D8', '1D10', '1D20', '1D100'];
const trayFormula = signal('');

export function DiceTrayDialog({ subject }: { subject: CharacterHandle }) {
  const formulaText = trayFormula.value;
  const formula = parseFormula(formulaText, { level: subject.character.level, point: 1 });
  const [facesText, setFacesText] = useState('');
  const faces = formula.ok ? parseFaces(facesText, formula.value) : formula;
  function submitRoll(dice: string, manualFaces?: number[]) {
    closeAllDialogs();
    performRoll(createCombatAction(subject, { kind: 'dice', id: dice }), manualFaces);
  }
  const error = validateFormulaInput(formulaText);
  const footer = (
    <Button
      class="primary"
      disabled={!faces.ok}
      onClick={() => faces.ok && submitRoll(formulaText.trim(), faces.value)}
    >
      Roll
    </Button>
  );
  return (
    <Dialog title="Dice tray" footer={footer}>
      <div class="fields attributes">
        {DICE_PRESETS.map((dice) => (
          <Button key={dice} class="tight" onClick={() => submitRoll(dice)}>
            {dice}
          </Button>
        ))}
      </div>
      <TextField
        label="Formula"
        placeholder="1D4x10+5"
        value={formulaText}
        onChange={(input) => (trayFormula.value = input)}
      />
      {error && <p role="alert">{error}</p>}
      {formula.ok && <DiceRange formula={formula.value} />}
      {formula.ok && (
        <ManualDiceField formula={formula.value} value={facesText} onChange={setFacesText} />
      )}
    </Dialog>
  );
}
