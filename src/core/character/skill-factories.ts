import { hashNameToId } from '../id';
import { computePartId, type Skill, type SkillPart } from './skill';

export const BLANK_PART: SkillPart = {
  id: '',
  name: '',
  total: null,
  maybeCapped: false,
  boughtThrough: 0,
  base: 30,
  gain: 5,
  bonus: 0,
};

export const BLANK_SKILL: Skill = {
  name: '',
  id: '',
  key: '',
  kind: 'plain',
  parts: [],
  classBonus: 0,
  learnedAt: 1,
  native: false,
  extraSelections: 0,
  doubleCost: false,
  weaponBonuses: [],
  picks: [],
  categories: [],
  attribute: 'iq',
  tier: 'Medium',
  grantedBonuses: [],
  helpers: [],
  droppedHelpers: [],
  covers: [],
  opposedBy: [],
  perceptionOpposes: false,
};

/** Copies `template` under `name`, with a new key, id and part ids derived from `name`. */
export const createSkillFromTemplate = (name: string, template: Skill): Skill => ({
  ...template,
  name,
  id: hashNameToId(name),
  key: name,
  parts: template.parts.map((part) => ({
    ...part,
    id: computePartId({ name }, part),
  })),
});
