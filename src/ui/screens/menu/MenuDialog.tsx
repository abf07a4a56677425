import { getEnabledFeatures } from '../../../core/rules/features';
import { installPrompt, isInstalled } from '../../../platform/device';
import { offlineStatus } from '../../../platform/offline-status';
import { isVibrationSupported } from '../../../platform/vibration';
import { isWakeLockSupported } from '../../../platform/wake-lock';
import { setSetting } from '../../../state/commands';
import { type CharacterHandle, createActiveCharacterHandle } from '../../../state/editing';
import { getSetting } from '../../../store/workspace';
import { app } from '../../app';
import { Reminders } from '../../components/Reminders';
import { Button } from '../../controls/Button';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { Icon } from '../../controls/Icon';
import { openScreen } from '../../navigation';
import { activeCharacter } from '../../session';

const DeviceSettings = () => (
  <div class="list">
    {isWakeLockSupported && (
      <Switch
        label="Keep the screen awake"
        isOn={getSetting(app.store, 'wakeLock')}
        onChange={(value) => setSetting(app, 'wakeLock', value)}
      />
    )}
    {isVibrationSupported && (
      <Switch
        label="Buzz on a roll"
        isOn={getSetting(app.store, 'vibration')}
        onChange={(value) => setSetting(app, 'vibration', value)}
      />
    )}
  </div>
);

const ICON_PATHS = {
  Characters: 'M12 11a4 4 0 1 0-.01 0M4 21c0-9 16-9 16 0',
  Edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  Share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  Rules: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',

  Tasks: 'M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18',
  Party: 'M9 11a3.5 3.5 0 1 0-.01 0M2 20c0-7 14-7 14 0M16 4a3.5 3.5 0 0 1 0 7m3 4c2 1 3 3 3 5',
  'Level up': 'M6 12l6-6 6 6M6 19l6-6 6 6',
  Categories: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
  Scan: 'M3 8V3h5m8 0h5v5m0 8v5h-5m-8 0H3v-5m4-4h10',
  Backup: 'M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6zM9 12l2 2 4-4',
  Help: 'M12 2a10 10 0 1 0 .01 0M9 9a3 3 0 1 1 4 3l-1 1v1m0 3v.01',
  Install: 'M7 2h10v20H7zM12 7v7m-3-3l3 3 3-3',
};

function MenuItem({ name, onSelect }: { name: keyof typeof ICON_PATHS; onSelect: () => void }) {
  const handleClick = () => {
    closeAllDialogs();
    onSelect();
  };
  return (
    <Button onClick={handleClick}>
      <Icon path={ICON_PATHS[name]} />
      {name}
    </Button>
  );
}

/**
 * Shows the browser's install prompt if one was captured, and otherwise the manual instructions.
 */
function startInstall() {
  const promptEvent = installPrompt.value;
  installPrompt.value = undefined;
  if (promptEvent) promptEvent.prompt();
  else openScreen('install');
}

function CharacterMenuItems({ subject }: { subject: CharacterHandle }) {
  const { categoryBuilder, tasks } = getEnabledFeatures(subject.character);
  return (
    <>
      <MenuItem name="Edit" onSelect={() => openScreen('editor', { subject })} />
      <MenuItem name="Share" onSelect={() => openScreen('share', { subject })} />

      <MenuItem name="Level up" onSelect={() => openScreen('levelUp', { subject })} />
      {categoryBuilder && (
        <MenuItem name="Categories" onSelect={() => openScreen('categories', { subject })} />
      )}
      {tasks && <MenuItem name="Tasks" onSelect={() => openScreen('tasks', { subject })} />}
    </>
  );
}

export function MenuDialog() {
  const subject = activeCharacter.value && createActiveCharacterHandle(app);
  return (
    <Dialog title="Menu">
      {subject && <Reminders subject={subject} />}
      <div class="menu">
        <MenuItem name="Characters" onSelect={() => openScreen('characters')} />
        {subject && <CharacterMenuItems subject={subject} />}
        <MenuItem name="Party" onSelect={() => openScreen('party')} />
        <MenuItem name="Rules" onSelect={() => openScreen('rules')} />
        <MenuItem name="Scan" onSelect={() => openScreen('scan')} />
        <MenuItem name="Backup" onSelect={() => openScreen('backup')} />
        <MenuItem name="Help" onSelect={() => openScreen('help')} />
        {!isInstalled && <MenuItem name="Install" onSelect={startInstall} />}
      </div>
      <DeviceSettings />
      <p class="row muted">
        <span class="grow">Tens {__APP_VERSION__}</span>
        {offlineStatus.value === 'ready' ? (
          <span class="ready">Ready offline</span>
        ) : (
          'Not saved for offline use'
        )}
      </p>
    </Dialog>
  );
}
