import type { LogEntry } from '../core/roll/log-entry';
import { getCharacter } from '../store/characters';
import type { App } from './app';
import { createActiveCharacterHandle, createCharacterHandle } from './editing';

/** Returns a handle for the character or foe that rolled `entry`, or undefined if it is gone. */
export function findRollerHandle(app: App, { characterId: id }: LogEntry) {
  if (app.activeCharacter.peek()?.id === id) return createActiveCharacterHandle(app);
  for (const collection of ['characters', 'foes'] as const) {
    const character = getCharacter(app.store, { collection, id });
    if (character) return createCharacterHandle(app, character, collection);
  }
}
