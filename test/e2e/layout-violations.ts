/**
 * Runs in the page. Lists text that is clipped or breaks inside a word, content that is hidden,
 * elements that overflow horizontally, and touch targets under 44 px.
 */
export function findLayoutViolations() {
  // The tours' long name fits no line, and Undo's caption abbreviates its accessible name.
  const LONG_NAME_PATTERN = /Wolfeschlegel/;
  const TRUNCATABLE_SELECTOR = '.undo > small, .who, .logged > small > span';
  const MAX_WORD_LENGTH = 20;
  const MIN_SCROLL_AREA_HEIGHT = 120;
  const TOLERANCE = 2;

  // Elements outside the viewport would otherwise keep their size from the previous display.
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync('* { content-visibility: visible !important }');
  document.adoptedStyleSheets = [styleSheet];

  const violations = new Set();
  const root = document.querySelector('dialog[open]') ?? document.body;
  const { clientWidth, clientHeight } = document.documentElement;

  function getTextRects(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** Whether `rect` leaves its button, a clipping ancestor or the area that scrolling can reach. */
  function isClipped(rect, parent) {
    // A glyph box is taller than a tight line, so its outer fifths may overflow.
    const top = rect.top + rect.height / 5;
    const bottom = rect.bottom - rect.height / 5;
    const exceedsWidth = (box) =>
      rect.left < box.left - TOLERANCE || rect.right > box.right + TOLERANCE;
    for (let element = parent; element !== document.body; element = element.parentElement) {
      const { overflowX, overflowY, contain } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      if (overflowY === 'auto') return top + element.scrollTop < box.top - TOLERANCE;
      const clipsBoth =
        overflowY !== 'visible' || contain === 'strict' || element.matches('button');
      if ((clipsBoth || overflowX !== 'visible') && exceedsWidth(box)) return true;
      if (clipsBoth && (top < box.top || bottom > box.bottom)) return true;
    }
    const pageBottom = Math.max(clientHeight, document.documentElement.scrollHeight);
    return (
      exceedsWidth({ left: 0, right: clientWidth }) || top + scrollY < 0 || bottom > pageBottom
    );
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const { data: text, parentElement: parent } = node;
    if (!text.trim() || !parent.checkVisibility({ opacityProperty: true })) continue;
    const canTruncate = LONG_NAME_PATTERN.test(text) || parent.closest(TRUNCATABLE_SELECTOR);
    const rects = getTextRects(node);
    if (!canTruncate && rects.some((rect) => isClipped(rect, parent)))
      violations.add(`clipped: ${text}`);
    if (rects.length < 2) continue;
    // Dice such as 1D6x10+1 and times such as 5:30 PM count as one word.
    for (const { 0: word, index } of text.matchAll(/\d+:\d+\s[AP]M|[\p{L}\d][\p{L}\d.+]*/gu)) {
      const lineTops = new Set(
        getTextRects(node, index, index + word.length).map(({ top }) => top),
      );
      if (lineTops.size > 1 && word.length <= MAX_WORD_LENGTH)
        violations.add(`split: ${word} in ${parent.outerHTML.slice(0, 120)}`);
    }
  }

  for (const element of [root, ...root.querySelectorAll('*')]) {
    const { width, height, right, bottom } = element.getBoundingClientRect();
    if (!width) continue;
    const report = (kind) => violations.add(`${kind}: ${element.outerHTML.slice(0, 120)}`);
    const hasOverflow = element.scrollWidth > element.clientWidth + 1;
    if (
      right > clientWidth + 1 ||
      (hasOverflow && (element.matches('button') || getComputedStyle(element).overflowX === 'auto'))
    )
      report('overflow');
    const isTarget = element.matches('button, input, select, textarea, summary');
    if (isTarget && Math.min(width, height) < 43.5) report('small');
    const isScrolling = element.scrollHeight > element.clientHeight + TOLERANCE;
    if (element.matches('.dialog-body, .pane') && isScrolling && height < MIN_SCROLL_AREA_HEIGHT)
      report('crowded');
    // These must be in view without scrolling.
    if (
      element.matches('.dialog-notice, .dock') &&
      isScrolling &&
      getComputedStyle(element).overflowY === 'auto'
    )
      report('hidden');
    if (
      element.matches('.keypad') &&
      bottom > element.parentElement.getBoundingClientRect().bottom + TOLERANCE
    )
      report('hidden');
  }
  return [...violations];
}
