import * as v from 'valibot';

// The limits and enum values of version 1. Like everything in this directory, they are frozen.

export const defineV1Integer = (min = -999, max = 999) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );

export const defineV1List = <Item extends v.GenericSchema>(item: Item, max = 200) =>
  v.pipe(v.array(item), v.maxLength(max));

export const V1_MAX_NAME_LENGTH = 120;
export const V1_MAX_SKILLS = 500;
export const V1_MAX_TOTAL = 99_999;

export const V1TextSchema = v.custom<string>(
  (value) => typeof value === 'string' && value.length <= V1_MAX_NAME_LENGTH,
);
export const V1NamesSchema = defineV1List(V1TextSchema);
export const V1FlagSchema = v.boolean();
export const V1NumberSchema = defineV1Integer();
export const V1CountSchema = defineV1Integer(0);
export const V1LevelSchema = defineV1Integer(1, 99);
export const V1AmountSchema = defineV1Integer(-999_999, 999_999);

export const V1_ATTRIBUTE_NAMES = {
  iq: 'I.Q.',
  me: 'M.E.',
  ma: 'M.A.',
  ps: 'P.S.',
  pp: 'P.P.',
  pe: 'P.E.',
  pb: 'P.B.',
  spd: 'Spd',
};
export const V1_ATTRIBUTES = Object.keys(V1_ATTRIBUTE_NAMES) as (keyof typeof V1_ATTRIBUTE_NAMES)[];

export const V1_TIERS = ['Easy', 'Medium', 'Hard'] as const;

// biome-ignore format: a plain list
export const V1_CATEGORIES = [
  'Communications', 'Cowboy', 'Domestic', 'Electrical', 'Espionage', 'Horsemanship', 'Mechanical',
  'Medical', 'Military', 'Physical', 'Pilot', 'Pilot Related', 'Rogue', 'Science', 'Technical',
  'Wilderness',
] as const;

export const isV1Category = (name: string) => V1_CATEGORIES.some((category) => category === name);

// biome-ignore format: a plain list
export const V1_SWITCH_IDS = [
  'noCaps', 'countSuccesses', 'mishap', 'atLeastOne', 'attributeBonuses', 'percentilePerception',
  'attributeChecks', 'specializing', 'weaponPicks', 'synergies', 'tiers', 'categories',
  'skillPoints', 'rollOver', 'useD20', 'opposed', 'staticSkills', 'commonSkills',
  'firstLevelCounts',
] as const;
