import { type Character, CharacterSchema } from '../core/character/character';
import { err } from '../core/result';
import { type StoredRecord, validateCurrentVersion } from '../formats/migrations/current-version';
import { replaceUrl } from '../platform/url';
import type { LastOpenResult } from '../storage/last-open';
import type { Session } from './session';

/** Returns the error message if the link cannot be opened. */
export async function openLink(session: Session, text: string) {
  // Imported lazily: the link parser includes the skill table, which a saved character does not
  // need.
  const parsed = await import('../formats/link/parse-link').then(
    ({ parseLink }) => parseLink(text),
    () => err({ code: 'linkReaderNotLoaded' }),
  );
  if (!parsed.ok) return parsed.error;
  if ('rules' in parsed.value) session.offeredRules.value = parsed.value.rules;
  else session.setActiveCharacter(parsed.value.character, true);
}

/** Matches the prefix of a link, even a truncated one, but no other anchor such as `#top`. */
export const LINK_PREFIX_PATTERN = /#[cr](\d+-|\d*$)/;

export async function openLinkFromUrl(session: Session) {
  const error = LINK_PREFIX_PATTERN.test(location.hash) && (await openLink(session, location.hash));
  if (error) session.showError('', error);
}

/** Removes the link from the URL, so that a reload opens the saved character. */
export const clearLinkFromUrl = () => replaceUrl(location.pathname + location.search);

/** Imports the migrations only if `record` fails validation as the current version. */
async function validateLaunchRecord(record: StoredRecord) {
  const validated = validateCurrentVersion(CharacterSchema, record.version, record.data);
  if (validated.ok) return { ...record, data: validated.value };
  const { migrateRecord } = await import('../formats/migrations/migrate');
  const migrated = migrateRecord('characters', record);
  return migrated.ok ? (migrated.value as StoredRecord<Character>) : undefined;
}

/**
 * Activates the character in the URL, or else the last open one. A link does not wait for storage.
 */
export async function loadInitialCharacter(session: Session, lastOpen: Promise<LastOpenResult>) {
  const { activeCharacter, isFirstRun, launchRecord, setActiveCharacter } = session;
  await openLinkFromUrl(session);
  if (activeCharacter.value) return;
  const lastOpenResult = await lastOpen;
  isFirstRun.value = !!lastOpenResult.isFirstRun;
  const record =
    lastOpenResult.record &&
    (await validateLaunchRecord(lastOpenResult.record).catch(() => undefined));
  if (!record || record.deleted || activeCharacter.value) return;
  launchRecord.value = record;
  setActiveCharacter(record.data);
}
