import { useState } from 'preact/hooks';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../core/character/attribute';
import { type Character, getCharacterName } from '../../../core/character/character';
import { applyActiveForm } from '../../../core/character/forms';
import { MAX_NOTES_LENGTH } from '../../../core/limits';
import { formatSigned } from '../../../core/rating/term';
import { getEnabledFeatures } from '../../../core/rules/features';
import { findPreset } from '../../../core/rules/presets';
import { SWITCH_DESCRIPTIONS } from '../../../core/rules/switch-descriptions';
import { openCharacter } from '../../../state/characters';
import type { CharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { GrowingTextArea } from '../../controls/GrowingTextArea';
import { openScreen } from '../../navigation';
import { RollOverTable } from './RollOverTable';
import './sheet.css';

const MAX_RECENT_CHARACTERS = 4;
// A function instead of a constant, because the first `toLocaleString` call is slow and this module
// loads at every launch.
const formatNotesTooLongMessage = () =>
  `Notes hold at most ${MAX_NOTES_LENGTH.toLocaleString('en')} characters, so that was not added.`;

const formatRulesSummary = ({ rules: { enabled: enabledIds } }: Character) =>
  findPreset(enabledIds)?.name ?? enabledIds.map((id) => SWITCH_DESCRIPTIONS[id].name).join(', ');

function NotesField({ subject }: { subject: CharacterHandle }) {
  const [isTooLong, setTooLong] = useState(false);
  const { notes } = subject.character;
  function handleInput(textarea: HTMLTextAreaElement) {
    const isWithinLimit = textarea.value.length <= MAX_NOTES_LENGTH;
    setTooLong(!isWithinLimit);
    if (isWithinLimit) subject.edit((previous) => ({ ...previous, notes: textarea.value }));
    else textarea.value = notes;
  }
  return (
    <>
      <h3>Notes</h3>
      {isTooLong && <p role="alert">{formatNotesTooLongMessage()}</p>}
      <GrowingTextArea
        aria-label="Notes"
        placeholder="Gear, debts, names to remember. Saved as you type."
        value={notes}
        onInput={({ currentTarget }) => handleInput(currentTarget)}
      />
    </>
  );
}

/** Buttons that switch to the most recently edited other characters. */
function RecentCharacters({ character }: { character: Character }) {
  const recentCharacters = app.savedCharacters.value
    .filter(({ id }) => id !== character.id)
    .sort((a, b) => b.editedAt - a.editedAt)
    .slice(0, MAX_RECENT_CHARACTERS);
  if (!recentCharacters.length) return null;
  function switchToCharacter(other: Character) {
    closeAllDialogs();
    openCharacter(app, other);
  }
  return (
    <>
      <h3>Switch to</h3>
      <div class="tiles">
        {recentCharacters.map((other) => (
          <Button key={other.id} class="tile" onClick={() => switchToCharacter(other)}>
            <span>
              {getCharacterName(other)}{' '}
              <small>
                Level {other.level} {other.className}
              </small>
            </span>
          </Button>
        ))}
      </div>
    </>
  );
}

export function SheetDialog({ subject }: { subject: CharacterHandle }) {
  const { character } = subject;
  const { attributes, perception, changedBy: activeForm } = applyActiveForm(character);
  const unratedSkills = character.skills.filter(({ parts }) => !parts.length);
  const footer = (
    <>
      <Button onClick={() => openScreen('characters')}>Characters</Button>
      <Button onClick={() => openScreen('editor', { subject })}>Edit</Button>
    </>
  );
  return (
    <Dialog title={getCharacterName(character)} footer={footer}>
      <p class="calling">
        <b>Level {character.level}</b> {character.className}
        {activeForm && ` · ${activeForm.name}`}
      </p>
      <dl class="facts">
        {ATTRIBUTES.map((id) => (
          <div key={id}>
            <dt>{ATTRIBUTE_NAMES[id]}</dt>
            <dd>{attributes[id] ?? '–'}</dd>
          </div>
        ))}
        <div>
          <dt>Perception</dt>
          <dd>{formatSigned(perception)}</dd>
        </div>
        <div class="in-use">
          <dt>Rules</dt>
          <dd>{formatRulesSummary(character)}</dd>
        </div>
      </dl>
      <Button onClick={() => openScreen('comparison', { subject })}>Compare with my sheet</Button>
      <RecentCharacters character={character} />
      <NotesField subject={subject} />
      {getEnabledFeatures(character).rollOverTable && <RollOverTable character={character} />}
      {unratedSkills.length > 0 && (
        <>
          <h3>Skills without a percentage</h3>
          <ul class="unrated">
            {unratedSkills.map(({ id, name }) => (
              <li key={id}>{name}</li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
