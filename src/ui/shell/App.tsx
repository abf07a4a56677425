import { signal } from '@preact/signals';
import type { Character } from '../../core/character/character';
import { createLazyComponent } from '../components/lazy';
import { PANE_CAPTIONS } from '../navigation';
import { RollScreen } from '../screens/roll/RollScreen';
import { SkillsTab } from '../screens/skills/SkillsTab';
import { activeCharacter, hasParty, isWideLayout, searchQuery, visiblePanes } from '../session';

/** Set after the roll screen is painted. */
export const deferredViews = signal<typeof import('./deferred-views') | undefined>();

const Welcome = createLazyComponent(
  async () => (await import('../screens/import/WelcomeScreen')).WelcomeScreen,
);

/**
 * Renders one tab on a phone, and all side by side on a tablet. Search results replace the first
 * pane.
 */
function Panes({ character }: { character?: Character }) {
  const { CombatTab, PartyTab, LogTab, Found, BelowSkills } = deferredViews.value ?? {};
  const views = {
    skills: SkillsTab,
    combat: CombatTab,
    party: PartyTab,
    log: LogTab,
    found: Found,
  };
  const hasQuery = !!searchQuery.value?.trim();
  return visiblePanes.value.map((tab, index) => {
    const name = hasQuery && !index ? 'found' : tab;
    // Only Party and Log are shown without a character, and they take none.
    const View = views[name];
    return (
      <section key={name} class="pane" aria-label={PANE_CAPTIONS[name]}>
        {isWideLayout.value && <h2>{PANE_CAPTIONS[name]}</h2>}
        {View && <View character={character as Character} />}
        {View === SkillsTab && BelowSkills && <BelowSkills character={character as Character} />}
      </section>
    );
  });
}

export function App() {
  const character = activeCharacter.value;
  const { Banners, DialogHost, ExchangeHost, RedoPanel, AgainstButton, UndoButton } =
    deferredViews.value ?? {};
  const banners = Banners && <Banners />;
  return (
    <>
      {character || hasParty.value ? (
        <RollScreen
          character={character}
          banners={
            <>
              {ExchangeHost && <ExchangeHost />}
              {banners}
            </>
          }
          undoButton={UndoButton && <UndoButton />}
          redoPanel={RedoPanel && <RedoPanel />}
          againstButton={AgainstButton && <AgainstButton />}
        >
          <Panes key={character?.id} character={character} />
        </RollScreen>
      ) : (
        <Welcome banners={banners} />
      )}
      {DialogHost && <DialogHost />}
    </>
  );
}
