import { hashNameToId } from '../../../core/id';
import type { V2Gear, V2RollRequest, V2Skill } from '../v2/types';
import {
  isV1Category,
  V1_ATTRIBUTE_NAMES,
  V1_ATTRIBUTES,
  V1_CATEGORIES,
  V1_MAX_NAME_LENGTH,
  V1_MAX_SKILLS,
  V1_TIERS,
} from './fields';
import { formatV1PartLabel } from './ids';
import type { V1Character } from './schemas';

// Version 1 identified a pinned button, and a task's roll, only by its display label.

type LabelledRequest = [label: string, request: V2RollRequest];

const expandTiers = ([label, request]: LabelledRequest) =>
  V1_TIERS.map((tier): LabelledRequest => [`${label}: ${tier}`, { ...request, tier }]);

const COMMON_REQUESTS: LabelledRequest[] = [
  ['Perception', { kind: 'perception', id: '' }],
  ...V1_ATTRIBUTES.map(
    (id): LabelledRequest => [V1_ATTRIBUTE_NAMES[id], { kind: 'attribute', id }],
  ),
  ...V1_CATEGORIES.flatMap((id) => expandTiers([id, { kind: 'category', id }])),
];

/**
 * With V2Skill categories, an S.D.C. trade displays this counter even if the character does not store
 * it.
 */
const TRADED_SDC_REQUEST: LabelledRequest = [
  'S.D.C.',
  { kind: 'counter', id: hashNameToId('S.D.C.') },
];

const WEAPON_USES = ['strike', 'parry', 'damage', 'entangle', 'disarm', 'throw'];

const listSkillRequests = ({ name, kind, parts }: V2Skill) =>
  parts.flatMap((part) => {
    const labelledRequest: LabelledRequest = [
      formatV1PartLabel(name, part.name),
      { kind: 'skill', id: part.id },
    ];
    return kind === 'language' || kind === 'literacy'
      ? [labelledRequest, ...expandTiers(labelledRequest)]
      : [labelledRequest];
  });

const listItemRequests = (kind: V2RollRequest['kind'], items: { name: string; id: string }[]) =>
  items.map(({ name, id }): LabelledRequest => [name, { kind, id }]);

/** Keeps a pin whose rule is disabled. Drops a pin whose target no longer exists. */
export function migratePins(
  { pins, rules, training }: V1Character,
  skills: V2Skill[],
  gear: V2Gear,
) {
  const labelledRequests = [
    ...COMMON_REQUESTS,
    ...skills.flatMap(listSkillRequests),
    ...listItemRequests('move', gear.moves),
    ...listItemRequests('power', gear.powers),
    ...listItemRequests('counter', gear.counters),
    ...(gear.counters.some(({ kind }) => kind === 'sdc') || !training ? [] : [TRADED_SDC_REQUEST]),
    ...listItemRequests('chance', gear.chances),
    ...gear.weapons.flatMap(({ name, id }) =>
      [...WEAPON_USES, ...rules.ownPicks].map(
        (use): LabelledRequest => [`${name}: ${use}`, { kind: 'weapon', id, use }],
      ),
    ),
  ];
  const requests = pins.flatMap((pin) =>
    labelledRequests.filter(([label]) => label === pin).map(([, request]) => request),
  );
  // A label pinned every button with that label, so there can be more requests than labels.
  const uniqueRequests = new Map(requests.map((request) => [JSON.stringify(request), request]));
  return [...uniqueRequests.values()].slice(0, V1_MAX_SKILLS);
}

/**
 * Derives a request from `label` alone: a task is stored separately from its character, but a skill
 * part's id is the hash of its label.
 */
export function parseV1RequestLabel(label: string): V2RollRequest | null {
  if (!label) return null;
  const commonRequest = COMMON_REQUESTS.find(([commonLabel]) => commonLabel === label);
  if (commonRequest) return commonRequest[1];
  const untrainedSkill = /^(.+) \(untrained\)$/s.exec(label)?.[1];
  if (untrainedSkill && untrainedSkill.length <= V1_MAX_NAME_LENGTH)
    return { kind: 'default', id: untrainedSkill };
  const [, task = '', category = ''] = /^(.+) by (.+)$/s.exec(label) ?? [];
  if (task && isV1Category(category) && task.length <= V1_MAX_NAME_LENGTH)
    return { kind: 'category', id: category, task };
  const tier =
    /^L(anguage|iteracy):/.test(label) &&
    V1_TIERS.find((tierName) => label.endsWith(`: ${tierName}`));
  return tier
    ? { kind: 'skill', id: hashNameToId(label.slice(0, -`: ${tier}`.length)), tier }
    : { kind: 'skill', id: hashNameToId(label) };
}
