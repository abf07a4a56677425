import { isEqual } from 'es-toolkit';
import { type Character, getCharacterName } from '../core/character/character';
import type { Task } from '../core/roll/task';
import { isRevisionId } from '../store/revisions';
import { getData, listRecords } from '../store/workspace';
import type { App } from './app';
import { saveCharacter } from './characters';
import { dispatch } from './commands';

/** Bringing a revision back advances its lineage, which makes it no other version. */
const omitLineage = (data?: object) => ({ ...data, lineage: [], editedAt: 0 });

/** The deleted records that differ from the live one with their id, most recently saved first. */
const listInactiveRecords = <Name extends 'characters' | 'tasks'>(
  { store }: App,
  collection: Name,
) =>
  listRecords(store, collection)
    .filter(
      ({ deleted, data }) =>
        deleted && !isEqual(omitLineage(data), omitLineage(getData(store, collection, data.id))),
    )
    .sort((a, b) => b.savedAt - a.savedAt);

/** Characters as they were before a link or a backup replaced them. */
export const listCharacterRevisions = (app: App) =>
  listInactiveRecords(app, 'characters').filter(({ id }) => isRevisionId(id));

/** Tasks that were deleted, or replaced by a restore. */
export const listTaskRevisions = (app: App) => listInactiveRecords(app, 'tasks');

export function restoreCharacterRevision(app: App, revision: Character) {
  const name = getCharacterName(revision);
  if (saveCharacter(app, revision, { label: `bringing back an earlier ${name}` }))
    app.showNotice({ text: `An earlier ${name} was brought back.` });
}

/** The task that `revision` replaces is kept as a revision. */
export function restoreTaskRevision(app: App, revision: Task) {
  dispatch(app, [{ type: 'saveTask', task: revision }], {
    label: `bringing back ${revision.name}`,
  });
  app.showNotice({ text: `${revision.name} was brought back.` });
}
