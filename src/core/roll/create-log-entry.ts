import { type Character, getCharacterName } from '../character/character';
import type { LogEntry } from './log-entry';
import type { RollResult } from './roll';

/** The character that a roll is logged under. */
export type RollOwner = { id: string; name: string };

export const toRoller = (character: Character): RollOwner => ({
  id: character.id,
  name: getCharacterName(character),
});

export const buildLogEntry = (
  roller: RollOwner,
  roll: RollResult,
  id: string,
  timestamp: number,
): LogEntry => ({
  id,
  timestamp,
  characterId: roller.id,
  rollerName: roller.name,
  roll,
  changes: [],
  taskId: null,
  adjustedFrom: null,
});
