import type { Attribute } from './attribute';

/** The default attribute of each skill category. */
export const CATEGORY_ATTRIBUTES = {
  Communications: 'iq',
  Cowboy: 'pp',
  Domestic: 'iq',
  Electrical: 'iq',
  Espionage: 'iq',
  Horsemanship: 'pp',
  Mechanical: 'iq',
  Medical: 'iq',
  Military: 'iq',
  Physical: 'pp',
  Pilot: 'pp',
  'Pilot Related': 'iq',
  Rogue: 'pp',
  Science: 'iq',
  Technical: 'iq',
  Wilderness: 'iq',
} as const satisfies Record<string, Attribute>;

export type Category = keyof typeof CATEGORY_ATTRIBUTES;
export const CATEGORIES = Object.keys(CATEGORY_ATTRIBUTES) as Category[];
