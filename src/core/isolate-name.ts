/**
 * Wraps a `name` that has right-to-left letters in a bidi isolate, so that it does not reorder the
 * numbers and arrows beside it. Any other name is returned unchanged.
 */
export const isolateName = (name: string) =>
  /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
