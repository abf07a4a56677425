import { ATTRIBUTE_NAMES, type Attribute } from '../character/attribute';
import type { Character } from '../character/character';
import type { Term } from '../rating/term';
import { countTrades } from './skill-categories';

const ASSUMED_ATTRIBUTE_VALUE = 10;

export const getAttributeValue = (character: Character, attribute: Attribute) =>
  (character.attributes[attribute] ?? ASSUMED_ATTRIBUTE_VALUE) +
  2 * countTrades(character, attribute);

export function getAttributeTerm(character: Character, attribute: Attribute, multiple = 1): Term {
  const score = getAttributeValue(character, attribute);
  const { changedBy } = character;
  const source = changedBy?.attributes.includes(attribute) ? ` (${changedBy.name})` : '';
  const label =
    ATTRIBUTE_NAMES[attribute] + source + (multiple === 1 ? '' : ` ${score} × ${multiple}`);
  const value = score * multiple;
  return character.attributes[attribute] === null
    ? { label: `${label} (assumed)`, value, assumed: attribute }
    : { label, value };
}
