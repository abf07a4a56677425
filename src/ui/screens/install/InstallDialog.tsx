import { isIos } from '../../../platform/device';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { openScreen } from '../../navigation';

const IosInstallSteps = () => (
  <>
    <ol>
      {app.savedCharacters.value.length > 0 && (
        <li>
          The installed app starts empty, so first take your characters along: save a backup, or
          copy a character’s link from Share.
        </li>
      )}
      <li>In Safari, tap Share, then Add to Home Screen.</li>
      <li>
        Open Tens from the home screen once while online, until its menu says “Ready offline”.
      </li>
      <li>There, paste a link or a sheet, or open the backup with Open file.</li>
    </ol>
    {app.savedCharacters.value.length > 0 && (
      <Button onClick={() => openScreen('backup')}>Make a backup</Button>
    )}
  </>
);

export const InstallDialog = () => (
  <Dialog title="Install Tens">
    <p>Installed, Tens opens from your home screen and needs no signal.</p>
    {isIos ? (
      <IosInstallSteps />
    ) : (
      <ol>
        <li>In the browser’s menu, choose Install app or Add to Home screen.</li>
        <li>Open Tens once while online, until its menu says “Ready offline”.</li>
      </ol>
    )}
  </Dialog>
);
