export const formatCount = (count: number, singular: string, plural = `${singular}s`) =>
  `${count} ${count === 1 ? singular : plural}`;

export const formatDateTime = (timestamp: number) =>
  new Date(timestamp).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/**
 * Parses a typed or pasted integer, such as `+5`, `−10%` or ` 45 `. Returns NaN for anything else.
 */
export function parseIntegerInput(text: string) {
  const normalized = text.replace(/[−–—]/, '-').replace(/[\s%]/g, '');
  // Adding zero turns -0 into 0.
  return /^[+-]?\d+$/.test(normalized) ? Number(normalized) + 0 : Number.NaN;
}
