import type { Attribute } from '../core/character/attribute';
import type { Category } from '../core/character/category';
import type { Skill, Tier } from '../core/character/skill';
import {
  BLANK_PART,
  BLANK_SKILL,
  createSkillFromTemplate,
} from '../core/character/skill-factories';
import table from './skills.txt?raw';

const KIND_PREFIXES: [string, Skill['kind']][] = [
  ['W.P.', 'proficiency'],
  ['Hand to Hand', 'handToHand'],
  ['Language:', 'language'],
  ['Literacy:', 'literacy'],
];

/**
 * Creates a skill whose `kind` is inferred from the prefix of `name`. No other code derives a kind
 * from a name.
 */
export function createCustomSkill(name: string): Skill {
  const kind = KIND_PREFIXES.find(([prefix]) => name.startsWith(prefix))?.[1] ?? 'plain';
  return createSkillFromTemplate(name, { ...BLANK_SKILL, kind, parts: [BLANK_PART] });
}

// In skills.txt, `#Rogue|pp` starts a category and gives its rows their attribute. A row is a
// name, then cells:
//   40+5 rappel   a percentage: base, gain and name      +5 Tailing   a bonus that it lists
//   also, uses, tier, helper, covers, opposer            a category, attribute, tier or skill
//   native        a native language                      noticed      Perception can oppose it
function parseCatalogRow(heading: string, row: string): Skill {
  const [category, attribute] = heading.split('|');
  const [name = '', ...cells] = row.split('|');
  const getTaggedValues = (tag: string) =>
    cells.filter((cell) => cell.startsWith(tag)).map((cell) => cell.slice(tag.length + 1));
  const matchCells = (pattern: RegExp) =>
    cells.map((cell) => pattern.exec(cell)).filter((cell) => !!cell);
  return createSkillFromTemplate(name, {
    ...createCustomSkill(name),
    parts: matchCells(/^(\d+)\+(\d+) ?(.*)/).map(([, base, gain, name = '']) => ({
      ...BLANK_PART,
      name,
      base: Number(base),
      gain: Number(gain),
    })),
    native: cells.includes('native'),
    categories: [category, ...getTaggedValues('also')].filter(Boolean) as Category[],
    attribute: (getTaggedValues('uses')[0] ?? attribute) as Attribute,
    tier: (getTaggedValues('tier')[0] ?? 'Medium') as Tier,
    grantedBonuses: matchCells(/^\+(\d+) (.*)/).map(([, amount, to = '']) => ({
      to,
      amount: Number(amount),
    })),
    helpers: getTaggedValues('helper'),
    covers: getTaggedValues('covers'),
    opposedBy: getTaggedValues('opposer'),
    perceptionOpposes: cells.includes('noticed'),
  });
}

/** Every skill that a player can pick, sorted by name. */
export const CATALOG = table
  .split(/^#/m)
  .flatMap((section) => {
    const [heading = '', ...rows] = section.trimEnd().split(/\r?\n/);
    return rows.map((row) => parseCatalogRow(heading, row));
  })
  .sort((a, b) => (a.name < b.name ? -1 : 1));

const skillsByKey = new Map(CATALOG.map((skill) => [skill.key, skill]));
export const findCatalogSkill = (key: string) => skillsByKey.get(key);

/**
 * Skills that can be taken once per subject, each mapped to the key of the catalog skill that is
 * its template.
 */
export const SKILL_FAMILIES = {
  Language: 'Language: Other',
  Literacy: 'Literacy: Other',
  Lore: 'Lore: Magic',
  'Play Musical Instrument': 'Play Musical Instrument',
} as const;
export type SkillFamily = keyof typeof SKILL_FAMILIES;

/** `createFamilySkill('Language', 'Spanish')` returns the skill "Language: Spanish". */
export function createFamilySkill(family: SkillFamily, subject: string): Skill {
  const name = `${family}: ${subject}`;
  const template = findCatalogSkill(SKILL_FAMILIES[family]) as Skill;
  return (
    findCatalogSkill(name) ??
    createSkillFromTemplate(name, { ...template, parts: template.parts.slice(0, 1) })
  );
}

export const createNativeLanguage = (subject: string) =>
  createSkillFromTemplate(
    `Language: ${subject}`,
    findCatalogSkill('Language: Native Tongue') as Skill,
  );
