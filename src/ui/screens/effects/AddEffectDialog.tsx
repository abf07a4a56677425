import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import { parseEffect } from '../../../core/combat/parse-effect';
import { MAX_NAME_LENGTH } from '../../../core/limits';
import { addEffectLine } from '../../../state/effects';
import { getSetting } from '../../../store/workspace';
import { app } from '../../app';
import { describeEffect } from '../../components/effect-text';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { ListItem } from '../../controls/Lists';
import { formatError } from '../../error-messages';
import type { ScreenProps } from '../../navigation';

export function AddEffectDialog({ subjects }: ScreenProps['addEffect']) {
  const [line, setLine] = useState('');
  const [isSubmitted, setSubmitted] = useState(false);
  const inputRef = useRef<HTMLInputElement>(null);
  const recentLines = getSetting(app.store, 'recentEffects');
  const parsed = parseEffect(line, subjects[0]?.character.level ?? 1);
  const error = isSubmitted && !parsed.ok && formatError(parsed.error);
  // The keyboard would cover the recent lines.
  useLayoutEffect(
    () => void (recentLines.length || requestAnimationFrame(() => inputRef.current?.focus())),
    [],
  );

  function handleAdd(text: string) {
    if (addEffectLine(app, subjects, text)) closeAllDialogs();
    else setSubmitted(true);
  }
  function handleKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    handleAdd(line);
  }
  return (
    <Dialog
      title="Add effect"
      footer={
        <Button class="primary" onClick={() => handleAdd(line)}>
          Add
        </Button>
      }
    >
      <p class="muted">
        On {subjects.map(({ character }) => getCharacterName(character)).join(', ')}.
      </p>
      <div class="field">
        <input
          ref={inputRef}
          type="text"
          aria-label="Effect"
          aria-invalid={!!error}
          autocomplete="off"
          enterKeyHint="go"
          maxLength={MAX_NAME_LENGTH}
          placeholder="stunned -4, 2 melees"
          value={line}
          onInput={({ currentTarget }) => {
            setLine(currentTarget.value);
            setSubmitted(false);
          }}
          onKeyDown={handleKeyDown}
        />
        {error && <p role="alert">{error}</p>}
      </div>
      <p class="muted" aria-live="polite">
        {parsed.ok
          ? describeEffect(parsed.value)
          : 'A name, then any of: -4, -2 saves, -10% skills, -1 action, 50 M.D.C., 2 melees, 1 minute.'}
      </p>
      {recentLines.length > 0 && <h3>Used lately</h3>}
      <div class="list">
        {recentLines.map((recent) => (
          <ListItem key={recent} title={recent} onClick={() => handleAdd(recent)} />
        ))}
      </div>
    </Dialog>
  );
}
