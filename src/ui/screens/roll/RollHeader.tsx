import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Character, getCharacterName } from '../../../core/character/character';
import { hasHouseRules } from '../../../core/rules/switches';
import { Button } from '../../controls/Button';
import { CROSS_ICON_PATH, Icon } from '../../controls/Icon';
import { openScreen } from '../../navigation';
import { isChoosingOptions, isOfflineReadyNoticeVisible, searchQuery } from '../../session';

function SearchField() {
  const inputRef = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => inputRef.current?.focus(), []);
  return (
    <input
      ref={inputRef}
      type="search"
      aria-label="Search"
      placeholder="Skill, weapon or 3d6"
      value={searchQuery.value}
      onInput={({ currentTarget }) => (searchQuery.value = currentTarget.value)}
      onKeyDown={({ key }) => key === 'Escape' && (searchQuery.value = undefined)}
    />
  );
}

function CharacterHeading({ character }: { character: Character }) {
  const form = character.forms.find(({ id }) => id === character.formId);
  const subtitle = `Level ${character.level} ${form ? `· ${form.name}` : character.className}`;
  return (
    <div class="who">
      <h1>
        <span>{getCharacterName(character)}</span>
      </h1>
      <p aria-live="polite">
        {isOfflineReadyNoticeVisible.value && <span class="news">Ready offline · </span>}
        {isChoosingOptions.value ? 'Tap a roll for its options' : subtitle}
      </p>
      <Button aria-label="Sheet" onClick={() => openScreen('sheet')} />
    </div>
  );
}

export function RollHeader({ character }: { character?: Character }) {
  const isSearching = searchQuery.value !== undefined;
  return (
    <header>
      {!character ? (
        <h1 class="who">Party</h1>
      ) : isSearching ? (
        <SearchField />
      ) : (
        <CharacterHeading character={character} />
      )}
      {character && !isSearching && hasHouseRules(character) && (
        <Button class="house-rules" onClick={() => openScreen('comparison')}>
          <span>House rules</span>
        </Button>
      )}
      {character && (
        <Button
          aria-label={isSearching ? 'End search' : 'Search'}
          onClick={() => (searchQuery.value = isSearching ? undefined : '')}
        >
          <Icon
            path={isSearching ? CROSS_ICON_PATH : 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21'}
          />
        </Button>
      )}
      <Button
        aria-label="Options"
        aria-pressed={isChoosingOptions.value}
        onClick={() => (isChoosingOptions.value = !isChoosingOptions.value)}
      >
        <Icon path="M4 8h16M4 16h16M9 5v6m6 2v6" />
      </Button>
      <Button aria-label="Menu" onClick={() => openScreen('menu')}>
        <Icon path="M4 7h16M4 12h16M4 17h16" />
      </Button>
    </header>
  );
}
