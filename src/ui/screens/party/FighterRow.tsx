import { useMemo } from 'preact/hooks';
import type { Character } from '../../../core/character/character';
import { INITIATIVE_ID } from '../../../core/character/gear';
import { getRollOptionKey } from '../../../core/character/roll-request';
import { findActionCounter, getRemainingAmount } from '../../../core/combat/counters';
import { findHitCounter, isDown, listDamageLayers } from '../../../core/combat/damage';
import { findMainAttack } from '../../../core/fight/combatant';
import { type Combatant, getRemainingActions } from '../../../core/fight/turns';
import { buildSkillCheck } from '../../../core/rating/checks';
import { listSkillRollOptions } from '../../../core/rating/skill-roll-options';
import { type CharacterHandle, createCombatantHandle } from '../../../state/editing';
import { removeFightRow, setInitiative } from '../../../state/fight';
import { createSkillAction } from '../../../state/rolling';
import { app } from '../../app';
import { CombatPanel } from '../../components/fight/CombatPanel';
import { joinTruthy } from '../../components/result/summary';
import { CombatTile, MAX_PIPS, Pips } from '../../components/tiles/CombatTile';
import { CheckTile } from '../../components/tiles/Tile';
import { Button } from '../../controls/Button';
import { OptionalNumberField } from '../../controls/Fields';
import { openScreen } from '../../navigation';

const SkillTiles = ({ subject }: { subject: CharacterHandle }) => (
  <div class="tiles">
    {listSkillRollOptions(subject.character).map((option) => {
      const baseCheck = buildSkillCheck(subject.character, option.request);
      return (
        baseCheck && (
          <CheckTile
            key={getRollOptionKey(option.request)}
            character={subject.character}
            button={option}
            baseCheck={baseCheck}
            action={createSkillAction(subject, option.request)}
            onOpenOptions={() => openScreen('options', { subject, button: option })}
          />
        )
      );
    })}
  </div>
);

const INITIATIVE_OPTION = {
  label: 'Initiative',
  request: { kind: 'move', id: INITIATIVE_ID },
} as const;

/** The effects, and the wounds that the row's own counter does not show. */
function listConditions(character: Character) {
  const shownId = findHitCounter(character)?.id;
  const wounds = listDamageLayers(character).filter(({ id, spent }) => spent > 0 && id !== shownId);
  return [
    ...(character.effects ?? []).map(({ name, melees }) => (melees ? `${name} ${melees}` : name)),
    ...wounds.map((counter) => `${counter.name} ${getRemainingAmount(counter)}/${counter.max}`),
  ];
}

/** One that `isLate` has joined without an initiative, and rolls that first. Otherwise tiles for the main attack and for the counter that takes damage first. */
function AttackAndCounterTiles({
  subject,
  name,
  isLate,
}: {
  subject: CharacterHandle;
  name: string;
  isLate: boolean;
}) {
  const attack = isLate ? INITIATIVE_OPTION : findMainAttack(subject.character);
  const hitCounter = findHitCounter(subject.character);
  const options = [
    attack,
    hitCounter && {
      label: hitCounter.name,
      request: { kind: 'counter' as const, id: hitCounter.id },
    },
  ];
  return options.map((option, index) =>
    option ? (
      <CombatTile
        key={index}
        subject={subject}
        button={{ ...option, label: `${name}: ${option.label}` }}
        caption={option.label}
        variant="stacked"
      />
    ) : (
      <span key={index} />
    ),
  );
}

type Props = {
  row: Combatant;
  hasTurn: boolean;
  isOpen: boolean;
  isLate: boolean;
  onToggle: () => void;
  /** Set while an attack awaits its target, and replaces `onToggle`. */
  onTarget?: () => void;
};

export function FighterRow({ row, hasTurn, isOpen, isLate, onToggle, onTarget }: Props) {
  const { id, name, initiative, character, isFoe } = row;
  const subject = useMemo(
    () => character && createCombatantHandle(app, character, isFoe ? 'foes' : 'characters'),
    [id],
  );
  // Memoized on `character`, so that a fight step re-renders the tiles only of the rows that it
  // changed.
  const tiles = useMemo(
    () => subject && <AttackAndCounterTiles subject={subject} name={name} isLate={isLate} />,
    [character, isLate],
  );
  const remainingActions = getRemainingActions(row);
  const maxActions = Math.max(
    remainingActions ?? 0,
    (character && findActionCounter(character)?.max) ?? 0,
  );
  const isFighterDown = !!character && isDown(character);
  const conditions = character && !isFighterDown ? listConditions(character).join(' · ') : '';
  const statusText = isFighterDown
    ? 'down'
    : remainingActions === null
      ? ''
      : `${remainingActions} of ${maxActions} actions`;
  const isStatusVisible = isFighterDown || maxActions > MAX_PIPS;
  // The accessible name must contain the visible text, in the same order.
  const visibleText = joinTruthy(', ', name, isStatusVisible && statusText, conditions);
  return (
    <li class={`fighter${isFighterDown ? ' down' : ''}`} aria-current={hasTurn || undefined}>
      <div>
        <b>{initiative ?? '–'}</b>
        <Button
          class={onTarget ? 'tile pips target' : 'tile pips'}
          aria-label={
            onTarget
              ? `Target ${visibleText}`
              : joinTruthy(', ', visibleText, !isStatusVisible && statusText)
          }
          aria-description={isFoe ? 'foe' : undefined}
          aria-expanded={onTarget ? undefined : isOpen}
          onClick={onTarget ?? onToggle}
        >
          <span>
            {name} {isFoe && <small>(foe)</small>}
          </span>
          <b>
            {isStatusVisible ? (
              <small>{statusText}</small>
            ) : (
              <Pips remaining={remainingActions ?? 0} count={maxActions} />
            )}
          </b>
          {conditions && <small>{conditions}</small>}
        </Button>
        {tiles}
      </div>
      {isOpen && (
        <div class="unfolded">
          {subject && <CombatPanel subject={subject} />}
          {subject && <SkillTiles subject={subject} />}
          {isFoe && character?.notes && <p class="muted">{character.notes}</p>}
          <div class="row">
            <OptionalNumberField
              label="Initiative called"
              commitOnBlur
              value={initiative ?? null}
              onChange={(total) => setInitiative(app, id, total)}
            />
            {isFoe && subject && (
              <Button onClick={() => openScreen('editor', { subject })}>Edit</Button>
            )}
            {(isFoe || !character) && (
              <Button data-removes onClick={() => removeFightRow(app, row)}>
                Remove
              </Button>
            )}
          </div>
        </div>
      )}
    </li>
  );
}
