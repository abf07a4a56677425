/**
 * The maximum time from `pointerup` to the next `pointerdown`, and the maximum distance, in a
 * double tap.
 */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 32;
/** Replaces `DOUBLE_TAP_MS` after a removal, which often moves the next one under the pointer. */
const AFTER_REMOVAL_MS = 1000;
const REMOVAL_SELECTOR = '.danger,[data-removes]';

const findControl = (target: EventTarget | null) =>
  (target as Element | null)?.closest?.('button,summary,label,input,select,textarea') ?? target;

/**
 * Suppresses the second tap of a double tap if the first one changed the control under the pointer.
 * Repeated taps on the same control, as for fast rolls or digits, are not suppressed, unless it
 * removes something: a list may reuse that element for its next row.
 */
export function guardDoubleTaps() {
  let lastTap: { control: unknown; event: PointerEvent; isRemoval: boolean } | undefined;
  let previousTap: typeof lastTap;
  let isDoubleTap = false;

  function handlePointerDown({ pointerType, timeStamp, x, y }: PointerEvent) {
    previousTap = lastTap;
    isDoubleTap =
      pointerType !== 'mouse' &&
      !!previousTap &&
      timeStamp - previousTap.event.timeStamp <
        (previousTap.isRemoval ? AFTER_REMOVAL_MS : DOUBLE_TAP_MS) &&
      Math.hypot(x - previousTap.event.x, y - previousTap.event.y) < DOUBLE_TAP_PX;
  }

  function suppressIfTargetChanged(event: MouseEvent) {
    // For a mouse, `event.detail` is the system's click count. For a keyboard click it is 0.
    const isSecondTap =
      event.type === 'click' && !event.detail ? false : isDoubleTap || event.detail > 1;
    if (!previousTap || !isSecondTap) return;
    const {
      control,
      isRemoval,
      event: { x, y },
    } = previousTap;
    const isSameControl = () =>
      findControl(event.target) === control ||
      findControl(document.elementFromPoint(x, y)) === control;
    if (!isRemoval && isSameControl()) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  function handlePointerUp(event: PointerEvent) {
    // A suppressed tap does not restart `AFTER_REMOVAL_MS`, or steady tapping would never get through.
    if (isDoubleTap && previousTap?.isRemoval) return;
    const isRemoval = !!(event.target as Element).closest?.(REMOVAL_SELECTOR);
    lastTap = { control: findControl(event.target), event, isRemoval };
  }

  addEventListener('pointerdown', handlePointerDown, true);
  for (const type of ['pointerdown', 'mousedown', 'click'] as const)
    addEventListener(type, suppressIfTargetChanged, true);
  addEventListener('pointerup', handlePointerUp, true);
}
