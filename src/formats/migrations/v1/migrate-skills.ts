import type { V2Rules, V2Skill } from '../v2/types';
import { V1_MAX_TOTAL } from './fields';
import { createIdAllocator, formatV1PartLabel } from './ids';
import type { V1Rules, V1Skill } from './schemas';

const SKILL_KIND_PREFIXES = [
  ['Language:', 'language'],
  ['Literacy:', 'literacy'],
  ['W.P.', 'proficiency'],
  ['Hand to Hand', 'handToHand'],
] as const;

export const inferV1SkillKind = (name: string): V2Skill['kind'] =>
  SKILL_KIND_PREFIXES.find(([prefix]) => name.startsWith(prefix))?.[1] ?? 'plain';

const migrateBonuses = (bonuses: V1Skill['gives']) =>
  bonuses.map(({ name, amount }) => ({ to: name, amount }));

/**
 * A version 1 total included the +10 for a second Domestic selection, which version 2 adds
 * separately.
 */
function migrateTotal({ extraSelections, categories }: V1Skill, total: number | null) {
  const isTakenTwice = extraSelections > 0 && categories.includes('Domestic');
  return total !== null && isTakenTwice ? Math.max(-V1_MAX_TOTAL, total - 10) : total;
}

export function migrateSkills(skills: V1Skill[]): V2Skill[] {
  const allocateSkillId = createIdAllocator();
  const allocatePartId = createIdAllocator();
  return skills.map((skill) => ({
    ...skill,
    id: allocateSkillId(skill.name),
    key: skill.name,
    kind: inferV1SkillKind(skill.name),
    parts: skill.parts.map((part) => ({
      ...part,
      id: allocatePartId(formatV1PartLabel(skill.name, part.name)),
      total: migrateTotal(skill, part.total),
      boughtThrough: 0,
    })),
    weaponBonuses: migrateBonuses(skill.weaponBonuses),
    gives: migrateBonuses(skill.gives),
  }));
}

export const migrateRules = (rules: V1Rules): V2Rules => ({
  ...rules,
  commonSkills: migrateSkills(rules.commonSkills),
});
