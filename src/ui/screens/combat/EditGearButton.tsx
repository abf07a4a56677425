import { applyActiveForm } from '../../../core/character/forms';
import type { GearListName } from '../../../core/character/gear';
import type { RollRequest } from '../../../core/character/roll-request';
import { findById } from '../../../core/id';
import type { CharacterHandle } from '../../../state/editing';
import { Button } from '../../controls/Button';
import { openScreen } from '../../navigation';

/** Opens the editor of the move, weapon, power, chance or counter that `request` refers to. */
export const EditGearButton = ({
  subject,
  request: { kind, id },
}: {
  subject: CharacterHandle;
  request: RollRequest;
}) =>
  kind === 'dice' ||
  (kind === 'move' && !findById(applyActiveForm(subject.character).moves, id)) ? null : (
    <Button onClick={() => openScreen('gear', { subject, list: `${kind}s` as GearListName, id })}>
      Edit
    </Button>
  );
