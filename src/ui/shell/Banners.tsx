import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { isIosTab } from '../../platform/device';
import { offlineStatus, pendingUpdate } from '../../platform/offline-status';
import { copyToClipboard } from '../../platform/share';
import { flushCommands } from '../../state/commands';
import { app } from '../app';
import { formatDamagedRecord } from '../components/damaged-record-text';
import { Button } from '../controls/Button';
import { isDialogOpen } from '../controls/dialog-stack';
import { CROSS_ICON_PATH, Icon } from '../controls/Icon';
import { openScreen } from '../navigation';
import { activeCharacter, isPreview, showError, showNotice } from '../session';

type Banner = {
  text: string;
  actions: Record<string, () => void>;
  isError?: boolean;
  isPersistent?: boolean;
};

const { hasWriteFailed, isOutdated, loadStatus, damaged, recoveredFrom } = app.persistence;

const isPaneBannerMounted = signal(false);
const dismissedTexts = signal<string[]>([]);

async function saveAndUpdate() {
  if (!(await flushCommands(app)))
    showError('Some changes are not saved. Export them before you update.');
  else pendingUpdate.value?.();
}

/** Without clipboard access, as on a LAN address, opens the Share screen for manual copying. */
async function copyCurrentUrl() {
  if (await copyToClipboard(location.href)) showNotice({ text: 'Copied.' });
  else if (activeCharacter.value) openScreen('share');
}

/** Yields the applicable banners, highest priority first. */
function* generateBanners(): Generator<Banner> {
  const persistentError = { isError: true, isPersistent: true };
  if (isOutdated.value) {
    const reloadAction = { Reload: () => location.reload() };
    yield hasWriteFailed.value
      ? {
          ...persistentError,
          text: 'Not saved: Tens was updated in another tab. Export your changes, then reload.',
          actions: { Export: () => openScreen('backup'), ...reloadAction },
        }
      : {
          ...persistentError,
          text: 'Tens was updated in another tab. Reload to go on saving.',
          actions: reloadAction,
        };
  }
  if (hasWriteFailed.value) {
    yield {
      ...persistentError,
      text: 'Not saved: storage is full or not working.',
      actions: { Export: () => openScreen('backup'), Retry: app.persistence.reload },
    };
  }
  if (loadStatus.value === 'failed') {
    const text = 'Storage could not be read. Any saved characters are untouched.';
    yield {
      isError: true,
      isPersistent: !activeCharacter.value,
      text,
      actions: { Retry: app.persistence.reload },
    };
  }
  if (recoveredFrom.value) {
    const source = recoveredFrom.value === 'memory' ? 'this tab' : 'a spare copy on this device';
    yield {
      text: `The browser lost Tens’s storage. Your characters were restored from ${source}, but not the log.`,
      actions: { 'Back up': () => openScreen('backup') },
    };
  }
  for (const [key, record] of damaged.value) {
    yield {
      isError: true,
      text: `${formatDamagedRecord(key, record)}.`,
      actions: { Details: () => openScreen('damagedRecord', { recordKey: key }) },
    };
  }
  if (loadStatus.value === 'loading' && !activeCharacter.value)
    yield { text: 'Looking for your characters…', actions: {}, isPersistent: true };
  // With no active character, this banner is the only route to the deleted ones.
  if (!activeCharacter.value && app.deletedCharacters.value.length)
    yield {
      text: 'Deleted characters can be brought back.',
      actions: { Characters: () => openScreen('characters') },
    };
  if (pendingUpdate.value)
    yield { text: 'A new version is ready.', actions: { 'Update Tens': saveAndUpdate } };
  const copyLink = isPreview.value && location.hash ? copyCurrentUrl : undefined;
  if (offlineStatus.value === 'unavailable') {
    const reason = isSecureContext ? 'Open it in your usual browser' : 'It needs an https address';
    yield {
      text: `Tens cannot work offline here. ${reason}.`,
      actions: copyLink ? { Copy: copyLink } : {},
    };
  }
  if (offlineStatus.value === 'incomplete')
    yield { text: 'Not yet saved for offline use. Open Tens once with a signal.', actions: {} };
  if (offlineStatus.value === 'altered')
    yield { text: 'This host changes Tens’s files, so it cannot work offline here.', actions: {} };
  if (isIosTab && copyLink)
    yield { text: 'Links open in Safari.', actions: { 'Copy for the installed app': copyLink } };
  else if (isIosTab) {
    const text = `Safari erases a tab’s data after seven days unused.${activeCharacter.value ? '' : ' Install Tens first.'}`;
    yield {
      text,
      actions: { Install: () => openScreen('install') },
      isPersistent: !activeCharacter.value,
    };
  }
}

/** A dialog covers the page, so the unsaved changes banner is also rendered with `inDialog`. */
export function Banners({ inDialog = false, inPane = false }) {
  if (!inDialog && !inPane && isPaneBannerMounted.value) return null;
  const banner = [...generateBanners()].find(({ text }) => !dismissedTexts.value.includes(text));
  if (!banner || inDialog !== isDialogOpen.value || (inDialog && !hasWriteFailed.value))
    return null;
  const { text, actions, isError, isPersistent } = banner;
  return (
    <div class={isError ? 'toast bad' : 'toast'}>
      <p role={isError ? 'alert' : undefined}>{text}</p>
      {Object.entries(actions).map(([label, onClick]) => (
        <Button key={label} onClick={onClick}>
          {label}
        </Button>
      ))}
      {!isPersistent && (
        <Button
          class="plain"
          aria-label="Hide for now"
          onClick={() => (dismissedTexts.value = [...dismissedTexts.value, text])}
        >
          <Icon path={CROSS_ICON_PATH} />
        </Button>
      )}
    </div>
  );
}

/** While this is mounted, it shows the banner in place of the dock. */
export function PaneBanner() {
  useLayoutEffect(() => {
    isPaneBannerMounted.value = true;
    return () => {
      isPaneBannerMounted.value = false;
    };
  }, []);
  return <Banners inPane />;
}
