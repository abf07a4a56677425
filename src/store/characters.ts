import { isEqual, union } from 'es-toolkit';
import { ensureRules } from '../core/advancement/table-rules';
import { type Character, CharacterSchema, type Rules } from '../core/character/character';
import { advanceLineage, includesLineage, mergeLineages } from '../core/character/lineage';
import { removeDanglingReferences } from '../core/character/references';
import { isSameSheet } from '../core/character/revisions';
import { findById } from '../core/id';
import { MAX_SKILLS } from '../core/limits';
import { memoizeByIdentity } from '../core/memoize';
import { err } from '../core/result';
import { buildLogEntry, toRoller } from '../core/roll/create-log-entry';
import { createSingleRollSpec } from '../core/roll/roll';
import { validateSchema } from '../core/validation';
import { parseRecordKey } from '../storage/records';
import { replaceRecord } from './revisions';
import {
  getData,
  getRecord,
  getSetting,
  listRecords,
  type RecordSource,
  type Workspace,
} from './workspace';

/** A saved character or a foe. */
export type CharacterRef = { collection: 'characters' | 'foes'; id: string };

const getRuledVersions = memoizeByIdentity((_rules: Rules) => new WeakMap<Character, Character>());

/** Returns the same object for the same inputs, so that a foe's row is not rendered again. */
function withTableRules(foe: Character, rules: Rules | null) {
  if (!rules) return foe;
  const versions = getRuledVersions(rules);
  if (!versions.has(foe)) versions.set(foe, ensureRules(foe, rules));
  return versions.get(foe);
}

/** Foes are the GM's own, so they follow the table's rules as those change. */
export function getCharacter(source: RecordSource, { collection, id }: CharacterRef) {
  const character = getData(source, collection, id);
  return character && collection === 'foes'
    ? withTableRules(character, getSetting(source, 'tableRules'))
    : character;
}

/** Stores `update(character)` without its dangling references. Does nothing if `target` is gone. */
export function updateCharacter(
  workspace: Workspace,
  target: CharacterRef,
  update: (character: Character) => Character,
) {
  const before = getCharacter(workspace, target);
  const updated = before && update(before);
  if (!updated || updated === before) return;
  const after = removeDanglingReferences(updated);
  if (!isEqual(before, after)) workspace.put(target.collection, target.id, after);
  logEndedEffects(workspace, before, after);
}

function logEndedEffects(
  { commandId, timestamp, logWrites }: Workspace,
  before: Character,
  after: Character,
) {
  const endedEffects = (before.effects ?? [])
    .filter(({ id }) => !findById(after.effects ?? [], id))
    .map(({ name }) => name);
  if (!endedEffects.length) return;
  const entry = buildLogEntry(
    toRoller(after),
    { spec: createSingleRollSpec(''), outcomes: [] },
    `${commandId}${logWrites.length}`,
    timestamp,
  );
  logWrites.push({ type: 'append', entry: { ...entry, endedEffects } });
}

/** Validating skills is most of a command's cost, so those that `valid` already holds are skipped. */
function validateCharacter(character: Character, valid: Character | undefined) {
  if (character.skills.length > MAX_SKILLS)
    return err({ code: 'listTooLong', field: 'skills', max: MAX_SKILLS });
  const validSkills = new Set(valid?.skills);
  const skills = character.skills.filter((skill) => !validSkills.has(skill));
  return validateSchema(CharacterSchema, { ...character, skills });
}

/** Gives a changed sheet the next count of this device in its lineage, and lists it for the backup reminder. */
function markAsEdited(workspace: Workspace, character: Character, deleted = false) {
  const { id } = character;
  const deviceId = getSetting(workspace, 'deviceId') || workspace.commandId;
  if (deviceId === workspace.commandId) workspace.setSetting('deviceId', deviceId);
  const lineage = advanceLineage(character.lineage, deviceId);
  workspace.put(
    'characters',
    id,
    { ...character, lineage, editedAt: workspace.timestamp },
    deleted,
  );
  const editedIds = getSetting(workspace, 'editedIds');
  if (!editedIds.includes(id)) workspace.setSetting('editedIds', union(editedIds, [id]));
}

/** Ends every command: validates each character that it wrote, and records each edit of a sheet. */
export function finalizeCharacters(workspace: Workspace) {
  for (const key of [...workspace.changes.keys()]) {
    const { collection, id } = parseRecordKey(key);
    if (collection !== 'characters' && collection !== 'foes') continue;
    const record = getRecord(workspace, collection, id);
    if (!record) continue;
    const before = getRecord(workspace.base, collection, id)?.data;
    const validated = validateCharacter(record.data, before);
    if (!validated.ok) workspace.error ??= validated.error;
    // A version from a link or a backup brings its own lineage.
    const isEdit =
      before && before.lineage === record.data.lineage && !isSameSheet(before, record.data);
    if (isEdit && collection === 'characters') markAsEdited(workspace, record.data, record.deleted);
  }
}

export const countCharacters = (source: RecordSource) =>
  listRecords(source, 'characters').filter(({ deleted }) => !deleted).length;

/**
 * Stores another version of a character. Choosing one that does not descend from the stored one
 * counts as an edit of both, so that no later edit repeats a count that was already shared.
 */
export function replaceCharacter(workspace: Workspace, character: Character) {
  const stored = getRecord(workspace, 'characters', character.id)?.data;
  replaceRecord(workspace, 'characters', character);
  if (!stored || isEqual(stored, character)) return;
  const lineage = mergeLineages(stored.lineage, character.lineage);
  if (!includesLineage(character.lineage, stored.lineage))
    markAsEdited(workspace, { ...character, lineage });
}
