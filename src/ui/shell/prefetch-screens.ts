import { computed, effect } from '@preact/signals';
import { hasHouseRules } from '../../core/rules/switches';
import { waitForPaint } from '../../platform/wait-for-paint';
import { dialogLayers } from '../controls/dialog-stack';
import type { ScreenName } from '../navigation';
import { activeCharacter, displayedEntry, searchQuery } from '../session';
import { DIALOG_SCREENS, Found } from './screens';

/** The screens most often opened from each dialog, or from the roll screen. */
const LIKELY_NEXT_SCREENS: Record<string, ScreenName[]> = {
  roll: ['options', 'combatOptions', 'keypad', 'breakdown', 'sheet', 'menu'],
  options: ['contest', 'tasks'],
  rules: ['rulePage', 'comparison'],
  menu: ['editor', 'share', 'rules', 'levelUp', 'characters'],
};

const prefetchAfterPaint = (names: ScreenName[]) =>
  waitForPaint().then(() => names.map((name) => DIALOG_SCREENS[name].preload()));

/** Prefetches `names` each time that `isReachable` becomes true. */
const prefetchWhen = (isReachable: () => boolean, names: ScreenName[]) =>
  computed(isReachable).subscribe((isTrue) => isTrue && prefetchAfterPaint(names));

/** Prefetches the likely next screens whenever the top dialog changes. */
export function prefetchScreens() {
  effect(() => {
    const topLayer = dialogLayers.value.at(-1) ?? { screen: 'roll' };
    const nextScreens = ('screen' in topLayer && LIKELY_NEXT_SCREENS[topLayer.screen]) || [];
    prefetchAfterPaint(nextScreens);
  });
  prefetchWhen(() => !!displayedEntry.value?.request, ['contest']);
  // The header and each breakdown link to the rule pages only while a house rule is on.
  prefetchWhen(
    () => !!activeCharacter.value && hasHouseRules(activeCharacter.value),
    ['comparison', 'rulePage'],
  );
  searchQuery.subscribe((text) => text === '' && waitForPaint().then(Found.preload));
}
