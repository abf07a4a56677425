/**
 * Returns ten random base-36 digits. `crypto.randomUUID` is unavailable outside a secure context.
 */
export const createRandomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(10)), (value) =>
    (value % 36).toString(36),
  ).join('');
