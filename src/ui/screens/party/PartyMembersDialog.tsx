import { getCharacterName } from '../../../core/character/character';
import { setPartyMembership } from '../../../state/fight';
import { getSetting } from '../../../store/workspace';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs, openDialog } from '../../controls/dialog-stack';
import { IncrementalList } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { hasParty, selectTab } from '../../session';
import { AddFoesDialog } from './AddFoesDialog';

function handleDone() {
  closeAllDialogs();
  if (hasParty.value) selectTab('party');
}

export const PartyMembersDialog = () => (
  <Dialog
    title="Who is in the party"
    footer={
      <>
        <Button
          disabled={!app.savedCharacters.value.length}
          onClick={() =>
            setPartyMembership(
              app,
              app.savedCharacters.value.map(({ id }) => id),
              true,
            )
          }
        >
          Everyone
        </Button>
        <Button class="primary" onClick={handleDone}>
          Done
        </Button>
      </>
    }
  >
    {!app.savedCharacters.value.length && (
      <p class="muted">
        Scan each player’s code, or paste their link or sheet. Then switch them on here.
      </p>
    )}
    <div class="row even">
      <Button onClick={() => openScreen('scan', { intoParty: true })}>Scan</Button>
      <Button onClick={() => openScreen('addCharacter')}>Paste a player</Button>
      <Button onClick={() => openDialog(<AddFoesDialog />)}>Add foes</Button>
    </div>

    <IncrementalList rows={app.savedCharacters.value}>
      {(member) => (
        <Switch
          key={member.id}
          label={getCharacterName(member)}
          isOn={getSetting(app.store, 'partyIds').includes(member.id)}
          onChange={() =>
            setPartyMembership(
              app,
              [member.id],
              !getSetting(app.store, 'partyIds').includes(member.id),
            )
          }
        />
      )}
    </IncrementalList>
    <Button onClick={() => openScreen('rules')}>Rules</Button>
  </Dialog>
);
