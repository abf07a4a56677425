import { difference, union } from 'es-toolkit';
import type { LogEntry } from '../../core/roll/log-entry';
import type { SettingId } from '../../formats/settings';
import { parseRecordKey, type RecordKey } from '../../storage/records';
import { getSetting, type Workspace } from '../workspace';

/** A null `value` removes the setting, which then has its default. */
export function setSetting(workspace: Workspace, { id, value }: { id: SettingId; value: unknown }) {
  if (value !== null) workspace.put('settings', id, value);
  else if (workspace.get(`settings/${id}`)) workspace.remove('settings', id);
}

type MembershipChange = {
  id: 'partyIds' | 'psionicSaveAnsweredIds' | 'editedIds';
  characterIds: string[];
  isMember: boolean;
};

/** Adds characters to a setting that lists ids, or removes them. Another tab's additions stay. */
export function setMembership(
  workspace: Workspace,
  { id, characterIds, isMember }: MembershipChange,
) {
  const before = getSetting(workspace, id);
  const after = isMember ? union(before, characterIds) : difference(before, characterIds);
  if (after.length !== before.length) workspace.setSetting(id, after);
}

export function appendLogEntry(workspace: Workspace, { entry }: { entry: LogEntry }) {
  workspace.logWrites.push({ type: 'append', entry });
}

export function updateLogEntry(
  workspace: Workspace,
  { entryId, fields }: { entryId: string; fields: Partial<LogEntry> },
) {
  workspace.logWrites.push({ type: 'update', entryId, fields });
}

/** Removes a record that could not be read. */
export function removeDamagedRecord(workspace: Workspace, { key }: { key: RecordKey }) {
  const { collection, id } = parseRecordKey(key);
  if (!workspace.get(key)) workspace.remove(collection, id);
}
