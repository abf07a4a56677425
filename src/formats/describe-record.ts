import { isPlainObject } from 'es-toolkit';
import { MAX_NAME_LENGTH } from '../core/limits';

const NOUN_BY_STORE = { characters: 'character', foes: 'foe', tasks: 'task', settings: 'setting' };

/** What to call a record that failed validation. */
export function describeRecord(
  store: keyof typeof NOUN_BY_STORE,
  { id, data }: Record<string, unknown>,
) {
  const name = store === 'settings' ? id : isPlainObject(data) && data.name;
  const isDisplayable = typeof name === 'string' && name && name.length <= MAX_NAME_LENGTH;
  return isDisplayable ? `the ${NOUN_BY_STORE[store]} “${name}”` : `a ${NOUN_BY_STORE[store]}`;
}
