import { chunk, groupBy } from 'es-toolkit';
import { useMemo } from 'preact/hooks';
import { type Character, isPinned } from '../../../core/character/character';
import {
  getRollOptionKey,
  isSkillRoll,
  type RollOption,
} from '../../../core/character/roll-request';
import { lacksTotal } from '../../../core/character/skill';
import { sortByText } from '../../../core/lists';
import { listSkillRollOptions } from '../../../core/rating/skill-roll-options';
import { createLazyComponent } from '../../components/lazy';
import { SkillTile } from '../../components/tiles/Tile';
import { useIncrementalCount } from '../../controls/incremental-render';
import { openScreen } from '../../navigation';

const LazyPinnedCombatTile = createLazyComponent(
  async () => (await import('../../components/tiles/CombatTile')).PinnedCombatTile,
);

const LazyMissingTotalTiles = createLazyComponent(
  async () => (await import('../../components/tiles/MissingTotalTiles')).MissingTotalTiles,
);

// Divisible by 2, 3 and 4, so a group fills whole rows at any column count. The browser skips
// layout of an off-screen group.
const TILES_PER_GROUP = 36;
/** Enough to render a typical character in one frame. Further groups render in later frames. */
const GROUPS_PER_FRAME = 3;

/**
 * Orders `untiered` as pinned options, Perception, then skills by name. The tiers of one skill
 * share a row, and attributes come last.
 */
function groupSkillOptions(character: Character) {
  const allOptions = listSkillRollOptions(character);
  const pinned = allOptions.filter(({ request }) => isPinned(character, request));
  const unpinned = allOptions.filter((option) => !pinned.includes(option));
  const filterByKind = (kind: string) =>
    unpinned.filter(({ request }) => request.kind === kind && !request.tier);
  const sortByLabel = (options: RollOption[]) => sortByText(options, ({ label }) => label);
  const optionsByName = groupBy(
    unpinned.filter(({ request }) => request.tier),
    ({ request }) => `${request.kind} ${request.id}`,
  );
  const untiered = [
    ...sortByLabel(pinned),
    ...filterByKind('perception'),
    ...sortByLabel(filterByKind('skill')),
  ];
  return {
    untiered,
    tiers: Object.entries(optionsByName),
    attributes: filterByKind('attribute'),
  };
}

type GroupProps = { character: Character; options: RollOption[]; isStacked?: boolean };

/** One component for many tiles. It renders again when the dock's modifier changes. */
const TileGroup = ({ character, options, isStacked }: GroupProps) =>
  options.map((button) => {
    const { request } = button;
    if (!isSkillRoll(request))
      return (
        <LazyPinnedCombatTile
          key={getRollOptionKey(request)}
          character={character}
          request={request}
        />
      );
    const variant = isStacked ? `stacked ${request.tier ?? ''}` : undefined;
    return SkillTile({ character, button, variant, caption: isStacked ? request.tier : undefined });
  });

function renderSections(character: Character) {
  const { untiered, tiers, attributes } = groupSkillOptions(character);
  const combatPins = character.pins
    .filter((pin) => !isSkillRoll(pin))
    .map((request) => ({ label: '', request }));
  const groups = chunk([...combatPins, ...untiered], TILES_PER_GROUP).map((options, groupIndex) => (
    <div key={groupIndex} class="tiles">
      <TileGroup character={character} options={options} />
    </div>
  ));
  const unrated = character.skills.filter(lacksTotal);
  const trailingSections = (
    <>
      {unrated.length > 0 && (
        <LazyMissingTotalTiles
          skills={unrated}
          onSelect={({ id }) => openScreen('missingTotal', { skillId: id })}
        />
      )}
      {tiers.map(([key, options]) => (
        <div key={key} class="tiers">
          <span>{options[0]?.groupLabel}</span>
          <TileGroup character={character} options={options} isStacked />
        </div>
      ))}
      {attributes.length > 0 && <h2>Attributes</h2>}
      {attributes.length > 0 && (
        <div class="tiles fours">
          <TileGroup character={character} options={attributes} isStacked />
        </div>
      )}
    </>
  );
  return { groups, trailingSections };
}

export function SkillsTab({ character }: { character: Character }) {
  // Memoized, so that rendering one more group does not re-render the earlier ones.
  const { groups, trailingSections } = useMemo(() => renderSections(character), [character]);
  const renderedGroupCount = useIncrementalCount(GROUPS_PER_FRAME, GROUPS_PER_FRAME, groups.length);
  return (
    <>
      {groups.slice(0, renderedGroupCount)}
      {trailingSections}
    </>
  );
}
