import { type Character, NO_ATTRIBUTES, type Rules } from '../core/character/character';
import { NO_GEAR } from '../core/character/gear';
import { findCatalogSkill } from './catalog';

const BOOK_RULES: Rules = {
  enabled: [],
  staticSkills: ['Computer Operation', 'Mathematics: Basic', 'Radio: Basic'],
  commonSkills: ['Language: Native Tongue', 'Mathematics: Basic'].flatMap(
    (key) => findCatalogSkill(key) ?? [],
  ),
  ownPicks: [],
};

/** `id` is empty until the character is saved. */
export const BLANK_CHARACTER: Character = {
  id: '',
  name: '',
  className: '',
  editedAt: 0,
  lineage: [],
  level: 1,
  attributes: NO_ATTRIBUTES,
  perception: 0,
  damageBonus: 0,
  notes: '',
  skills: [],
  rules: BOOK_RULES,
  pins: [],
  levels: [],
  training: null,
  ...NO_GEAR,
  forms: [],
  formId: null,
  plainFormName: '',
};
