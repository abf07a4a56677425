/** Allows a line break after each slash in `text`, which browsers do not between letters. */
export const withSlashBreaks = (text: string) =>
  text.includes('/') ? text.split(/(?<=\/)/).map((part) => [part, <wbr key={part} />]) : text;
