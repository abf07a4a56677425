/** Any value in an export can be a number, a numeric string, an empty string, or missing. */
export type Roll20Row = Record<string, unknown>;

export const isRoll20Row = (value: unknown): value is Roll20Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const toRoll20Rows = (value: unknown) =>
  Array.isArray(value) ? value.filter(isRoll20Row) : [];

export const toRoll20Text = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number'
    ? `${value}`
        .normalize()
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
    : '';

export function parseRoll20Number(value: unknown) {
  const [, digits] = /^([+-]?\d+)(?:\.0+)? ?%?$/.exec(toRoll20Text(value)) ?? [];
  return digits ? Number(digits) : undefined;
}
