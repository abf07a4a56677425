import { useState } from 'preact/hooks';
import { isPinned } from '../../../core/character/character';
import {
  getRollOptionKey,
  type RollOption as RollButton,
} from '../../../core/character/roll-request';
import { groupCombatOptions, listUnlistedMoveOptions } from '../../../core/combat/combat-options';
import { getActiveCounters } from '../../../core/combat/counters';
import { changeForm } from '../../../state/combat';
import type { CharacterHandle } from '../../../state/editing';
import { Button } from '../../controls/Button';
import { EmptyState } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { CombatTile } from '../tiles/CombatTile';
import { EffectTiles } from './EffectTiles';
import { WeaponRow } from './WeaponRow';
import './fight.css';

function FormSwitcher({ subject }: { subject: CharacterHandle }) {
  const { forms, formId, plainFormName } = subject.character;
  if (!forms.length) return null;
  return (
    <div class="segments choices">
      {[{ id: null, name: plainFormName || 'Normal' }, ...forms].map(({ id, name }) => (
        <Button key={id} aria-pressed={id === formId} onClick={() => changeForm(subject, id)}>
          {name}
        </Button>
      ))}
    </div>
  );
}

function CombatActions({ subject, isEmpty }: { subject: CharacterHandle; isEmpty: boolean }) {
  const { character } = subject;
  const [showsOthers, setShowsOthers] = useState(false);
  return (
    <>
      {isEmpty && (
        <EmptyState>
          Nothing for a fight yet. Tap Set up, and type the totals from your sheet.
        </EmptyState>
      )}
      {showsOthers && (
        <>
          <h2>Other moves and saves</h2>
          <div class="small-tiles">
            {listUnlistedMoveOptions(character).map((button) => (
              <CombatTile key={button.request.id} {...{ subject, button }} variant="stacked" />
            ))}
          </div>
        </>
      )}
      <div class="choices foot">
        <Button aria-expanded={showsOthers} onClick={() => setShowsOthers(!showsOthers)}>
          Other saves
        </Button>
        {getActiveCounters(character).length > 0 && (
          <Button onClick={() => openScreen('rest', { subject })}>Rest</Button>
        )}
        <Button onClick={() => openScreen('addEffect', { subjects: [subject] })}>Add effect</Button>
        <Button onClick={() => openScreen('diceTray', { subject })}>Dice tray</Button>
        <Button onClick={() => openScreen('combatSetup', { subject })}>Set up</Button>
      </div>
    </>
  );
}

/** The combat tiles of any character, active or not. */
export function CombatPanel({ subject }: { subject: CharacterHandle }) {
  const { character } = subject;
  const [expandedId, setExpandedId] = useState('');

  const groups = groupCombatOptions(character);
  const { counters, moves, weapons, powers, saves, chances } = groups;
  const hasPin = ({ request }: RollButton) => isPinned(character, request);
  const filterUnpinned = (buttons: RollButton[]) => buttons.filter((button) => !hasPin(button));
  const renderTile = (button: RollButton, variant?: string) => (
    <CombatTile key={getRollOptionKey(button.request)} {...{ subject, button, variant }} />
  );
  const renderGroup = (title: string | undefined, buttons: RollButton[], variant?: string) =>
    buttons.length > 0 && (
      <>
        {title && <h2>{title}</h2>}
        <div class={variant ? 'small-tiles' : 'tiles'}>
          {buttons.map((button) => renderTile(button, variant))}
        </div>
      </>
    );
  const expandedCounter = counters.find(({ button }) => button.request.id === expandedId);

  return (
    <div class="fight">
      <FormSwitcher subject={subject} />
      <EffectTiles subject={subject} />
      {renderGroup('', [...powers, ...saves, ...chances].filter(hasPin))}
      {counters.length > 0 && (
        <div class="small-tiles">
          {counters.flatMap(({ button, locations }) => {
            const { id } = button.request;
            const isExpanded = id === expandedId;
            return [
              renderTile(button, 'stacked'),
              locations.length > 0 && (
                <Button
                  key={id}
                  class="tile stacked fold"
                  aria-label={`${button.label}: locations`}
                  aria-expanded={isExpanded}
                  onClick={() => setExpandedId(isExpanded ? '' : id)}
                >
                  <span>Locations</span>
                  <b>{isExpanded ? '▴' : '▾'}</b>
                </Button>
              ),
            ];
          })}
          {!subject.isCombatant && !subject.onSelect && (
            <Button class="primary defend" onClick={() => openScreen('defend', { subject })}>
              Defend
            </Button>
          )}
        </div>
      )}
      {expandedCounter && (
        <div class="locations">
          {renderGroup(expandedCounter.button.label, expandedCounter.locations, 'stacked')}
        </div>
      )}
      {renderGroup('', moves, 'stacked')}
      {weapons.length > 0 && <h2>Weapons</h2>}
      {weapons.map((row) => (
        <WeaponRow key={row.weapon.id} subject={subject} {...row} />
      ))}
      {renderGroup('Powers', filterUnpinned(powers))}
      {renderGroup('Saves', filterUnpinned(saves), 'stacked')}

      {renderGroup('Percentages', filterUnpinned(chances))}
      {!subject.onSelect && (
        <CombatActions
          subject={subject}
          isEmpty={Object.values(groups).every(({ length }) => !length)}
        />
      )}
    </div>
  );
}
