import { type Character, isPinned } from './character';
import { getRollOptionKey, type RollRequest } from './roll-request';

/** A pin stores only the fields that identify a roll option, without per-roll parameters. */
export function togglePin(character: Character, request: RollRequest): Character {
  const { kind, id, tier, use, task } = request;
  const pin = { kind, id, ...(tier && { tier }), ...(use && { use }), ...(task && { task }) };
  const otherPins = character.pins.filter(
    (other) => getRollOptionKey(other) !== getRollOptionKey(pin),
  );
  return { ...character, pins: isPinned(character, pin) ? otherPins : [...otherPins, pin] };
}
