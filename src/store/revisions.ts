import { isEqual } from 'es-toolkit';
import type { Character } from '../core/character/character';
import type { Task } from '../core/roll/task';
import { getRecord, type Workspace } from './workspace';

// A revision is a character or task as it was before another version replaced it. It is stored as a
// deleted record with the id `ID@TIME`.

export const getOriginalId = (recordId: string) => recordId.split('@')[0] as string;

export const isRevisionId = (recordId: string) => recordId.includes('@');

export const toRevisionId = (id: string, time: number) => `${id}@${time}`;

/** Stores `data` under its id, and keeps any other version that was there as a revision. */
export function replaceRecord(
  workspace: Workspace,
  collection: 'characters' | 'tasks',
  data: Character | Task,
) {
  const replaced = getRecord(workspace, collection, data.id)?.data;
  if (replaced && !isEqual(replaced, data)) {
    let time = workspace.timestamp;
    while (getRecord(workspace, collection, toRevisionId(data.id, time))) time++;
    workspace.put(collection, toRevisionId(data.id, time), replaced, true);
  }
  workspace.put(collection, data.id, data);
}
