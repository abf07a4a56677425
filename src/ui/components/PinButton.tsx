import { isPinned } from '../../core/character/character';
import { togglePin } from '../../core/character/pins';
import type { RollRequest } from '../../core/character/roll-request';
import type { CharacterHandle } from '../../state/editing';
import { Button } from '../controls/Button';

export const PinButton = ({
  subject,
  request,
}: {
  subject: CharacterHandle;
  request: RollRequest;
}) => (
  <Button onClick={() => subject.edit((character) => togglePin(character, request))}>
    {isPinned(subject.character, request) ? 'Unpin' : '★ Pin'}
  </Button>
);
