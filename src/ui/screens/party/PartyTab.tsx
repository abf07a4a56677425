import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { findActiveExchange, selectTarget } from '../../../state/exchange';
import {
  advanceTurn,
  endFight,
  passTurn,
  rollAllInitiative,
  startNewMelee,
} from '../../../state/fight';
import { findStep } from '../../../state/history';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { openDialog } from '../../controls/dialog-stack';
import { useIncrementalCount } from '../../controls/incremental-render';
import { openScreen } from '../../navigation';
import { AddFoesDialog } from './AddFoesDialog';
import { FighterRow } from './FighterRow';
import './party.css';

const ROWS_PER_FRAME = 12;

/** The attack that was left without a target, and the Next turn step that did so, if any. */
const dismissal = signal<{ entryId: string; stepId?: string }>();

/**
 * An attack awaits its target while the dock shows it, until it is dismissed. Undoing the Next turn
 * that dismissed it resumes that, until the dock shows another roll.
 */
function findUntargetedAttack() {
  const active = findActiveExchange(app);
  if (!active || active.exchange.target) return;
  const displayedId = app.displayedEntry.value?.id;
  const { entryId, stepId } = dismissal.value ?? {};
  if (entryId !== active.entry.id) return displayedId === active.entry.id ? active : undefined;
  return stepId && stepId === findStep(app, 'redo')?.id && !displayedId ? active : undefined;
}

/** `banner` is shown above Next turn, which it would move from inside the dock. */
export function PartyTab({ banner }: { banner: ComponentChildren }) {
  const { melee, turn, foes } = app.activeFight.value;
  const [expandedId, setExpandedId] = useState('');
  const attack = findUntargetedAttack();
  function handleNextTurn() {
    advanceTurn(app);
    if (attack) dismissal.value = { entryId: attack.entry.id, stepId: findStep(app, 'undo')?.id };
  }
  const listRef = useRef<HTMLOListElement>(null);
  const renderedRowCount = useIncrementalCount(
    ROWS_PER_FRAME,
    ROWS_PER_FRAME,
    app.fightRows.value.length,
  );
  useLayoutEffect(() => {
    listRef.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [turn?.id, renderedRowCount]);
  // Scrolls the expanded row into view, since a row at the bottom would expand off screen.
  useLayoutEffect(() => {
    listRef.current
      ?.querySelector('.unfolded')
      ?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [expandedId]);
  return (
    <>
      <div class="party-actions">
        <Button onClick={() => openScreen('allRoll')}>All roll…</Button>
        <Button onClick={() => openDialog(<AddFoesDialog />)}>Add foes</Button>
        <Button onClick={melee ? () => rollAllInitiative(app) : () => openScreen('party')}>
          {melee ? 'Initiative' : 'Players'}
        </Button>
      </div>
      <h2 aria-live="polite">{melee ? `Melee ${melee}` : 'At the table'}</h2>
      <ol class="fighters" ref={listRef}>
        {app.fightRows.value.slice(0, renderedRowCount).map((row) => (
          <FighterRow
            key={row.id}
            row={row}
            hasTurn={row.id === turn?.id}
            isOpen={row.id === expandedId}
            isLate={melee > 0 && row.initiative === undefined}
            onTarget={
              attack && row.id !== attack.entry.characterId
                ? () => selectTarget(app, attack, row)
                : undefined
            }
            onToggle={() => setExpandedId(row.id === expandedId ? '' : row.id)}
          />
        ))}
      </ol>
      <div class="party-actions">
        {melee > 0 && <Button onClick={() => openScreen('party')}>Players</Button>}
        {melee > 0 && <Button onClick={() => startNewMelee(app)}>New melee</Button>}
        {(melee > 0 || foes.length > 0) && (
          <Button data-removes onClick={() => endFight(app)}>
            End fight
          </Button>
        )}
      </div>
      <div class="party-actions turns">
        {banner}
        {attack && <p class="target-prompt">Tap the target’s name.</p>}
        {attack ? (
          <Button onClick={() => (dismissal.value = { entryId: attack.entry.id })}>
            No target
          </Button>
        ) : (
          melee > 0 && <Button onClick={() => passTurn(app)}>Pass</Button>
        )}
        <Button
          key={melee > 0}
          class="primary"
          onClick={() => (melee ? handleNextTurn() : rollAllInitiative(app))}
        >
          {melee ? 'Next turn' : 'Roll initiative'}
        </Button>
      </div>
    </>
  );
}
