import type { ComponentChildren } from 'preact';
import { createPressRef } from '../../components/tiles/press';
import { Button } from '../../controls/Button';
import { PANE_CAPTIONS } from '../../navigation';
import {
  getRepeatAction,
  performRoll,
  selectTab,
  visibleModifierScales,
  visiblePanes,
  visibleTabs,
} from '../../session';
import { ModifierActions, ModifierRow } from './ModifierControls';
import { ResultDisplay } from './ResultDisplay';
import './dock.css';

const againButtonRef = createPressRef({
  getAction: getRepeatAction,
  onTap() {
    const action = getRepeatAction();
    if (action) performRoll(action);
  },
});

/** These need the store, so they are undefined until it has loaded. */
export type DeferredControls = Record<
  'undoButton' | 'redoPanel' | 'againstButton',
  ComponentChildren
>;

const TabBar = () => (
  <nav>
    {visibleTabs.value.map((name) => (
      <Button
        key={name}
        aria-pressed={visiblePanes.value[0] === name}
        onClick={() => selectTab(name)}
      >
        {PANE_CAPTIONS[name]}
      </Button>
    ))}
  </nav>
);

/** `children` are banners. They extend the dock upwards, so that its own buttons do not shift. */
export function Dock({
  children,
  undoButton,
  redoPanel,
  againstButton,
}: { children: ComponentChildren } & DeferredControls) {
  const scales = visibleModifierScales.value;
  return (
    <footer class="dock">
      {children}

      <div class="outcome">
        <ModifierActions scales={scales} />
        <div class="result-area">
          {againstButton}
          <ResultDisplay />
          {redoPanel}
        </div>
        <div class="dock-buttons">
          {undoButton ?? (
            <Button class="undo" disabled>
              Undo
            </Button>
          )}
          <Button ref={againButtonRef}>Again</Button>
        </div>
      </div>
      <div class="scales">
        {scales.map((scale, index) => (
          <ModifierRow
            key={scale}
            scale={scale}
            label={index ? 'd20 bonus or penalty' : 'Modifier'}
          />
        ))}
      </div>
      <TabBar />
    </footer>
  );
}
