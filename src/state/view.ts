import { computed, signal } from '@preact/signals';
import type { ModifierScale } from '../core/roll/modifiers';

// View state of the roll screen. None of it is persisted.

export type TabName = 'skills' | 'combat' | 'party' | 'log';

export function createViewState(hasCharacter: () => boolean) {
  const activeTab = signal<TabName>('skills');
  /** Undefined while the search is closed. */
  const searchQuery = signal<string | undefined>();
  /** The visible alternative to a long press: the next tap opens that roll's options. */
  const isChoosingOptions = signal(false);
  /** The viewport fits the tabs side by side. */
  const isWideLayout = signal(false);
  /** The app has just become available offline. The header shows this for a limited time. */
  const isOfflineReadyNoticeVisible = signal(false);

  const hasParty = signal(false);

  /** In the wide layout, only Party is a separate page. */
  const visibleTabs = computed((): TabName[] => {
    if (!hasCharacter()) return isWideLayout.value ? [] : ['party', 'log'];
    if (isWideLayout.value) return hasParty.value ? ['skills', 'party'] : [];
    return hasParty.value ? ['skills', 'combat', 'party', 'log'] : ['skills', 'combat', 'log'];
  });

  const visiblePanes = computed((): TabName[] => {
    if (!isWideLayout.value) return [activeTab.value];
    return activeTab.value === 'party' || !hasCharacter()
      ? ['party', 'log']
      : ['skills', 'combat', 'log'];
  });

  /** The modifiers that the dock shows. */
  const visibleModifierScales = computed((): ModifierScale[] => {
    // Search results include rolls of both scales.
    if (isWideLayout.value || searchQuery.value !== undefined) return ['percent', 'd20'];
    return [activeTab.value === 'skills' ? 'percent' : 'd20'];
  });

  function selectTab(name: TabName) {
    activeTab.value = name;
    searchQuery.value = undefined;
  }

  function watchViewportSize() {
    const tabletQuery = matchMedia('(min-width: 740px) and (min-height: 501px)');
    tabletQuery.onchange = () => (isWideLayout.value = tabletQuery.matches);
    isWideLayout.value = tabletQuery.matches;
  }

  return {
    activeTab,
    searchQuery,
    isChoosingOptions,
    isWideLayout,
    isOfflineReadyNoticeVisible,
    hasParty,
    visibleTabs,
    visiblePanes,
    visibleModifierScales,
    selectTab,
    watchViewportSize,
  };
}
