import { sumBy } from 'es-toolkit';
import type { Attribute } from '../character/attribute';
import type { SwitchId } from '../rules/switches';

/** One line of a breakdown. A rating is a list of these, and the first is always its base. */
export type Term = {
  label: string;
  value: number;
  /** The attribute that this term assumed to be 10 because the player has not entered it. */
  assumed?: Attribute;
  /** The optional rule that supplies this term. */
  rule?: SwitchId;
};

export const sumTerms = (terms: Term[]) => sumBy(terms, ({ value }) => value);

/** Returns a single term, or an empty list if `value` is 0. */
export const createNonZeroTerms = (label: string, value: number): Term[] =>
  value ? [{ label, value }] : [];

export const formatSigned = (value: number) => (value < 0 ? `${value}` : `+${value}`);

export const withRule = (rule: SwitchId | undefined, terms: Term[]) =>
  rule ? terms.map((term): Term => ({ ...term, rule })) : terms;
