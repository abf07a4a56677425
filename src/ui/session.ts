import { createSession } from '../state/session';
import { resolveRollInWorker } from '../worker/client';

/** The part of this tab's state that the roll screen needs at launch. */
export const session = createSession(resolveRollInWorker);

export const {
  activeCharacter,
  isPreview,
  linkedCharacter,
  offeredRules,
  isFirstRun,
  setActiveCharacter,
  dockModifierState,
  getDockModifiers,
  consumeDockModifier,
  clearDockModifiers,
  activeNotice,
  showNotice,
  showError,
  dismissNotice,
  displayedEntry,
  speculativeResult,

  startSpeculativeRoll,
  performRoll,
  getRepeatAction,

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
} = session;
