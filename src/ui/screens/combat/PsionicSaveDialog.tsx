import type { RollRequest } from '../../../core/character/roll-request';
import { PSIONIC_SAVE_TARGETS } from '../../../core/combat/roll-prompts';
import { setPsionicSaveTarget } from '../../../state/combat';
import type { CharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { SegmentedControl } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';

export const PsionicSaveDialog = ({
  subject,
  request,
}: {
  subject: CharacterHandle;
  request: RollRequest;
}) => (
  <Dialog title="Save against psionics">
    <p>
      This character has I.S.P. Most need 15, and a psychic 12 or 10. Set up can change it later.
    </p>
    <SegmentedControl
      label="The save needs"
      options={PSIONIC_SAVE_TARGETS}
      value={0}
      onChange={(targetNumber) => setPsionicSaveTarget(app, subject, request, targetNumber)}
    />
  </Dialog>
);
