import { listSuggestedSkills, supplySuggestedTotals } from '../../../catalog/missing-totals';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../core/character/attribute';
import { applyActiveForm } from '../../../core/character/forms';
import { getRollOptionKey, type RollRequest } from '../../../core/character/roll-request';
import { lacksTotal } from '../../../core/character/skill';
import { sortByText } from '../../../core/lists';
import { buildSkillCheck } from '../../../core/rating/checks';
import { listSkillRollOptions } from '../../../core/rating/skill-roll-options';
import type { CharacterHandle } from '../../../state/editing';
import { CombatPanel } from '../../components/fight/CombatPanel';
import { MissingTotalTiles } from '../../components/tiles/MissingTotalTiles';
import { CheckTile } from '../../components/tiles/Tile';
import { Button } from '../../controls/Button';
import { formatCount } from '../../controls/formatting';
import { useIncrementalCount } from '../../controls/incremental-render';
import { openScreen } from '../../navigation';

/** As many as can be in view below the combat buttons. */
const INITIAL_TILE_COUNT = 16;
const TILES_PER_FRAME = 60;
const MAX_NOTES_LENGTH = 400;

type Props = {
  subject: CharacterHandle;
  onSelectUnrated: (skillId: string) => void;
  onShowSheet: () => void;
};

function SkillTiles({ subject: { character, onSelect } }: Pick<Props, 'subject'>) {
  const options = sortByText(listSkillRollOptions(character), ({ label }) => label);
  const renderedCount = useIncrementalCount(INITIAL_TILE_COUNT, TILES_PER_FRAME, options.length);
  const computedIds = new Set(
    character.skills.flatMap(({ parts }) =>
      parts.flatMap(({ id, total }) => (total === null ? id : [])),
    ),
  );
  const isComputed = ({ kind, id }: RollRequest) => kind === 'skill' && computedIds.has(id);
  return (
    <div class="tiles">
      {options.slice(0, renderedCount).map((button) => {
        const baseCheck = buildSkillCheck(character, button.request);
        const doubtProps = isComputed(button.request) && {
          variant: 'doubtful',
          note: 'not on your sheet',
        };
        return (
          baseCheck && (
            <CheckTile
              key={getRollOptionKey(button.request)}
              {...{ character, button, baseCheck, ...doubtProps }}
              onOpenOptions={() => onSelect?.(button.request)}
            />
          )
        );
      })}
    </div>
  );
}

/** The character under review, as the buttons that it will have. */
export function DraftButtons({ subject, onSelectUnrated, onShowSheet }: Props) {
  const { character } = subject;
  const { attributes, skills, notes } = applyActiveForm(character);
  const unrated = skills.filter(lacksTotal);
  const suggestedCount = listSuggestedSkills(character).length;
  const unrolledNames = skills.flatMap((skill) =>
    skill.parts.length || lacksTotal(skill) ? [] : skill.name,
  );
  return (
    <div class="draft">
      {suggestedCount > 0 && (
        <div class="panel stack question open">
          <b>{formatCount(unrated.length, 'skill')} without a total</b>
          <span class="muted">
            Rifts has a number for {suggestedCount} of them. Your game’s may differ, and a tap
            corrects any.
          </span>
          <Button onClick={() => subject.edit(supplySuggestedTotals)}>Use these numbers</Button>
        </div>
      )}
      <Button class="panel attributes" onClick={() => openScreen('editor', { subject })}>
        {ATTRIBUTES.map((id) => (
          <span key={id}>
            <small>{ATTRIBUTE_NAMES[id]}</small> <b>{attributes[id] ?? '–'}</b>{' '}
          </span>
        ))}
      </Button>
      <CombatPanel subject={subject} />
      <h2>Skills</h2>
      <SkillTiles subject={subject} />
      {unrated.length > 0 && (
        <MissingTotalTiles skills={unrated} onSelect={({ id }) => onSelectUnrated(id)} />
      )}
      {unrolledNames.length > 0 && <p class="muted">With no roll: {unrolledNames.join(', ')}.</p>}
      <div class="row even">
        <Button onClick={() => openScreen('editor', { subject })}>Add or edit skills</Button>
        <Button onClick={() => openScreen('combatSetup', { subject })}>Add or edit gear</Button>
      </div>
      {notes && (
        <>
          <h2>Not used, and kept in your notes</h2>
          <Button class="panel unused" onClick={onShowSheet}>
            {notes.length > MAX_NOTES_LENGTH ? `${notes.slice(0, MAX_NOTES_LENGTH)}…` : notes}
          </Button>
        </>
      )}
    </div>
  );
}
