import { useMemo } from 'preact/hooks';
import { createSearchMatcher } from '../../../catalog/search-matcher';
import type { Character } from '../../../core/character/character';
import {
  getRollOptionKey,
  isSkillRoll,
  type RollOption,
} from '../../../core/character/roll-request';
import { lacksTotal } from '../../../core/character/skill';
import { parseTypedDice } from '../../../core/roll/typed-dice';
import { createActiveCharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { CombatTile } from '../../components/tiles/CombatTile';
import { MissingTotalTiles } from '../../components/tiles/MissingTotalTiles';
import { SkillTile } from '../../components/tiles/Tile';
import { EmptyState } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { activeCharacter, searchQuery } from '../../session';
import {
  filterOptionGroups,
  groupRollOptions,
  type RollOptionGroup,
  searchMissingSkills,
} from './roll-search';
import { TypedDiceResult } from './TypedDiceResult';

/**
 * A one-letter query can match hundreds of rolls, and rendering them all would delay the next
 * keystroke.
 */
const MAX_VISIBLE_RESULTS = 24;

/** Wider columns for tiles with dice: "3D6x10 M.D." leaves no room for a name in a narrow tile. */
const WIDE_TILES_STYLE = { '--column': 'minmax(min(11rem, 100%), 1fr)' };
const hasDice = ({ request }: RollOption) => request.use === 'damage' || request.kind === 'power';

const ResultGroup = ({ character, title, options }: RollOptionGroup & { character: Character }) => (
  <>
    <h2>{title}</h2>
    <div class="tiles" style={options.some(hasDice) ? WIDE_TILES_STYLE : undefined}>
      {options.slice(0, MAX_VISIBLE_RESULTS).map((option) => {
        const key = getRollOptionKey(option.request);
        if (isSkillRoll(option.request))
          return <SkillTile key={key} {...{ character, button: option }} />;
        return (
          activeCharacter.peek() && (
            <CombatTile key={key} subject={createActiveCharacterHandle(app)} button={option} />
          )
        );
      })}
    </div>
    {options.length > MAX_VISIBLE_RESULTS && (
      <p class="muted">
        And {options.length - MAX_VISIBLE_RESULTS} more. Keep typing to narrow them.
      </p>
    )}
  </>
);

/**
 * Lists typed dice, then the character's matching rolls, then substitute rolls for matching skills
 * that it lacks.
 */
export function SearchResults({ character }: { character: Character }) {
  const query = searchQuery.value?.trim() ?? '';
  const dice = parseTypedDice(query, character.level);
  const ownOptionGroups = useMemo(() => groupRollOptions(character), [character]);
  const { substitutes, untrainedSkillNames } = searchMissingSkills(character, query);
  const hasSubstituteOfKind = (kind: string) =>
    substitutes.some(({ request }) => request.kind === kind);
  const groups = [
    ...filterOptionGroups(ownOptionGroups, query),
    { title: hasSubstituteOfKind('category') ? 'Tasks' : 'Not on the sheet', options: substitutes },
  ].filter(({ options }) => options.length);
  const matchesQuery = createSearchMatcher(query);
  const unratedSkills = character.skills.filter(
    (skill) => lacksTotal(skill) && matchesQuery(skill.name),
  );
  return (
    <>
      {dice && <TypedDiceResult dice={dice} />}
      {groups.map((group) => (
        <ResultGroup key={group.title} character={character} {...group} />
      ))}
      {unratedSkills.length > 0 && (
        <MissingTotalTiles
          skills={unratedSkills}
          onSelect={({ id }) => openScreen('missingTotal', { skillId: id })}
        />
      )}
      {hasSubstituteOfKind('default') && (
        <p class="muted">An untrained roll is for what anyone could try. That is the GM’s call.</p>
      )}
      {!dice && untrainedSkillNames.length > 0 && (
        <p class="muted">No roll without training: {untrainedSkillNames.join('; ')}.</p>
      )}
      {!dice && !groups.length && !unratedSkills.length && !untrainedSkillNames.length && (
        <EmptyState>No roll matches “{query}”.</EmptyState>
      )}
    </>
  );
}
