import { uniq } from 'es-toolkit';
import { type Character, getCharacterName } from '../core/character/character';
import { MAX_LOG_ENTRIES } from '../core/limits';
import { readLog } from '../store/log';
import type { App } from './app';
import { findSavedCharacter } from './characters';
import { dispatchAndCommit } from './commands';

/** Removes a deleted character for good: from the records, the log, the history and the second copy. */
export async function purgeCharacter(app: App, character: Character) {
  const { id } = character;
  const name = getCharacterName(character);
  await app.persistence.synchronize();
  const { entries, isComplete } = await readLog(app, MAX_LOG_ENTRIES, id);
  const formerNames = uniq(
    entries.filter(({ roll }) => roll.spec.kind !== 'party').map(({ rollerName }) => rollerName),
  );
  const isCommitted =
    isComplete &&
    !findSavedCharacter(app, id) &&
    (await dispatchAndCommit(app, [{ type: 'eraseCharacter', id, formerNames }]));
  await app.persistence.waitForSecondCopy();
  if (findSavedCharacter(app, id))
    app.showError(`${name} was brought back, and so was not removed.`);
  else if (isCommitted) app.showNotice({ text: `${name} is gone for good.` });
  else app.showError(`Storage is not working, so ${name} is still under Deleted.`);
}
