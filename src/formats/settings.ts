import * as v from 'valibot';
import { type LevelDraft, LevelDraftSchema } from '../core/advancement/level-up';
import { RulesSchema } from '../core/character/character';
import { TimestampSchema } from '../core/field-schemas';
import { EMPTY_FIGHT, StoredFightSchema } from '../core/fight/fight';
import { err } from '../core/result';
import { LogEntrySchema } from '../core/roll/log-entry';
import { validateSchema } from '../core/validation';
import type { ReviewedSheet } from '../import/parsed-sheet';

// Checks only the outline. `fields` are validated when the character is built.
const ReviewedSheetSchema = v.object({
  text: v.string(),
  annotations: v.array(
    v.object({
      spans: v.array(v.object({ start: v.number(), end: v.number() })),
      fields: v.array(v.object({ kind: v.string() })),
    }),
  ),
});

const ReviewDraftSchema = v.object({
  name: v.string(),
  sheets: v.array(v.custom<ReviewedSheet>((sheet) => v.is(ReviewedSheetSchema, sheet))),
});

const defineSetting = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  defaultValue: NoInfer<Value>,
) => ({ schema, defaultValue });

const TEXT = defineSetting(v.string(), '');
const FLAG = defineSetting(v.boolean(), false);
const CHARACTER_IDS = defineSetting(v.array(v.string()), []);

/** These describe one device, or may hold the player's real name, so no backup carries them. */
const LOCAL_SETTINGS = {
  /** Names this device in the lineage of each character that it edits. */
  deviceId: TEXT,
  pasteDraft: TEXT,
  /** The last corrected review. Kept until all of its characters are saved. */
  reviewDraft: defineSetting(v.nullable(ReviewDraftSchema), null),
  /** The characters whose sheets were edited since the last backup. */
  editedIds: CHARACTER_IDS,
  /** Identifies the state of the characters that the last backup holds. */
  lastBackupFingerprint: TEXT,
  /** The log entry of the latest exchange, until the turn ends. */
  exchange: defineSetting(v.nullable(LogEntrySchema), null),
};

export const SETTINGS = {
  ...LOCAL_SETTINGS,
  lastOpenId: TEXT,
  partyIds: CHARACTER_IDS,
  fight: defineSetting(StoredFightSchema, EMPTY_FIGHT),
  /** The rules that new characters start with. Each character stores its own copy. */
  tableRules: defineSetting(v.nullable(RulesSchema), null),
  /** The save's target cannot show this, because 15 is both the default and a valid answer. */
  psionicSaveAnsweredIds: CHARACTER_IDS,
  /** The lines of the effects that were last typed, newest first. */
  recentEffects: defineSetting(v.array(v.string()), []),
  wakeLock: FLAG,
  vibration: FLAG,
  lastBackupAt: defineSetting(TimestampSchema, 0),
};

const LEVEL_DRAFT = defineSetting(v.nullable(LevelDraftSchema), null);

export const toLevelDraftId = (characterId: string) => `levelDraft:${characterId}` as const;

export type Settings = {
  [Id in keyof typeof SETTINGS]: (typeof SETTINGS)[Id]['defaultValue'];
} & Record<ReturnType<typeof toLevelDraftId>, LevelDraft | null>;
export type SettingId = keyof Settings;

function findDefinition(id: string) {
  if (id.startsWith(toLevelDraftId(''))) return LEVEL_DRAFT;
  return Object.hasOwn(SETTINGS, id) ? SETTINGS[id as keyof typeof SETTINGS] : undefined;
}

export const getDefaultSetting = (id: SettingId) => findDefinition(id)?.defaultValue;

export const isLocalSetting = (id: string) => Object.hasOwn(LOCAL_SETTINGS, id);

export function validateSetting(id: string, data: unknown) {
  const definition = findDefinition(id);
  return definition
    ? validateSchema(definition.schema, data)
    : err({ code: 'invalidField', field: 'id' });
}
