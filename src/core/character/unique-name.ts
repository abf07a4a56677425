import { MAX_NAME_LENGTH } from '../limits';
import { type Character, getCharacterName } from './character';

/** Returns a name that none of `others` has: "Ann (copy)", then "Ann (copy 2)". */
export function createCopyName(character: Character, others: Character[]) {
  const usedNames = new Set(others.map(getCharacterName));
  for (let copyNumber = 1; ; copyNumber++) {
    const suffix = copyNumber === 1 ? ' (copy)' : ` (copy ${copyNumber})`;
    const name = getCharacterName(character).slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!usedNames.has(name)) return name;
  }
}

/** Returns `character.name`, or a copy name if one of `others` already has it. */
export const getUniqueCharacterName = (character: Character, others: Character[]) =>
  others.some((other) => getCharacterName(other) === getCharacterName(character))
    ? createCopyName(character, others)
    : character.name;
