/**
 * Time for the frame to be presented and for pending input to be handled before more work starts.
 */
const POST_PAINT_DELAY_MS = 15;

/** Resolves after the next paint, or immediately in a hidden tab, which renders no frames. */
export const waitForPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(() => setTimeout(resolve, POST_PAINT_DELAY_MS)));
    setTimeout(resolve, document.hidden ? 0 : 500);
  });
