import { upperFirst } from 'es-toolkit';
import { type Effect, EffectSchema } from '../character/effect';
import { hashNameToId } from '../id';
import { err, type Result } from '../result';
import { type ValidationError, validateSchema } from '../validation';

export type EffectError =
  | ValidationError
  | { code: 'effectNameMissing' }
  | { code: 'zeroDuration' }
  | { code: 'unexpectedEffectText'; excerpt: string };

const MELEES_PER_MINUTE = 4;
const SIGNED = String.raw`(?<amount>[+-] ?\d+)`;
const COUNT = String.raw`(?<amount>\d+)`;
const PER_LEVEL = `(?<perLevel> ?(?:per |/ ?)(?:level|lvl)(?: of experience)?)?`;
const TO = ' ?(?:(?:to|on) )?(?:all )?';
const SAVES = String.raw`(?:saves?|saving throws?)\b`;
const ACTIONS = String.raw`(?:actions?|attacks?)\b(?: per melee)?`;

type Clause = [pattern: string, apply: (effect: Effect, amount: number) => Partial<Effect>];

/** A modifier that may stand before or after its label: "-2 to saves", "saves -2". */
const createModifierClauses = (
  label: string,
  key: 'combat' | 'saves' | 'skills' | 'actions',
): Clause[] =>
  [`${SIGNED}%?${TO}${label}`, `${label}:? ?${SIGNED}%?`].map((pattern) => [
    pattern,
    (effect, amount) => ({ [key]: effect[key] + amount }),
  ]);

/** The first pattern that matches wins. */
const CLAUSES = (
  [
    [String.raw`${COUNT} ?m\.?d\.?c\b\.?`, (_, max) => ({ pool: { kind: 'mdc', max, spent: 0 } })],
    [String.raw`${COUNT} ?s\.?d\.?c\b\.?`, (_, max) => ({ pool: { kind: 'sdc', max, spent: 0 } })],
    [String.raw`${COUNT} ?(?:melee rounds?|melees?|rounds?)\b`, (_, melees) => ({ melees })],
    [
      String.raw`${COUNT} ?min(?:ute)?s?\b`,
      (_, minutes) => ({ melees: minutes * MELEES_PER_MINUTE }),
    ],
    [String.raw`${COUNT} ?hours?\b`, (_, hours) => ({ melees: hours * 60 * MELEES_PER_MINUTE })],
    ...createModifierClauses(ACTIONS, 'actions'),
    ...createModifierClauses(SAVES, 'saves'),
    ...createModifierClauses(String.raw`skills?\b(?: rolls)?`, 'skills'),
    ...createModifierClauses(String.raw`combat\b(?: rolls)?`, 'combat'),
    [`${SIGNED} ?%`, ({ skills }, amount) => ({ skills: skills + amount })],
    [String.raw`${SIGNED}(?!\.?\d)`, ({ combat }, amount) => ({ combat: combat + amount })],
  ] satisfies Clause[]
).map(([pattern, apply]) => ({ pattern: new RegExp(`^${pattern}${PER_LEVEL}`, 'i'), apply }));

const SEPARATOR = /^(?:[ ,;:.()]|(?:and|for|lasts)\b)+/i;
/** A name ends at punctuation, at a number, or at the word that leads to one. */
const NAME_END = new RegExp(
  String.raw`[,;:(]| (?:for |lasts )?\d| (?:skills?|combat|${SAVES}|${ACTIONS}):? ?[+-]|[+-] ?\d|$`,
  'i',
);

const normalizeLine = (text: string) => text.replace(/[−–]/g, '-').replace(/\s+/g, ' ').trim();

/** Reads all of an effect but its name, such as "10 M.D.C. per level, 1 minute per level". */
export function parseEffectClauses(
  name: string,
  text: string,
  level: number,
): Result<Effect, EffectError> {
  let effect: Effect = { name, id: hashNameToId(name), combat: 0, saves: 0, skills: 0, actions: 0 };
  let rest = normalizeLine(text).replace(SEPARATOR, '');
  while (rest) {
    const clause = CLAUSES.find(({ pattern }) => pattern.test(rest));
    const match = clause?.pattern.exec(rest);
    if (!clause || !match?.groups)
      return err({ code: 'unexpectedEffectText', excerpt: rest.split(/[,;]/)[0] as string });
    const amount =
      Number(match.groups.amount?.replace(' ', '')) * (match.groups.perLevel ? level : 1);
    effect = { ...effect, ...clause.apply(effect, amount) };
    rest = rest.slice(match[0].length).replace(SEPARATOR, '');
  }
  return effect.melees === 0 ? err({ code: 'zeroDuration' }) : validateSchema(EffectSchema, effect);
}

/** Reads a line such as "stunned -4, 2 melees". Amounts per level are multiplied by `level`. */
export function parseEffect(line: string, level: number): Result<Effect, EffectError> {
  const text = normalizeLine(line);
  const nameEnd = text.search(NAME_END);
  const name = upperFirst(text.slice(0, nameEnd).trim());
  return /^\p{L}/u.test(name)
    ? parseEffectClauses(name, text.slice(nameEnd), level)
    : err({ code: 'effectNameMissing' });
}
