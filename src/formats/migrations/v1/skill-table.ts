import type { V1Skill } from './schemas';
import table from './skills.txt?raw';

// Links depend on skills.txt, so it is frozen. The editable skill list is in catalog/.
//
// `#Rogue|pp` starts a category and gives its rows their attribute. A row is a name, then cells:
//   40+5 rappel   a percentage: base, gain and name      +5 Tailing   a bonus that it lists
//   also, uses, tier, helper, covers, opposer            a category, attribute, tier or skill
//   native        a native language                      noticed      Perception can oppose it

const rowsByName = new Map<string, [heading: string, row: string]>();
let heading = '';
for (const row of table.trim().split(/\r?\n/)) {
  if (row[0] === '#') heading = row.slice(1);
  else rowsByName.set(row.split('|', 1)[0] as string, [heading, row]);
}

export const V1_SKILL_NAMES = [...rowsByName.keys()];

/** Parses the row for `name` on demand, since a link needs only a few rows. */
export function findV1TableSkill(name: string): V1Skill | undefined {
  const [[category, attribute] = [], row] =
    rowsByName.get(name)?.map((line) => line.split('|')) ?? [];
  if (!row) return;
  const cells = row.slice(1);
  const getTaggedValues = (tag: string) =>
    cells.filter((cell) => cell.startsWith(tag)).map((cell) => cell.slice(tag.length + 1));
  const matchCells = (pattern: RegExp) =>
    cells.map((cell) => pattern.exec(cell)).filter((cell) => !!cell);
  return {
    name,
    parts: matchCells(/^(\d+)\+(\d+) ?(.*)/).map(([, base, gain, name = '']) => ({
      name,
      total: null,
      maybeCapped: false,
      base: Number(base),
      gain: Number(gain),
      bonus: 0,
    })),
    classBonus: 0,
    learnedAt: 1,
    native: cells.includes('native'),
    extraSelections: 0,
    doubleCost: false,
    weaponBonuses: [],
    picks: [],
    categories: [category, ...getTaggedValues('also')].filter(Boolean) as V1Skill['categories'],
    attribute: (getTaggedValues('uses')[0] ?? attribute) as V1Skill['attribute'],
    tier: (getTaggedValues('tier')[0] ?? 'Medium') as V1Skill['tier'],
    gives: matchCells(/^\+(\d+) (.*)/).map(([, amount, name = '']) => ({
      name,
      amount: Number(amount),
    })),
    helpers: getTaggedValues('helper'),
    droppedHelpers: [],
    covers: getTaggedValues('covers'),
    opposedBy: getTaggedValues('opposer'),
    perceptionOpposes: cells.includes('noticed'),
  };
}
