/**
 * Defines `window.timers` before the page's scripts run, so that all subjects are timed alike and
 * protocol latency is excluded. It is serialized, so it cannot reference module scope.
 */
export function installTimers() {
  // A message posted from a frame callback arrives once that frame has been rendered.
  const waitForPaint = () =>
    new Promise<number>((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
    });

  const waitForPaintAfterMutation = (predicate) =>
    new Promise<number>((resolve) => {
      const observer = new MutationObserver((mutations) => {
        if (!predicate(mutations)) return;
        observer.disconnect();
        resolve(waitForPaint());
      });
      const observerOptions = {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      };
      observer.observe(document, observerOptions);
    });

  const TIMEOUT_MS = 10_000;
  const withTimeout = (promise, description) =>
    Promise.race([
      promise,
      new Promise((_, reject) =>
        setTimeout(
          () => reject(new Error(`Timed out after ${TIMEOUT_MS} ms waiting for ${description}`)),
          TIMEOUT_MS,
        ),
      ),
    ]);

  const BUTTON_SELECTOR = 'button[aria-label$="%"]:enabled';
  const hasResult = () =>
    /\d/.test(document.querySelector('[aria-label="Roll result"]')?.textContent);

  // Clicks the first button once it is painted, and resolves with the paint time of its result.
  const launchTime = waitForPaintAfterMutation(() => document.querySelector(BUTTON_SELECTOR)).then(
    () => {
      const result = waitForPaintAfterMutation(hasResult);
      document.querySelector(BUTTON_SELECTOR).click();
      return result;
    },
  );

  let buttonCount = 0;
  let lastButtonPaintTime: Promise<number> | undefined;
  const buttonObserver = new MutationObserver(() => {
    const count = document.querySelectorAll(BUTTON_SELECTOR).length;
    if (count > buttonCount) lastButtonPaintTime = waitForPaint();
    buttonCount = count;
  });
  buttonObserver.observe(document, { subtree: true, childList: true });

  let inputLatency: Promise<number> | undefined;

  // Registered before the page's listeners, so it receives each pointerup and beforeinput first.
  let startTime: number | undefined;
  for (const type of ['pointerup', 'beforeinput'])
    addEventListener(type, (event) => (startTime ??= event.timeStamp), true);

  function startInputTimer(predicate) {
    startTime = undefined;
    inputLatency = waitForPaintAfterMutation(
      (mutations) => startTime !== undefined && predicate(mutations),
    ).then((paintTime) => paintTime - startTime);
  }

  window.timers = {
    /** Returns the ms from navigation start to the first painted result. */
    getLaunchTime: () => withTimeout(launchTime, 'the first roll result'),

    /** Returns the ms from navigation start to the last skill button's paint. Call when idle. */
    getLastButtonPaintTime() {
      buttonObserver.disconnect();
      return lastButtonPaintTime;
    },

    /** Clicks button `name` right after the first result; returns the ms to paint `selector`. */
    async measureEarlyTap(name, selector) {
      await launchTime;
      const paintTime = waitForPaintAfterMutation(() => document.querySelector(selector));
      const startTime = performance.now();
      [...document.querySelectorAll('button')]
        .find((button) => button.textContent === name)
        .click();
      return (await withTimeout(paintTime, `the paint after clicking "${name}"`)) - startTime;
    },

    /** Times from the next pointerup to the paint of a mutation with `text` in `selector`. */
    startRollTimer: (selector, text) =>
      startInputTimer((mutations) => {
        const output = document.querySelector(selector);
        const affectsOutput = ({ target, addedNodes }) =>
          output.contains(target) || [...addedNodes].some((node) => node.contains(output));
        return output?.textContent.includes(text) && mutations.some(affectsOutput);
      }),

    /** Times from the next pointerup or beforeinput to the first paint of `selector`. */
    startActionTimer: (selector) => startInputTimer(() => document.querySelector(selector)),

    getInputLatency: (step = 'roll') => withTimeout(inputLatency, `the paint of step "${step}"`),
  };
}
