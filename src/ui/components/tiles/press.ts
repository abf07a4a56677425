import type { RollAction } from '../../../state/rolling';
import { startSpeculativeRoll } from '../../session';

const LONG_PRESS_MS = 500;
/** A touch within this time of a scroll event only stops momentum scrolling. */
const SCROLL_SETTLE_MS = 150;
const GLOW_TOGGLE_DELAYS_MS = [30, 200];

type PressHandlers = {
  /** Returns the action that a tap would roll, or undefined if the tap does something else. */
  getAction: () => RollAction | undefined;
  onTap: () => void;
  onLongPress?: () => void;
};

const handlersByButton = new WeakMap<Element, PressHandlers>();
const getEventButton = ({ target }: Event) => (target as Element).closest?.('button') as Element;

let longPressTimer: ReturnType<typeof setTimeout>;
let activePress: { button: Element; onTap: () => void } | undefined;
let lastScrollTime = -SCROLL_SETTLE_MS;
/**
 * The press was already handled, so the `click` that follows must be ignored, whatever its target.
 */
let shouldSuppressClick = false;

function resetPress() {
  clearTimeout(longPressTimer);
  activePress = undefined;
}

/**
 * Runs after the result is shown, because a frame rendered during a short press would delay the
 * result's frame.
 */
function flashButton(button: Element) {
  for (const delayMs of GLOW_TOGGLE_DELAYS_MS)
    setTimeout(() => button.toggleAttribute('data-rolled'), delayMs);
}

function cancelPress() {
  resetPress();
  startSpeculativeRoll();
}

/**
 * A touch rolls at `pointerup`, one frame before `click`. iOS fires no `contextmenu`, so a long
 * press uses a timer.
 */
function handlePointerDown(event: PointerEvent) {
  const button = getEventButton(event);
  const handlers = handlersByButton.get(button);
  if (!handlers) return;
  const { getAction, onTap, onLongPress } = handlers;
  resetPress();
  const action = getAction();
  startSpeculativeRoll(action);
  // A mouse rolls at `click`, because only that event identifies a double click.
  if (
    action &&
    event.pointerType !== 'mouse' &&
    event.timeStamp - lastScrollTime > SCROLL_SETTLE_MS
  )
    activePress = { button, onTap };
  if (!onLongPress) return;
  longPressTimer = setTimeout(() => {
    shouldSuppressClick = true;
    cancelPress();
    onLongPress();
  }, LONG_PRESS_MS);
}

/** Call once, at startup. */
export function installPressListeners() {
  const addCaptureListener = (type: string, listener: (event: Event) => void) =>
    addEventListener(type, listener, true);

  // These two use the bubble phase, so that a capturing listener can stop the event first.
  addEventListener('pointerdown', handlePointerDown);
  addEventListener('click', (event) => handlersByButton.get(getEventButton(event))?.onTap());

  addCaptureListener('scroll', (event) => (lastScrollTime = event.timeStamp));
  addCaptureListener('pointerdown', () => (shouldSuppressClick = false));
  addCaptureListener('click', (event) => {
    // A keyboard or scripted click has `detail` 0 and no preceding press.
    if (shouldSuppressClick && (event as MouseEvent).detail) {
      event.stopPropagation();
      event.preventDefault();
    }
    shouldSuppressClick = false;
  });

  addCaptureListener('pointerup', ({ target }) => {
    if (activePress?.button.contains(target as Node)) {
      shouldSuppressClick = true;
      activePress.onTap();
      flashButton(activePress.button);
    }
    resetPress();
  });
  // `preventDefault` skips the tap's emulated mouse events and hit tests, so the input must be
  // blurred explicitly to close the keyboard.
  addCaptureListener('touchend', (event) => {
    if (!shouldSuppressClick || !event.cancelable) return;
    event.preventDefault();
    shouldSuppressClick = false;
    if (document.activeElement?.matches('input')) (document.activeElement as HTMLElement).blur();
  });
  // The browser cancels the pointer when a scroll begins.
  addCaptureListener('pointercancel', cancelPress);
  addCaptureListener(
    'contextmenu',
    (event) => (event.target as Element).closest?.('.tile') && event.preventDefault(),
  );
}

/**
 * Creates the `ref` callback of a roll button. Events are delegated, because two listeners per
 * button would slow launch.
 */
export const createPressRef = (handlers: PressHandlers) => (button: Element | null) => {
  if (button) handlersByButton.set(button, handlers);
};
