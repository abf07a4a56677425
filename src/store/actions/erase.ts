import { isEqual } from 'es-toolkit';
import { getCharacterName } from '../../core/character/character';
import type { LogEntry } from '../../core/roll/log-entry';
import type { RollSpec } from '../../core/roll/roll';
import { toLevelDraftId } from '../../formats/settings';
import { closeExchange } from '../exchange';
import { clearHistory } from '../history';
import { getOriginalId } from '../revisions';
import { getData, listRecords, type Workspace } from '../workspace';
import { setMembership } from './records';

const ANONYMOUS = 'Someone';

const anonymizeChecks = <Check extends { owner?: string }>(checks: Check[], names: string[]) =>
  checks.map((check) =>
    check.owner && names.includes(check.owner)
      ? { ...check, owner: ANONYMOUS, ...('ownerId' in check && { ownerId: '' }) }
      : check,
  );

function anonymizeEntry(entry: LogEntry, names: string[]): LogEntry {
  const { roll, adjustedFrom, exchange } = entry;
  if (exchange?.target && names.includes(exchange.target.name))
    return { ...entry, exchange: { ...exchange, target: { id: '', name: ANONYMOUS } } };
  const checks = anonymizeChecks(roll.spec.checks, names);
  if (isEqual(checks, roll.spec.checks)) return entry;
  return {
    ...entry,
    roll: { ...roll, spec: { ...roll.spec, checks } as RollSpec },
    adjustedFrom:
      adjustedFrom && names.reduce((text, name) => text.replaceAll(name, ANONYMOUS), adjustedFrom),
  };
}

/**
 * Removes a deleted character with its revisions and rolls, and its name from the rolls and tasks
 * that it shared with others. `formerNames` are names that only the log still holds. The whole
 * history is cleared, since any step may hold a part of the character.
 */
export function eraseCharacter(
  workspace: Workspace,
  { id, formerNames }: { id: string; formerNames: string[] },
) {
  if (getData(workspace, 'characters', id)) {
    workspace.error = { code: 'characterRestored' };
    return;
  }
  const records = listRecords(workspace, 'characters');
  const own = records.filter((record) => getOriginalId(record.id) === id);
  const otherNames = new Set(
    records.filter((record) => !own.includes(record)).map(({ data }) => getCharacterName(data)),
  );
  const names = [...own.map(({ data }) => getCharacterName(data)), ...formerNames].filter(
    (name) => !otherNames.has(name),
  );
  for (const record of own) workspace.remove('characters', record.id);
  for (const { id: taskId, data, deleted } of listRecords(workspace, 'tasks')) {
    const checks = anonymizeChecks(data.checks, names);
    if (!isEqual(checks, data.checks)) workspace.put('tasks', taskId, { ...data, checks }, deleted);
  }
  for (const setting of ['partyIds', 'editedIds', 'psionicSaveAnsweredIds'] as const)
    setMembership(workspace, { id: setting, characterIds: [id], isMember: false });
  workspace.remove('settings', toLevelDraftId(id));
  closeExchange(workspace);
  clearHistory(workspace);
  workspace.logWrites.push({
    type: 'rewrite',
    transform: (entry) => (entry.characterId === id ? undefined : anonymizeEntry(entry, names)),
  });
}
