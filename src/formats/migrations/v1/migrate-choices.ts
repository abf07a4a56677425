import type { CategorySelection } from '../../../core/character/levels';
import { hashNameToId } from '../../../core/id';
import type { V2LevelChoice, V2Skill } from '../v2/types';
import { isV1Category, V1_ATTRIBUTE_NAMES, V1_ATTRIBUTES } from './fields';
import { findByExactName, formatV1PartLabel } from './ids';
import type { V1Choice } from './schemas';

/** Resolves names to ids. Returns undefined if the skill or part no longer exists. */
type IdResolver = {
  findSkillId: (name: string) => string | undefined;
  findPartId: (skillName: string, partName: string) => string | undefined;
};

export const createIdResolver = (skills: V2Skill[]): IdResolver => ({
  findSkillId: (name) => findByExactName(skills, name)?.id,
  findPartId: (skillName, partName) =>
    findByExactName(findByExactName(skills, skillName)?.parts ?? [], partName)?.id,
});

/** Derives ids from names alone, for a draft, which is stored separately from its character. */
export const NAME_HASH_RESOLVER: IdResolver = {
  findSkillId: hashNameToId,
  findPartId: (skillName, partName) => hashNameToId(formatV1PartLabel(skillName, partName)),
};

const TRADE_ID_BY_LABEL = new Map<string, string>([
  ['+10 S.D.C.', 'sdc'],
  ...V1_ATTRIBUTES.map((id) => [`+2 ${V1_ATTRIBUTE_NAMES[id]}`, id] as const),
]);

export function migrateSelection(name: string, resolver: IdResolver): CategorySelection[] {
  if (isV1Category(name)) return [{ kind: 'category', id: name }];
  const tradeId = TRADE_ID_BY_LABEL.get(name);
  if (tradeId) return [{ kind: 'trade', id: tradeId }];
  const id = resolver.findSkillId(name);
  return id ? [{ kind: 'language', id }] : [];
}

/**
 * Returns [] for a 'learn' choice, which `learnedAt` already records, or if the skill no longer
 * exists.
 */
export function migrateChoice(
  { kind, name, detail, amount }: V1Choice,
  resolver: IdResolver,
): V2LevelChoice[] {
  if (kind === 'selection')
    return migrateSelection(name, resolver).map((selection) => ({ kind, selection }));
  if (kind === 'points') {
    const partId = resolver.findPartId(name, detail);
    return partId ? [{ kind, partId, amount }] : [];
  }
  const skillId = resolver.findSkillId(name);
  if (!skillId || kind === 'learn') return [];
  if (kind === 'specialize') return [{ kind, skillId }];
  return [
    kind === 'pick' ? { kind, skillId, pick: detail } : { kind, skillId, pick: detail, amount },
  ];
}
