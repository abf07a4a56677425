import { searchCatalog } from '../../../catalog/search';
import { createSearchMatcher } from '../../../catalog/search-matcher';
import type { Character } from '../../../core/character/character';
import { applyActiveForm } from '../../../core/character/forms';
import type { Counter } from '../../../core/character/gear';
import {
  getRollOptionKey,
  type RollOption,
  type RollRequest,
} from '../../../core/character/roll-request';
import { findByKey } from '../../../core/character/skill';
import { findMove } from '../../../core/character/standard-moves';
import { listCombatOptions, listUnlistedMoveOptions } from '../../../core/combat/combat-options';
import { findById } from '../../../core/id';
import { sortByText } from '../../../core/lists';
import { listSkillRollOptions } from '../../../core/rating/skill-roll-options';
import { getSubstituteRolls } from '../../../core/rating/substitute-rolls';
import { filterByLabel } from '../../components/filter-by-label';

export type RollOptionGroup = { kind?: string; title: string; options: RollOption[] };

const MAX_MISSING_SKILLS = 6;
const TITLE_BY_KIND = {
  move: 'Moves',
  save: 'Saves',
  weapon: 'Weapons',
  power: 'Powers',
  chance: 'Percentages',
  counter: 'Counters',
};
/** Stripped from the query for saves, so that "save vs magic" matches the label "Magic". */
const SAVE_PREFIX_PATTERN = /^saves?\b( +vs?\b\.?)?/i;

const KEYWORDS_BY_COUNTER_KIND: Partial<Record<Counter['kind'], string>> = {
  hitPoints: 'hit points',
  sdc: 'sdc',
  armour: 'armour sdc',
  mdc: 'mdc',
  ppe: 'ppe',
  isp: 'isp',
  ammo: 'ammo',
};

/** Besides its label, a counter is found by its kind, and a weapon by its W.P. */
function getKeywords({ counters, weapons, skills }: Character, { kind, id = '' }: RollRequest) {
  if (kind === 'counter') return KEYWORDS_BY_COUNTER_KIND[findById(counters, id)?.kind ?? 'other'];
  if (kind === 'weapon')
    return findById(skills, findById(weapons, id)?.proficiencyId ?? null)?.name;
}

/**
 * Returns all of the character's roll options, grouped by heading, with the pinned ones first in
 * each group.
 */
export function groupRollOptions(character: Character): RollOptionGroup[] {
  const activeForm = applyActiveForm(character);
  const getOptionKind = ({ request: { kind, id } }: RollOption) =>
    kind === 'move' ? findMove(activeForm.moves, id)?.kind : kind;
  const combatOptions = [
    ...listCombatOptions(character),
    ...listUnlistedMoveOptions(character),
  ].map((option) => ({ ...option, keywords: getKeywords(activeForm, option.request) }));
  const groups = [
    {
      kind: 'skill',
      title: 'Skills',
      options: sortByText(listSkillRollOptions(character), ({ label }) => label),
    },
    ...Object.entries(TITLE_BY_KIND).map(([kind, title]) => ({
      kind,
      title,
      options: combatOptions.filter((option) => getOptionKind(option) === kind),
    })),
  ];
  const pinKeys = new Set(character.pins.map(getRollOptionKey));
  const isPinnedOption = ({ request }: RollOption) => pinKeys.has(getRollOptionKey(request));
  return groups.map(
    ({ kind, title, options }): RollOptionGroup => ({
      kind,
      title,
      options: [
        ...options.filter(isPinnedOption),
        ...options.filter((option) => !isPinnedOption(option)),
      ],
    }),
  );
}

export const filterOptionGroups = (groups: RollOptionGroup[], query: string): RollOptionGroup[] =>
  groups.map(
    ({ kind, title, options }): RollOptionGroup => ({
      kind,
      title,
      options: filterByLabel(
        options,
        kind === 'save' ? query.replace(SAVE_PREFIX_PATTERN, '') : query,
      ),
    }),
  );

/**
 * For the skills that match `query` and have no roll option, returns their substitute rolls, and
 * the names of those that have none.
 */
export function searchMissingSkills(character: Character, query: string) {
  const rollablePartIds = new Set(
    listSkillRollOptions(character).flatMap(({ request }) =>
      request.kind === 'skill' ? request.id : [],
    ),
  );
  const matchesQuery = createSearchMatcher(query);
  const ownMatches = character.skills.filter(({ name }) => matchesQuery(name));
  const missingSkills = [
    ...ownMatches,
    ...searchCatalog(query).filter(({ key }) => !findByKey(ownMatches, key)),
  ]
    .filter(({ parts }) => parts.length && !parts.some(({ id }) => rollablePartIds.has(id)))
    .slice(0, MAX_MISSING_SKILLS)
    .map((skill) => ({ name: skill.name, substitutes: getSubstituteRolls(character, skill) }));
  return {
    substitutes: missingSkills.flatMap(({ substitutes }) => substitutes),
    untrainedSkillNames: missingSkills
      .filter(({ substitutes }) => !substitutes.length)
      .map(({ name }) => name),
  };
}
