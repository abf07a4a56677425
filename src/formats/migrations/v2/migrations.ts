import { isPlainObject } from 'es-toolkit';
import { ROLL_WITH_IMPACT_ID } from '../../../core/character/gear';
import { CHARACTER_KEYS, LOG_ENTRY_KEYS, REVIEW_KEYS, renameKeys } from './keys';

// From version 2 to version 3. The input is unvalidated, and the output is validated by the caller.

type Fields = Record<string, unknown>;

const toFields = (data: unknown): Fields => (isPlainObject(data) ? data : {});

const mapItems = (list: unknown, migrate: (item: Fields) => unknown) =>
  Array.isArray(list) ? list.map((item) => migrate(toFields(item))) : list;

const renameCharacterKeys = (data: unknown) => toFields(renameKeys(data, CHARACTER_KEYS));

/** Version 2 gave a roll with impact no action cost by default. It costs one. */
const migrateGear = (gear: Fields) => ({
  ...gear,
  moves: mapItems(gear.moves, (move) =>
    move.id === ROLL_WITH_IMPACT_ID && move.actions === 0 ? { ...move, actions: 1 } : move,
  ),
});

function migrateCharacter(data: unknown) {
  const character = renameCharacterKeys(data);
  // An empty lineage says that the order of this version among others is unknown.
  return { ...migrateGear(character), forms: mapItems(character.forms, migrateGear), lineage: [] };
}

/** Version 2 put the owner's name at the start of a check's label, before `separator`. */
function splitOwner(check: Fields, separator: string, rollLabel?: unknown) {
  const { label } = check;
  if (typeof label !== 'string') return check;
  const rollIndex = typeof rollLabel === 'string' ? label.lastIndexOf(separator + rollLabel) : -1;
  const index = rollIndex < 0 ? label.indexOf(separator) : rollIndex;
  if (index < 1) return check;
  return { ...check, owner: label.slice(0, index), label: label.slice(index + separator.length) };
}

function migrateLogEntry(data: unknown) {
  const entry = toFields(renameKeys(data, LOG_ENTRY_KEYS));
  const roll = toFields(entry.roll);
  const spec = toFields(roll.spec);
  if (spec.kind === 'single') return entry;
  const checks = mapItems(spec.checks, (check) => splitOwner(check, '’s ', spec.label));
  return { ...entry, roll: { ...roll, spec: { ...spec, checks } } };
}

/** Version 2 had one request for all workers. It becomes that of the next check's worker. */
function migrateTask(data: unknown) {
  const { request, ...task } = renameCharacterKeys(data);
  return {
    ...task,
    workers: request === null ? [] : [{ characterId: task.characterId, request }],
    checks: mapItems(task.checks, (check) => splitOwner(check, ': ')),
  };
}

export const V2_MIGRATIONS = {
  character: migrateCharacter,
  rules: renameCharacterKeys,
  task: migrateTask,
  logEntry: migrateLogEntry,
  draft: renameCharacterKeys,
};

function migrateReview(data: unknown) {
  const review = toFields(renameKeys(data, REVIEW_KEYS));
  const sheets = mapItems(review.sheets, (sheet) =>
    sheet.base ? { ...sheet, base: migrateCharacter(sheet.base) } : sheet,
  );
  return { ...review, sheets };
}

const SETTING_IDS = new Map(
  Object.entries({
    open: 'lastOpenId',
    paste: 'pasteDraft',
    review: 'reviewDraft',
    party: 'partyIds',
    psychics: 'psionicSaveAnsweredIds',
    awake: 'wakeLock',
    buzz: 'vibration',
    backup: 'lastBackupAt',
    edited: 'editedIds',
  }),
);

export const migrateV2SettingId = (id: string) =>
  SETTING_IDS.get(id) ?? id.replace(/^level-up-/, 'levelDraft:');

/** Returns a setting's version 3 `data` and, for the fight, its version 2 `foes`, which become records. */
export function migrateV2Setting(id: string, data: unknown): { data: unknown; foes?: unknown[] } {
  if (!isPlainObject(data)) return { data };
  if (id === 'review') return { data: migrateReview(data) };
  if (id !== 'fight') return { data: renameCharacterKeys(data) };
  const { called, foes, ...fight } = data;
  if (!Array.isArray(foes)) return { data: undefined };
  return {
    data: { ...fight, namedCombatants: called, foeIds: foes.flatMap((foe) => foe?.id ?? []) },
    foes,
  };
}
