import { upperFirst } from 'es-toolkit';
import { STANDARD_COUNTERS } from '../catalog/standard-gear';
import { createNameMatcher } from '../core/character/gear-edits';
import { MAX_NAME_LENGTH } from '../core/limits';
import type { ParsedField, TextSpan } from './parsed-sheet';
import { findDice } from './text/dice';
import { parseSingleSheet } from './text/parse-text';

const HEADING_BY_KIND = {
  skill: 'Skills',
  move: 'Combat',
  save: 'Saving Throws',
  counter: 'Combat',
  weapon: 'Weapons',
  power: 'Powers',
  form: '',
};
export type ReparseKind = keyof typeof HEADING_BY_KIND;

const NUMBER_PATTERN = /(?<![\p{L}\d-])[+−-]?\d+(?:,\d{3})*(?![\p{L}\d])/u;

/** Returns the text before `span`, or the text after it if the former has no letter. */
function extractName(text: string, span?: TextSpan) {
  const sides = span ? [text.slice(0, span.start), text.slice(span.end)] : [text];
  const name = sides
    .map((side) =>
      side.slice(0, MAX_NAME_LENGTH).replace(/^[^\p{L}\d]*(?:(?:to|on) )?|[\s:=(,;+-]+$/gu, ''),
    )
    .find((side) => /\p{L}/u.test(side));
  return name && upperFirst(name);
}

function parseByFirstNumber(kind: ReparseKind, text: string): ParsedField | undefined {
  const dice = kind === 'weapon' || kind === 'power' ? findDice(text) : undefined;
  const number = dice || kind === 'form' ? null : NUMBER_PATTERN.exec(text);
  const name = extractName(
    text,
    number ? { start: number.index, end: number.index + number[0].length } : dice,
  );
  const value = number ? Number(number[0].replaceAll(',', '').replace('−', '-')) : undefined;
  const formula = dice?.formula ?? '';
  if (!name) return;
  switch (kind) {
    case 'skill':
      return { kind, name, totals: value === undefined ? undefined : [Math.abs(value)] };
    case 'move':
    case 'save':
      return {
        kind: 'move',
        name: name.replace(/^(?:saves? )?vs\.? /i, ''),
        isSave: kind === 'save',
        bonus: value ?? 0,
      };
    case 'counter':
      return {
        kind,
        name,
        counterKind: STANDARD_COUNTERS.find(createNameMatcher(name))?.kind ?? 'other',
        max: Math.abs(value ?? 0),
      };
    case 'weapon':
      return { kind, name, damage: formula };
    case 'power':
      return {
        kind,
        name,
        dice: formula,
        ...(text.includes('%') ? { percent: value } : { cost: value && Math.abs(value) }),
      };
    case 'form':
      return { kind, name };
  }
}

/** Parses `text` as the `kind` that the user selected. Falls back to `parseByFirstNumber`. */
export function parseAsKind(kind: ReparseKind, text: string): ParsedField[] {
  const isSave = kind === 'save';
  const fields = parseSingleSheet(`${HEADING_BY_KIND[kind]}\n${text.trim()}`)
    .annotations.flatMap(({ fields, choices }) => choices?.at(-1)?.fields ?? fields)
    .filter((field) => field.kind === (isSave ? 'move' : kind))
    .map((field) => (field.kind === 'move' ? { ...field, isSave } : field));
  return fields.length
    ? fields
    : [parseByFirstNumber(kind, text.replace(/\s+/g, ' ').trim()) ?? []].flat();
}
