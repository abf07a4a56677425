import { useLayoutEffect, useRef } from 'preact/hooks';
import type { parseTypedDice } from '../../../core/roll/typed-dice';
import { createActiveCharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { CombatTile } from '../../components/tiles/CombatTile';
import { formatError } from '../../error-messages';
import { activeCharacter } from '../../session';

/** Makes Enter in the search field click the button inside the element that has the returned ref. */
function useClickOnEnter() {
  const containerRef = useRef<HTMLDivElement>(null);
  // The listener is not on the field, whose code loads before the first roll.
  useLayoutEffect(() => {
    function handleKeyDown(event: KeyboardEvent) {
      const button = containerRef.current?.querySelector('button');
      const isInSearchField = (event.target as Element).matches('header input[type=search]');
      if (event.key !== 'Enter' || event.repeat || event.isComposing || !isInSearchField || !button)
        return;
      event.preventDefault();
      // Moving the focus closes the on-screen keyboard, which would cover the result.
      if (matchMedia('(pointer: coarse)').matches) button.focus();
      button.click();
    }
    document.body.addEventListener('keydown', handleKeyDown);
    return () => document.body.removeEventListener('keydown', handleKeyDown);
  }, []);
  return containerRef;
}

/** The button that rolls the dice in the search field, or why they cannot be rolled. */
export function TypedDiceResult({
  dice,
}: {
  dice: NonNullable<ReturnType<typeof parseTypedDice>>;
}) {
  const containerRef = useClickOnEnter();
  if (!activeCharacter.peek()) return null;
  return (
    <>
      <h2>Dice</h2>
      {dice.ok ? (
        <div class="tiles" style={{ '--columns': 1 }} ref={containerRef}>
          <CombatTile
            subject={createActiveCharacterHandle(app)}
            button={{ label: 'Roll', request: dice.value }}
          />
        </div>
      ) : dice.error.code === 'diceSyntax' ? (
        // Not an alert, because a formula such as `2d6+` is usually still being typed.
        <p class="muted">{formatError(dice.error)}</p>
      ) : (
        <p role="alert">{formatError(dice.error)}</p>
      )}
    </>
  );
}
