import { isEqual, unionBy } from 'es-toolkit';
import type { Character } from '../../core/character/character';
import type { StoredFight } from '../../core/fight/fight';
import { MAX_CHARACTERS } from '../../core/limits';
import type { Task } from '../../core/roll/task';
import type { Backup } from '../../formats/backup/backup';
import type { StoredRecord } from '../../formats/migrations/current-version';
import { isLocalSetting } from '../../formats/settings';
import { countCharacters, replaceCharacter } from '../characters';
import { replaceRecord } from '../revisions';
import { getData, getRecord, getSetting, type Workspace } from '../workspace';
import { setMembership } from './records';

/** Characters past the limit are stored as deleted, so that no backup is refused. */
function restoreCharacters(workspace: Workspace, records: StoredRecord<Character>[]) {
  let room = MAX_CHARACTERS - countCharacters(workspace);
  for (const { id, data, deleted } of records) {
    if (!deleted) {
      const hasRoom = !!getData(workspace, 'characters', id) || room-- > 0;
      replaceCharacter(workspace, data);
      if (!hasRoom)
        workspace.put('characters', id, getData(workspace, 'characters', id) as Character, true);
    } else if (!getRecord(workspace, 'characters', id)) workspace.put('characters', id, data, true);
  }
}

/** A backup can bring a task back or give it more checks, but never deletes one or sets it back. */
function restoreTask(workspace: Workspace, { id, data, deleted }: StoredRecord<Task>) {
  const local = getRecord(workspace, 'tasks', id);
  if (!local) workspace.put('tasks', id, data, deleted);
  else if (!deleted && data.checks.length > local.data.checks.length)
    replaceRecord(workspace, 'tasks', data);
  else if (!deleted && local.deleted) workspace.put('tasks', id, local.data);
}

/** A fight that has foes or has begun stays. Otherwise its named combatants join the backup's fight. */
function restoreFight(workspace: Workspace, fight: StoredFight, foes: Backup['foes']) {
  const local = getSetting(workspace, 'fight');
  if (local.foeIds.length || local.melee) return;
  const namedCombatants = unionBy(fight.namedCombatants, local.namedCombatants, ({ id }) => id);
  const restoredFoes = foes.filter(({ id }) => fight.foeIds.includes(id));
  const restored = {
    ...fight,
    namedCombatants,
    foeIds: fight.foeIds.filter((id) => restoredFoes.some((foe) => foe.id === id)),
  };
  for (const { id, data } of restoredFoes) workspace.put('foes', id, data);
  if (!isEqual(restored, local)) workspace.setSetting('fight', restored);
}

type Values = { backup: Pick<Backup, 'characters' | 'foes' | 'tasks' | 'settings' | 'log'> };

/** Stores every character of `backup`, so it must hold only those that the player chose. Local settings win. */
export function restoreBackup(workspace: Workspace, { backup }: Values) {
  restoreCharacters(workspace, backup.characters);
  for (const task of backup.tasks) restoreTask(workspace, task);
  for (const { id, data } of backup.settings.filter(({ deleted }) => !deleted)) {
    if (id === 'fight') restoreFight(workspace, data as StoredFight, backup.foes);
    else if (id === 'partyIds')
      setMembership(workspace, { id, characterIds: data as string[], isMember: true });
    else if (id !== 'editedIds' && !isLocalSetting(id) && !getRecord(workspace, 'settings', id))
      workspace.put('settings', id, data);
  }
  // The backup holds these characters, so they need no backup reminder.
  const characterIds = backup.characters.flatMap(({ id, deleted }) => (deleted ? [] : id));
  setMembership(workspace, { id: 'editedIds', characterIds, isMember: false });
  if (backup.log.length)
    workspace.logWrites.push({ type: 'import', entries: backup.log.toReversed() });
}
