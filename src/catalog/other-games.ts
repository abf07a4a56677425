import type { Skill } from '../core/character/skill';
import { BLANK_PART, createSkillFromTemplate } from '../core/character/skill-factories';
import { createCustomSkill, findCatalogSkill } from './catalog';

// Skills of other Palladium games and editions, keyed by the most similar catalog skill. `|`
// separates skills, `=` precedes an alternative spelling, and `>` precedes the name of a part.
const SKILLS_BY_TEMPLATE: Record<string, string> = {
  Anthropology: 'Heraldry>recognize>interpret|Sociology|Theology',
  Art: 'Drawing|Painting|Pottery',
  'Breed Dogs': 'Falconry|Animal Training',
  Carpentry: 'Blacksmith=Blacksmithing|Metalworking|Bowyer|Fletching',
  Cryptography: 'Decipher Magic|Linguistics',
  Demolitions: 'Trap Construction',
  'Detect Concealment':
    'Locate Secret Compartments/Doors=Locate Secret Compartments=Locate Secret Doors=Find Secret Doors',
  'Holistic Medicine':
    'Use & Recognize Poison=Use Poison=Recognize Poison>recognize>use|Herbology=Herbalism',
  'Horsemanship: General':
    'Horsemanship: Palladin=Horsemanship Paladin>general>stunts & combat|Teamster',
  Intelligence: 'Counter-Intelligence',
  'Land Navigation': 'Cartography=Map Making|Orienteering',
  'Law (General)': 'Business & Finance|Administration',
  'Lore: Magic':
    'Lore: Nightbane|Lore: Nightlands|Lore: Geomancy=Lore Geomancy Lines Power|Lore: Superbeings',
  'Military Etiquette': 'Court Etiquette',
  'Military Fortification': 'Strategy/Tactics=Tactics=Strategy|Siege Weapons',
  Navigation: 'Navigation: Space|Navigation: Stellar|Navigation: Underwater',
  Pathology: 'Toxicology',
  Performance: 'Mime|Acting|Storytelling',
  Psychology: 'Parapsychology|Hypnotism=Hypnosis',
  'Boats: Ships': 'Seamanship',
  'Jet Aircraft': 'Small Spacecraft|Space Shuttle|Starship',
  'Radio: Basic': 'Radio: Satellite Relay=Radio Satellite|Radio: Deep Space',
  Research: 'Investigative Research|Journalism|History',
  Streetwise: 'Streetwise: Drugs|Streetwise: Weird',
  Surveillance: 'Microfilm/Microfiche/Microdots',
  Swimming: 'Advanced Swimming',
  'Medical Doctor': 'Surgeon=Surgeon Medical Doctor>diagnose>treat',
  'Tracking (People)': 'Counter-Tracking',
};

/**
 * Each copies the tier, attribute, categories and opposing skills of its template. Its base is
 * unknown.
 */
export const OTHER_GAME_SKILLS = Object.entries(SKILLS_BY_TEMPLATE).flatMap(
  ([templateKey, rows]) => {
    const { tier, attribute, categories, opposedBy, perceptionOpposes } = findCatalogSkill(
      templateKey,
    ) as Skill;
    return rows.split('|').map((row) => {
      const [spellings = '', ...partNames] = row.split('>');
      const names = spellings.split('=');
      const [name = ''] = names;
      const parts = (partNames.length ? partNames : ['']).map((name) => ({ ...BLANK_PART, name }));
      const traits = { tier, attribute, categories, opposedBy, perceptionOpposes, parts };
      return {
        skill: createSkillFromTemplate(name, { ...createCustomSkill(name), ...traits }),
        names,
      };
    });
  },
);

const otherGameKeys = new Set(OTHER_GAME_SKILLS.map(({ skill }) => skill.key));
export const isOtherGameSkill = ({ key }: Skill) => otherGameKeys.has(key);
