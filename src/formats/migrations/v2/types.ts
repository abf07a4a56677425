import type { LevelDraft } from '../../../core/advancement/level-up';
import type { Character, Rules } from '../../../core/character/character';
import type { Gear } from '../../../core/character/gear';
import type { LevelChoice } from '../../../core/character/levels';
import type { RollRequest } from '../../../core/character/roll-request';
import type { Skill } from '../../../core/character/skill';
import type { Verdict } from '../../../core/roll/contest';
import type { LogEntry } from '../../../core/roll/log-entry';
import type { RollResult, SingleRollSpec } from '../../../core/roll/roll';
import type { Task } from '../../../core/roll/task';
import type { CHARACTER_KEYS, LOG_ENTRY_KEYS } from './keys';

// The types of version 2 data, which the migration from version 1 produces.

/** The keys that version 3 added. */
type AddedKey = 'lineage' | 'owner' | 'ownerId' | 'isUndone';

type ToV2Key<Key, Names> = Key extends AddedKey
  ? never
  : Key extends Names[keyof Names]
    ? { [Old in keyof Names]: Names[Old] extends Key ? Old : never }[keyof Names]
    : Key;

type ToV2<Data, Names = typeof CHARACTER_KEYS> = Data extends unknown[]
  ? { [Index in keyof Data]: ToV2<Data[Index], Names> }
  : Data extends object
    ? { [Key in keyof Data as ToV2Key<Key, Names> & string]: ToV2<Data[Key], Names> }
    : Data;

export type V2LevelDraft = ToV2<LevelDraft>;
export type V2Character = ToV2<Character>;
export type V2Rules = ToV2<Rules>;
export type V2Gear = ToV2<Gear>;
export type V2LevelChoice = ToV2<LevelChoice>;
export type V2Skill = ToV2<Skill>;
export type V2RollRequest = ToV2<RollRequest>;
export type V2Task = ToV2<Omit<Task, 'workers'> & { request: RollRequest | null }>;
export type V2Verdict = ToV2<Verdict, typeof LOG_ENTRY_KEYS>;
export type V2LogEntry = ToV2<LogEntry, typeof LOG_ENTRY_KEYS>;
export type V2RollResult = ToV2<RollResult, typeof LOG_ENTRY_KEYS>;
export type V2SingleRollSpec = ToV2<SingleRollSpec, typeof LOG_ENTRY_KEYS>;
