import { isEqual } from 'es-toolkit';
import { useRef, useState } from 'preact/hooks';
import {
  applySkillLineEntry,
  findExistingSkill,
  parseSkillLine,
  type SkillLineEntry,
} from '../../catalog/skill-line';
import type { Character } from '../../core/character/character';
import type { CharacterHandle } from '../../state/editing';
import { Button } from '../controls/Button';
import { formatError } from '../error-messages';
import { formatSkillRatings } from './character-fields';

/**
 * Adds skills from typed text. Ambiguous or invalid entries stay in the input and are prompted one
 * at a time.
 */
export function SkillLineInput({ subject }: { subject: CharacterHandle }) {
  const { character } = subject;
  const [line, setLine] = useState('');
  const [entries, setEntries] = useState<SkillLineEntry[]>([]);
  const inputRef = useRef<HTMLInputElement>(null);
  const [unresolvedEntry, ...remainingEntries] = entries.filter(({ skill }) => !skill);
  const addedSkills = entries.flatMap(
    ({ skill }) => (skill && findExistingSkill(character, skill)) ?? [],
  );

  function submitEntries(newEntries: SkillLineEntry[]) {
    inputRef.current?.focus();
    const applyEntries = (previous: Character) => newEntries.reduce(applySkillLineEntry, previous);
    // If `subject.edit` rejects the change, it shows its own error.
    if (!subject.edit(applyEntries) && !isEqual(subject.character, applyEntries(subject.character)))
      return;
    setEntries(newEntries);
    setLine(newEntries.flatMap(({ skill, text }) => (skill ? [] : text)).join(', '));
  }

  return (
    <>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          submitEntries(parseSkillLine(subject.character, line));
        }}
      >
        <input
          ref={inputRef}
          aria-label="Type a skill"
          placeholder="swim 65, climbing 60/50"
          enterKeyHint="enter"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={line}
          onInput={({ currentTarget }) => {
            setLine(currentTarget.value);
            if (unresolvedEntry) setEntries([]);
          }}
        />
        <button type="submit" aria-label="Enter skill">
          Enter
        </button>
      </form>
      <p class="muted entered" aria-live="polite">
        {addedSkills
          .map((skill) => `✓ ${skill.name} ${formatSkillRatings(character, skill)}`)
          .join(' ')}
      </p>
      {unresolvedEntry?.error && (
        <p role="alert">
          “{unresolvedEntry.text}”: {formatError(unresolvedEntry.error)}
        </p>
      )}
      {unresolvedEntry?.choices && (
        <div class="panel stack">
          <b role="status">Which is “{unresolvedEntry.text}”?</b>
          <div class="pairs">
            {[
              ...unresolvedEntry.choices,
              ...(unresolvedEntry.customSkill ? [unresolvedEntry.customSkill] : []),
            ].map((skill) => (
              <Button
                key={skill.name}
                onClick={() => submitEntries([{ ...unresolvedEntry, skill }, ...remainingEntries])}
              >
                {skill === unresolvedEntry.customSkill ? 'My own skill' : skill.name}
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
