import type { Result } from '../../core/result';
import { type Backup, getSharedCharacter } from '../../formats/backup/backup';
import type { FormatError } from '../../formats/format-error';
import { clearLinkFromUrl } from '../../state/launch';
import { formatError } from '../error-messages';
import { openScreen } from '../navigation';
import { setActiveCharacter } from '../session';

/**
 * Previews a single-character file like a link, or else opens the restore screen. Returns the error
 * message, if any.
 */
export function openBackup(backup: Result<Backup, FormatError>) {
  if (!backup.ok) return formatError(backup.error);
  const character = getSharedCharacter(backup.value);
  if (character) {
    clearLinkFromUrl();
    setActiveCharacter(character, true);
  } else openScreen('restore', { backup: backup.value });
}
