import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { waitForPaint } from '../../platform/wait-for-paint';

/**
 * Returns a count that starts at `initialCount` and increases by `step` after each paint, up to
 * `total`.
 */
export function useIncrementalCount(initialCount: number, step: number, total: number) {
  const [count, setCount] = useState(initialCount);
  // Not `useEffect`, which may run before a slow frame has been painted.
  useLayoutEffect(() => {
    if (count < total) waitForPaint().then(() => setCount(count + step));
  }, [count, step, total]);
  return Math.min(count, total);
}

/**
 * Defers `render` until after the first paint, so that content below the fold does not delay a
 * dialog.
 */
export const AfterPaint = ({ render }: { render: () => ComponentChildren }) =>
  useIncrementalCount(0, 1, 1) ? render() : null;
