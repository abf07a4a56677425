import { useState } from 'preact/hooks';
import { applyActiveForm } from '../../../core/character/forms';
import type { RollRequest } from '../../../core/character/roll-request';
import { buildCombatRoll } from '../../../core/combat/combat-roll';
import { getPowerCost, getTreatmentBonus } from '../../../core/combat/roll-prompts';
import { findById } from '../../../core/id';
import { parseFaces } from '../../../core/roll/parse-faces';
import { createCombatAction, shouldAskPsionicSave } from '../../../state/combat';
import type { CharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { CheckDialog } from '../../components/CheckDialog';
import { DiceDetails, DiceRange } from '../../components/DiceDetails';
import { PinButton } from '../../components/PinButton';
import { Button } from '../../controls/Button';
import { SegmentedControl } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { OptionalNumberField } from '../../controls/Fields';
import { formatError } from '../../error-messages';
import { performRoll } from '../../session';
import { EditGearButton } from './EditGearButton';
import { ManualDiceField } from './ManualDiceField';
import { PsionicSaveDialog } from './PsionicSaveDialog';

const TARGET_NUMBER_PRESETS = [9, 10, 11, 12, 13, 14, 15, 16];
const COST_PRESETS = [1, 2, 3, 4, 5, 6, 8, 10];

export function CombatOptionsDialog({
  subject,
  request: initialRequest,
}: {
  subject: CharacterHandle;
  request: RollRequest;
}) {
  const [request, setRequest] = useState(initialRequest);
  const [facesText, setFacesText] = useState('');
  if (shouldAskPsionicSave(app, subject.character, request))
    return <PsionicSaveDialog subject={subject} request={request} />;
  const preparedRoll = buildCombatRoll(subject.character, request);
  if (!preparedRoll)
    return <Dialog title="Roll not available">That roll can no longer be made.</Dialog>;
  const { spec, error } = preparedRoll;
  const {
    label,
    formula,
    isDoubled,
    checks: [check],
  } = spec;
  const action = createCombatAction(subject, request);
  const price = getPowerCost(subject.character, request);
  const isCostMissing = price?.cost === null && request.cost === undefined;
  const isRollDisabled = isCostMissing || !!error;
  const setCost = (cost: number | null) => setRequest({ ...request, cost: cost ?? undefined });
  const weapon =
    request.use === 'strike'
      ? findById(applyActiveForm(subject.character).weapons, request.id)
      : undefined;
  const optionFields = (
    <>
      {price?.cost === null && (
        <SegmentedControl
          label={`${price.unit} to spend`}
          options={COST_PRESETS}
          value={request.cost}
          onChange={(cost) => setCost(cost ?? null)}
        />
      )}
      {price && (
        <OptionalNumberField
          label={`Cost in ${price.unit}`}
          min={0}
          value={request.cost ?? price.cost}
          onChange={setCost}
        />
      )}
      {error && <p role="alert">{formatError(error)}</p>}
      {!!weapon?.fireModes.length && (
        <SegmentedControl
          label="Way to fire"
          options={['', ...weapon.fireModes.map(({ id }) => id)]}
          getLabel={(id) => findById(weapon.fireModes, id)?.name ?? 'single'}
          value={request.fireModeId ?? weapon.fireModeId ?? ''}
          onChange={(fireModeId) => setRequest({ ...request, fireModeId })}
        />
      )}
    </>
  );
  const editButton = <EditGearButton subject={subject} request={initialRequest} />;

  if (check) {
    const setTargetNumber = (targetNumber: number | null) =>
      setRequest({ ...request, against: targetNumber ?? undefined });
    const isTreatment = getTreatmentBonus(subject.character, request) !== undefined;
    return (
      <CheckDialog
        subject={subject}
        baseCheck={check}
        action={action}
        pinRequest={initialRequest}
        isAwaitingInput={isRollDisabled || (isTreatment && request.base === undefined)}
        footerButtons={editButton}
      >
        {optionFields}
        {formula && !isCostMissing && <DiceRange formula={formula} />}
        {isTreatment && (
          <OptionalNumberField
            label="The treatment’s chance, %"
            min={0}
            max={100}
            value={request.base ?? null}
            onChange={(base) => setRequest({ ...request, base: base ?? undefined })}
          />
        )}
        {check.method === 'd20' && (
          <>
            <SegmentedControl
              label="Number to meet"
              options={TARGET_NUMBER_PRESETS}
              value={check.against}
              onChange={setTargetNumber}
            />
            <OptionalNumberField
              label="Another number"
              min={0}
              value={check.against}
              onChange={setTargetNumber}
            />
          </>
        )}
      </CheckDialog>
    );
  }

  const faces = formula && parseFaces(facesText, formula);
  function handleRoll() {
    closeAllDialogs();
    performRoll(action, faces?.ok ? faces.value : []);
  }
  const footer = (
    <>
      {editButton}
      {request.kind !== 'dice' && <PinButton subject={subject} request={initialRequest} />}
      <Button class="primary" disabled={isRollDisabled || faces?.ok === false} onClick={handleRoll}>
        {formula ? 'Roll' : 'Use'}
      </Button>
    </>
  );
  return (
    <Dialog title={label} footer={footer}>
      {optionFields}
      {formula && (
        <DiceDetails
          formula={formula}
          isDoubled={isDoubled}
          onChange={(isDoubled) => setRequest({ ...request, isDoubled })}
        />
      )}
      {formula && <ManualDiceField formula={formula} value={facesText} onChange={setFacesText} />}
    </Dialog>
  );
}
